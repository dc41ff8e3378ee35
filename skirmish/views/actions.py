"""What each action does, in a sentence."""

from rich.text import Text

from skirmish.engine.actions import ACTIONS, Needs, Refusal
from skirmish.engine.battle import Battle
from skirmish.engine.deeds import Action, Deed
from skirmish.engine.movement import parting_strikers, speed, square_name
from skirmish.views.ink import Ink, counted, ink
from skirmish.views.names import named

_SENTENCES = {
    Deed.MOVE: "Go up to {squares}. Rough ground costs 2.",
    Deed.ENGAGE: "Attack an adjacent enemy, or walk up to one and attack.",
    Deed.SHOOT: "Attack with the missile weapon in hand.",
    Deed.PARRY: "Go on guard {until}: {guard}.",
    Deed.RELOAD: "Make the missile weapon in hand ready: {reload}.",
    Deed.AIM: "If your next action is Engage or Shoot, this turn or next: {aim}.",
    Deed.SWITCH: "Take another of your weapons in hand.",
    Deed.WITHDRAW: "Go up to {squares} with no parting blows. It takes both actions.",
    Deed.SHOVE: "Strength against Strength, to drive an enemy back and spoil his guard and aim.",
    Deed.YIELD: "Give up: out of the fight, and alive.",
    Deed.FLEE: "Get away, from the edge of the map. It takes both actions.",
    Deed.IMPROVISE: "Write a line in the log, for the table to rule on.",
    Deed.END_TURN: "Give up the actions that you have left.",
}
_IN_BRIEF: dict[str, str] = {
    Refusal.NO_ATTACK: "used",
    Refusal.NO_MISSILE_WEAPON: "no bow",
    Refusal.NO_SHOTS: "no ammo",
    Refusal.NOT_LOADED: "empty",
    Refusal.ON_GUARD: "on guard",
    Refusal.NOT_ENGAGED: "no foe",
    Refusal.ONCE_A_TURN: "used",
    Refusal.NOT_AT_EDGE: "no edge",
    Refusal.NO_TARGET: "no mark",
    Refusal.TAKES_BOTH: "●●",
}


def refusal_within(refusal: str, room: int) -> str:
    """As much of the reason as a menu has room for."""
    forms = refusal, _IN_BRIEF.get(refusal, refusal)
    return next((form for form in forms if len(form) <= room), "✗")


def told(battle: Battle, action: Action) -> Text:
    """One of the actor's choices, in a few words."""
    rule = ACTIONS[action.deed]
    match rule.needs:
        case Needs.SQUARE:
            return ink(f"{rule.label} to {square_name(battle, action.target)}")
        case Needs.ENEMY:
            return ink(f"{rule.label} ", named(battle.combatants[action.target]))
        case Needs.WEAPON:
            return ink(f"{rule.label}: {battle.actor.fighter.weapons[action.target].name}")
        case _:
            return ink(rule.label)


def explain(battle: Battle, deed: Deed) -> Text:
    system, actor = battle.system, battle.actor
    text = ink(
        _SENTENCES[deed].format(
            squares=counted(speed(battle, actor), "square"),
            until="until the round ends"
            if system.guard_ends_with_round
            else "until your next turn",
            guard=system.guard_effect,
            reload=system.reload_effect,
            aim=system.aim_effect,
        )
    )
    if deed is Deed.MOVE and (strikers := parting_strikers(battle, actor)):
        text.append(f" You would take {counted(len(strikers), 'parting blow')}.", Ink.BAD)
    return text
