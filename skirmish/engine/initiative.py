"""Who notices an ambush, and in what order everyone acts."""

from itertools import groupby
from operator import attrgetter

from skirmish.engine import lines
from skirmish.engine.combatant import Combatant
from skirmish.engine.events import Roll, Sum
from skirmish.engine.house_rules import INITIATIVE, TIES
from skirmish.engine.questions import Option
from skirmish.engine.table import Table

_ALERTNESS = 50
_score = attrgetter("initiative")


def spring_ambush(table: Table, side: int) -> None:
    present = [combatant for combatant in table.battle.combatants if combatant.is_in]
    stealth = [
        sum(piece.stealth for piece in ambusher.fighter.armour)
        for ambusher in present
        if ambusher.side == side
    ]
    table.tell(lines.AMBUSH, side=table.battle.encounter.sides[side].name)
    for victim in present:
        if victim.side == side:
            continue
        perception = sum(piece.perception for piece in victim.fighter.armour)
        target = Sum(
            (("", _ALERTNESS), ("perception", perception), ("stealth", -min(stealth, default=0)))
        )
        roll = table.dice_of(victim, "noticing the ambush").roll(100)
        victim.unaware = roll > target.total
        line = lines.UNAWARE if victim.unaware else lines.ALERT
        table.tell(line, who=victim, roll=Roll.of(100, roll), terms=target)


def roll_initiative(table: Table) -> None:
    battle = table.battle
    present = [combatant for combatant in battle.combatants if combatant.is_in]
    standing: dict[int, tuple[int, ...]] = {}
    if INITIATIVE.value(table.rules) == "once":
        for group in battle.order:
            kept = tuple(index for index in group if battle.combatants[index].is_in)
            if kept:
                standing[battle.combatants[kept[0]].initiative] = kept
        present = [one for one in present if one.index not in standing.get(one.initiative, ())]

    for combatant in present:
        combatant.initiative = table.dice_of(combatant, "initiative").roll(
            combatant.muster.initiative_die
        )
    present.sort(key=_score, reverse=True)
    rolled = {score: _settle_tie(table, list(tied)) for score, tied in groupby(present, _score)}
    for score, group in rolled.items():
        standing[score] = standing.get(score, ()) + group
    battle.order = tuple([standing[score] for score in sorted(standing, reverse=True)])
    if table.telling and rolled:
        names = {
            score: [battle.combatants[index].name for index in group]
            for score, group in rolled.items()
        }
        order = "; ".join(f"[{score}] {', '.join(tied)}" for score, tied in names.items())
        table.tell(lines.INITIATIVE, order=order)


def _settle_tie(table: Table, tied: list[Combatant]) -> tuple[int, ...]:
    if len(tied) == 1:
        return (tied[0].index,)
    indices = [combatant.index for combatant in tied]
    human = next((combatant for combatant in tied if combatant.human), None)
    if human is None or TIES.value(table.rules) == "coin":
        return tuple(table.dice.shuffled(indices))
    options = [Option(str(one.index), f"{one.name} leads") for one in tied]
    leader = int(table.ask("tie", human, f"Tied on {human.initiative}. Who leads?", *options))
    indices.remove(leader)
    return (leader, *table.dice.shuffled(indices))
