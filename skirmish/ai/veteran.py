"""The veteran: weighs the odds and the position at the end of each way to spend his turn."""

from skirmish.ai.plans import Planner
from skirmish.ai.recruit import Recruit
from skirmish.dice.source import Dice
from skirmish.engine.battle import Battle
from skirmish.engine.deeds import Action


class Veteran(Recruit):
    def act(self, battle: Battle, whims: Dice) -> Action:
        return Planner(battle, whims).plans()[0].actions[0]
