"""The table of actions: what each costs, whom it can be aimed at, and why it may be refused."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from skirmish.engine import deeds, movement
from skirmish.engine.battle import Battle, Phase
from skirmish.engine.combatant import Combatant
from skirmish.engine.deeds import Action, Deed
from skirmish.engine.ground import squares_in
from skirmish.engine.sight import line_of_fire
from skirmish.engine.table import Table
from skirmish.model.body import LEFT_ARM, RIGHT_ARM
from skirmish.model.gear import Weapon


class Needs(Enum):
    NOTHING = auto()
    SQUARE = auto()
    ENEMY = auto()
    WEAPON = auto()
    TEXT = auto()


class Refusal(StrEnum):
    NO_ATTACK = "no attack left"
    NO_MISSILE_WEAPON = "no missile weapon in hand"
    NO_SHOTS = "no shots left"
    ENGAGED = "engaged"
    NOT_LOADED = "not loaded"
    LOADED = "loaded"
    ON_GUARD = "on guard already"
    NOT_ENGAGED = "not engaged"
    ONCE_A_TURN = "once a turn"
    NOT_AT_EDGE = "not at the edge"
    HUMANS_ONLY = "humans only"
    HEMMED_IN = "hemmed in"
    TOO_FAR = "too far"
    NO_TARGET = "nobody in sight and range"
    NO_OTHER_WEAPON = "no other weapon"
    TAKES_BOTH = "takes both actions"


class Targets(NamedTuple):
    find: Callable[[Battle, Combatant], list[int]]
    lacking: str


@dataclass(frozen=True, slots=True)
class ActionRule:
    label: str
    cost: int
    perform: Callable[[Table, Combatant, Action], None]
    refusal: Callable[[Battle, Combatant], str | None] | None = None
    needs: Needs = Needs.NOTHING
    targets: Targets | None = None


def _why_not_attack(battle: Battle, actor: Combatant) -> str | None:
    return None if actor.attacks else Refusal.NO_ATTACK


def _why_not_missile(actor: Combatant) -> str | None:
    if actor.main is None or not actor.fighter.weapons[actor.main].range:
        return Refusal.NO_MISSILE_WEAPON
    return None if actor.slots[actor.main].shots else Refusal.NO_SHOTS


def _why_not_shoot(battle: Battle, actor: Combatant) -> str | None:
    if (reason := _why_not_missile(actor)) or actor.main is None:
        return reason
    if actor.engaged and actor.fighter.weapons[actor.main].hands == 2:
        return Refusal.ENGAGED
    return _why_not_attack(battle, actor) if actor.slots[actor.main].loaded else Refusal.NOT_LOADED


def _why_not_reload(battle: Battle, actor: Combatant) -> str | None:
    if (reason := _why_not_missile(actor)) or actor.main is None:
        return reason
    if actor.slots[actor.main].loaded:
        return Refusal.LOADED
    return Refusal.ENGAGED if actor.engaged else battle.system.why_not_reload(actor)


def _why_not_parry(battle: Battle, actor: Combatant) -> str | None:
    return Refusal.ON_GUARD if actor.on_guard else None


def _why_not_withdraw(battle: Battle, actor: Combatant) -> str | None:
    return None if actor.engaged else Refusal.NOT_ENGAGED


def _why_not_shove(battle: Battle, actor: Combatant) -> str | None:
    return Refusal.ONCE_A_TURN if actor.shoved else None


def _why_not_flee(battle: Battle, actor: Combatant) -> str | None:
    if actor.engaged:
        return Refusal.ENGAGED
    return None if battle.ground.edge >> actor.square & 1 else Refusal.NOT_AT_EDGE


def _why_not_improvise(battle: Battle, actor: Combatant) -> str | None:
    return None if actor.human else Refusal.HUMANS_ONLY


def within_shot(battle: Battle, shooter: Combatant, weapon: Weapon) -> list[Combatant]:
    """The enemies that he can see, no further off than twice the weapon's range."""
    ground, square = battle.ground, shooter.square
    return [
        enemy
        for enemy in battle.enemies(shooter)
        if ground.distance(square, enemy.square) <= 2 * weapon.range
        and line_of_fire(ground, square, enemy.square).clear
    ]


def _shootable(battle: Battle, actor: Combatant) -> list[int]:
    weapon = actor.weapon
    return [enemy.index for enemy in within_shot(battle, actor, weapon)] if weapon else []


