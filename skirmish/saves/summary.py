"""What a list of saves says about each."""

import msgspec

from skirmish.engine.battle import Battle
from skirmish.engine.combatant import Status

_CLEAR_LEAD = 0.1


class Summary(msgspec.Struct, frozen=True):
    title: str
    ruleset: str
    round: int
    standing: str
    finished: bool


def summarise(battle: Battle) -> Summary:
    encounter, finished = battle.encounter, battle.outcome is not None
    return Summary(encounter.name, encounter.ruleset, battle.round, _standing(battle), finished)


def _standing(battle: Battle) -> str:
    sides = battle.encounter.sides
    if battle.outcome:
        winner = battle.outcome.winner
        return "a draw" if winner is None else f"won by {sides[winner].name}"
    *_, second, first = sorted(
        (_vigour(battle, number), side.name) for number, side in enumerate(sides)
    )
    return f"{first[1]} ahead" if first[0] - second[0] >= _CLEAR_LEAD else "even"


def _vigour(battle: Battle, side: int) -> float:
    """The share of a side that is left, counting a fighter half for being in and half by HP."""
    members = [one for one in battle.combatants if one.side == side]
    able = [one for one in members if one.status in (Status.IN, Status.WAITING)]
    return sum(1 + one.hp / one.muster.max_hp for one in able) / (2 * len(members))
