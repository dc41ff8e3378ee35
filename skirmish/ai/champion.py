"""The champion: takes the veteran's best plans, and plays each of them out."""

from collections.abc import Hashable
from random import Random

from skirmish.ai.plans import Plan, Planner
from skirmish.ai.rollouts import Future, Rollout
from skirmish.ai.veteran import Veteran
from skirmish.dice.source import Dice
from skirmish.engine.actions import ATTACKS
from skirmish.engine.battle import Battle
from skirmish.engine.deeds import Action

_MOST_PLANS = 5
_WITHIN = 0.08  # of the best plan's worth
_WORK_AN_ACTION = 150  # in turns planned: a count and not a time, so that a seed repeats
_FIRST_THOUGHTS = 0.7  # the weight of a plan's own worth, beside its rollouts
_FUTURES = 2**30


class Champion(Veteran):
    def act(self, battle: Battle, whims: Dice) -> Action:
        planner = Planner(battle, whims)
        plans, stakes = _contenders(planner.plans()), planner.appraisal.stakes
        random = Random(whims.roll(_FUTURES))
        scores, tries, work = dict.fromkeys((plan.actions for plan in plans), 0.0), 0, 0
        while _disagree(plans) and work < _WORK_AN_ACTION * battle.actor.actions:
            future, tries = Future(random), tries + 1
            for plan in plans:
                rollout = Rollout(battle, stakes, future)
                rollout.play(plan.actions)
                scores[plan.actions] += rollout.score
                work += rollout.work + 1
            plans.sort(
                key=lambda plan: -scores[plan.actions] / tries - _FIRST_THOUGHTS * plan.worth
            )
            plans = plans[: max(2, len(plans) - 2)]
        return plans[0].actions[0]


def _disagree(plans: list[Plan]) -> bool:
    return len({plan.actions[0] for plan in plans}) > 1


def _contenders(plans: list[Plan]) -> list[Plan]:
    """The best few that differ in where they end, with what, or whom they attack."""
    found: dict[Hashable, Plan] = {}
    for plan in plans:
        if plan.worth < plans[0].worth - _WITHIN or len(found) == _MOST_PLANS:
            break
        attacks = frozenset(one for one in plan.actions if one.deed in ATTACKS)
        found.setdefault((plan.stance.square, plan.stance.held, attacks), plan)
    return list(found.values())