def _adjacent(battle: Battle, actor: Combatant) -> list[int]:
    return [enemy.index for enemy in battle.adjacent_enemies(actor)]


def _reachable(battle: Battle, actor: Combatant) -> list[int]:
    return list(squares_in(movement.reach(battle, actor)))


def wieldable(actor: Combatant) -> list[int]:
    """The weapons that he could switch to."""
    hands = 2
    if actor.fighter.body.human:
        hands -= (RIGHT_ARM in actor.disabled) + (LEFT_ARM in actor.disabled)
    return [
        index
        for index, weapon in enumerate(actor.fighter.weapons)
        if index != actor.main and actor.slots[index].carried and weapon.hands <= hands
    ]


_SQUARES = Targets(_reachable, Refusal.HEMMED_IN)
_ADJACENT = Targets(_adjacent, Refusal.TOO_FAR)
_IN_SIGHT = Targets(_shootable, Refusal.NO_TARGET)
_WEAPONS = Targets(lambda _, actor: wieldable(actor), Refusal.NO_OTHER_WEAPON)

ACTIONS = {
    Deed.MOVE: ActionRule("Move", 1, deeds.move, None, Needs.SQUARE, _SQUARES),
    Deed.ENGAGE: ActionRule("Engage", 1, deeds.engage, _why_not_attack, Needs.ENEMY, _ADJACENT),
    Deed.SHOOT: ActionRule("Shoot", 1, deeds.shoot, _why_not_shoot, Needs.ENEMY, _IN_SIGHT),
    Deed.PARRY: ActionRule("Parry", 1, deeds.parry, _why_not_parry),
    Deed.RELOAD: ActionRule("Reload", 1, deeds.reload, _why_not_reload),
    Deed.AIM: ActionRule("Aim", 1, deeds.aim),
    Deed.SWITCH: ActionRule("Switch weapon", 1, deeds.switch, None, Needs.WEAPON, _WEAPONS),
    Deed.WITHDRAW: ActionRule(
        "Withdraw", 2, deeds.withdraw, _why_not_withdraw, Needs.SQUARE, _SQUARES
    ),
    Deed.SHOVE: ActionRule("Shove", 1, deeds.shove, _why_not_shove, Needs.ENEMY, _ADJACENT),
    Deed.YIELD: ActionRule("Yield", 1, deeds.yield_),
    Deed.FLEE: ActionRule("Flee", 2, deeds.flee, _why_not_flee),
    Deed.IMPROVISE: ActionRule("Improvise", 1, deeds.improvise, _why_not_improvise, Needs.TEXT),
    Deed.END_TURN: ActionRule("End turn", 0, deeds.end_turn),
}
ATTACKS = (Deed.ENGAGE, Deed.SHOOT)
SPECIALS = (Deed.AIM, Deed.SWITCH, Deed.WITHDRAW, Deed.SHOVE, Deed.YIELD, Deed.FLEE, Deed.IMPROVISE)


def targets(battle: Battle, deed: Deed) -> list[int]:
    wanted = ACTIONS[deed].targets
    return wanted.find(battle, battle.actor) if wanted else []


def why_not(battle: Battle, deed: Deed) -> str | None:
    """Why the fighter whose action it is cannot do this at all, or None if he can."""
    if battle.phase is not Phase.TURNS:
        return "it is nobody's turn"
    rule, actor = ACTIONS[deed], battle.actor
    if rule.refusal and (reason := rule.refusal(battle, actor)):
        return reason
    if rule.cost > actor.actions:
        return Refusal.TAKES_BOTH
    if rule.targets and not rule.targets.find(battle, actor):
        return rule.targets.lacking
    return None


def why_illegal(battle: Battle, action: Action) -> str | None:
    if reason := why_not(battle, action.deed):
        return reason
    rule = ACTIONS[action.deed]
    if rule.targets and action.target not in targets(battle, action.deed):
        return f"not a possible {rule.needs.name.lower()}"
    if rule.needs is Needs.TEXT and not action.text.strip():
        return "say what is done"
    return None


def legal_actions(battle: Battle) -> list[Action]:
    """All but Improvise, whose text cannot be listed."""
    legal = []
    for deed, rule in ACTIONS.items():
        if rule.needs is not Needs.TEXT and why_not(battle, deed) is None:
            legal += [Action(deed, target) for target in targets(battle, deed)] or [Action(deed)]
    return legal
