"""The exact odds of the deeds that roll dice but are not attacks."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from skirmish.dice.enumerating import EnumeratingDice, Tally, distribution
from skirmish.engine.battle import Battle
from skirmish.engine.combatant import Combatant, Slot
from skirmish.engine.deeds import Heave
from skirmish.engine.loading import missile_weapon
from skirmish.engine.questions import answer_unasked
from skirmish.engine.table import Table
from skirmish.model.fighter import Standing


def shove_odds(pusher: Combatant, target: Combatant) -> Fraction:
    wins = distribution(lambda dice: Heave.roll(dice, pusher).beats(Heave.roll(dice, target)))
    return wins.get(True, Fraction())


class ReloadOdds(NamedTuple):
    ready: Fraction
    nearer: Fraction  # not ready, but further on
    wasted: Fraction


def reload_odds(battle: Battle, answered: Sequence[str] = ()) -> ReloadOdds:
    """Of the actor's next Reload. Where he would still be asked, he declines."""
    index, _, before = missile_weapon(battle.actor)

    dice, tally = EnumeratingDice(answered=answered), Tally[str]()
    policy = partial(answer_unasked, instead=lambda _: Standing.NEVER)
    table = Table(battle, dice, lambda question: dice.recall() or policy(question))
    for _ in dice.falls():
        loader = battle.actor.clone()
        loader.actions -= 1
        battle.system.reload(table, loader)
        tally.add(_progress(before, loader.slots[index]), dice.chance)
    chances = tally.chances()
    return ReloadOdds(*(chances.get(name, Fraction()) for name in ReloadOdds._fields))


def _progress(before: Slot, after: Slot) -> str:
    if after.shots < before.shots:
        return "wasted"
    return "ready" if after.loaded else "nearer" if after.progress > before.progress else "none"
