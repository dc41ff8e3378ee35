"""The exact odds of the deeds that roll dice but are not attacks."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from skirmish.dice.enumerating import distribution
from skirmish.dice.source import Dice
from skirmish.engine.battle import Battle
from skirmish.engine.combatant import Combatant
from skirmish.engine.deeds import Heave
from skirmish.engine.loading import missile_weapon
from skirmish.engine.questions import Question
from skirmish.engine.table import Table
from skirmish.odds.policies import expected


def shove_odds(pusher: Combatant, target: Combatant) -> Fraction:
    wins = distribution(lambda dice: Heave.roll(dice, pusher).beats(Heave.roll(dice, target)))
    return wins.get(True, Fraction())


class ReloadOdds(NamedTuple):
    ready: Fraction
    nearer: Fraction  # not ready, but further on
    wasted: Fraction


def reload_odds(battle: Battle, answered: Sequence[str] = ()) -> ReloadOdds:
    """Of the actor's next Reload."""
    index, _, before = missile_weapon(battle.actor)

    def try_once(dice: Dice) -> str:
        loader, answers = battle.actor.clone(), list(reversed(answered))

        def choose(question: Question) -> str:
            return answers.pop() if answers else expected(battle.system)(question)

        loader.actions -= 1
        battle.system.reload(Table(battle, dice, choose), loader)
        after = loader.slots[index]
        if after.shots < before.shots:
            return "wasted"
        return "ready" if after.loaded else "nearer" if after.progress > before.progress else ""

    chances = distribution(try_once)
    return ReloadOdds(*(chances.get(name, Fraction()) for name in ReloadOdds._fields))
