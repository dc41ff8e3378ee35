"""What a player can do now, as a list to be numbered."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from skirmish.cli.plain.destinations import destinations
from skirmish.cli.plain.wording import attack_odds, spoken
from skirmish.engine.actions import ACTIONS, ATTACKS, SPECIALS, Needs, targets, why_not
from skirmish.engine.battle import Battle
from skirmish.engine.deeds import Action, Deed
from skirmish.engine.movement import square_name
from skirmish.odds.deeds import reload_odds, shove_odds
from skirmish.play.fight import Fight
from skirmish.play.pauses import Pause, die_asked_for
from skirmish.play.previews import (
    Plan,
    answer_odds,
    attack_plans,
    odds_of,
    parting_blows,
    planned_attack,
)
from skirmish.views import chances
from skirmish.views.actions import explain, told
from skirmish.views.card import weapon_line

_ATTACKS_LISTED = 5  # every line takes seconds to hear

Submenu = Callable[[], list["Choice"]]


class Choice(NamedTuple):
    label: str
    does: list[Action] | str | Submenu  # a string answers the open question


def choices(fight: Fight) -> list[Choice]:
    if fight.pause:
        return list(_answers(fight.moment.battle, fight.pause))
    battle = fight.battle
    plans = [plan for deed in ATTACKS for plan in attack_plans(battle, deed)]
    listed = _attacks(battle, plans[:_ATTACKS_LISTED])
    if others := plans[_ATTACKS_LISTED:]:
        listed.append(Choice("Another target...", partial(_attacks, battle, others)))
    return [
        *listed,
        *_deeds(battle, Deed.RELOAD, Deed.MOVE, Deed.PARRY),
        Choice("Special: aim, switch weapon and the rest...", partial(_deeds, battle, *SPECIALS)),
        Choice(ACTIONS[Deed.END_TURN].label, [Action(Deed.END_TURN)]),
    ]


def _attacks(battle: Battle, plans: list[Plan]) -> list[Choice]:
    def label(plan: Plan) -> str:
        attack = planned_attack(battle, plan)
        name = ", then ".join(told(battle, action).plain for action in plan.actions)
        return f"{name} ({attack.weapon_name}): {attack_odds(battle, attack)}"

    return [Choice(label(plan), plan.actions) for plan in plans]


def _deeds(battle: Battle, *deeds: Deed) -> list[Choice]:
    allowed = [deed for deed in deeds if why_not(battle, deed) is None]
    return [choice for deed in allowed for choice in _ways_to(battle, deed)]


def _ways_to(battle: Battle, deed: Deed) -> Iterator[Choice]:
    rule, actor = ACTIONS[deed], battle.actor
    match rule.needs:
        case Needs.SQUARE:
            blows = _parting_blows(battle) if deed is Deed.MOVE else f" {explain(battle, deed)}"
            yield Choice(
                f"{rule.label}, or type COLUMN,ROW...{blows}", partial(_moves, battle, deed)
            )
        case Needs.ENEMY:
            for action in (Action(deed, target) for target in targets(battle, deed)):
                chance = chances.percent(shove_odds(actor, battle.combatants[action.target]))
                yield Choice(f"{told(battle, action)}: {chance}", [action])
        case Needs.WEAPON:
            for slot in targets(battle, deed):
                weapon = weapon_line(battle.system, actor, slot)
                yield Choice(spoken(f"{rule.label} to {weapon}"), [Action(deed, slot)])
        case Needs.NOTHING if deed is Deed.RELOAD:
            odds = spoken(*chances.reloading(reload_odds(battle)))
            yield Choice(f"{rule.label}: {odds}", [Action(deed)])
        case Needs.NOTHING:
            yield Choice(f"{rule.label}: {spoken(explain(battle, deed))}", [Action(deed)])


def _parting_blows(battle: Battle) -> str:
    return "".join(
        f" Parting blow from {blow.attacker.name}: {spoken(chances.danger(odds_of(battle, blow)))}."
        for blow in parting_blows(battle)
    )


def _moves(battle: Battle, deed: Deed) -> list[Choice]:
    return [
        Choice(f"To {square_name(battle, square)}: {why}", [Action(deed, square)])
        for square, why in destinations(battle).items()
    ]


def _answers(start: Battle, pause: Pause) -> Iterator[Choice]:
    question, attack = pause.question, pause.attack
    attacking = attack is not None and attack.attack.attacker.index == question.who.index
    for option in question.options:
        odds = None if die_asked_for(question.name) else answer_odds(start, pause, option.key)
        effects = spoken(*(chances.consequences(odds, attacking) if odds else ()), option.note)
        yield Choice(f"{option.label}: {effects}" if effects else option.label, option.key)
