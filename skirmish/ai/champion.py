"""The champion: takes the veteran's best plans, and plays each of them out."""

from collections.abc import Hashable
from random import Random

from skirmish.ai.plans import Plan, Planner
from skirmish.ai.playbook import Playbook
from skirmish.ai.rollouts import Future, Rollout
from skirmish.ai.stakes import Stakes
from skirmish.ai.veteran import Veteran
from skirmish.dice.source import Dice
from skirmish.engine.actions import ATTACKS
from skirmish.engine.battle import Battle
from skirmish.engine.deeds import Action

_MOST_PLANS = 12
_WITHIN = 0.12  # of the best plan's worth
_WORK_A_HEAT = 500  # for each action left: a count and not a time, so that a seed repeats
_TO_SET_UP = 2  # the work of a rollout, besides its turns
_FIRST_THOUGHTS = 2  # how many rollouts a plan's own worth counts for
_FUTURES = 2**30


class Champion(Veteran):
    def act(self, battle: Battle, whims: Dice) -> Action:
        planner = Planner(battle, whims)
        plans, look = planner.plans(), planner.appraisal
        if not look.patient:
            # In a rollout the enemy always comes on, so waiting for him could look best for ever.
            return plans[0].actions[0]
        return _by_heats(_contenders(plans), battle, look.stakes, Random(whims.roll(_FUTURES)))


def _by_heats(plans: list[Plan], battle: Battle, stakes: Stakes, random: Random) -> Action:
    """The better half of each heat goes on, until all that are left begin with the same action."""
    scores = {plan.actions: _FIRST_THOUGHTS * plan.worth for plan in plans}
    playbook, rollouts, budget = Playbook(), 0, 0
    while _disagree(plans):
        budget += _WORK_A_HEAT * battle.actor.actions
        while playbook.work + _TO_SET_UP * rollouts < budget:
            future = Future(random)
            for plan in plans:
                rollout = Rollout(battle, stakes, future)
                rollout.play(plan.actions, playbook)
                scores[plan.actions] += rollout.score
            rollouts += len(plans)
        plans = sorted(plans, key=lambda plan: -scores[plan.actions])[: (len(plans) + 1) // 2]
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
        found.setdefault((plan.stance.square, plan.stance.held, plan.stance.guarded, attacks), plan)
    return list(found.values())
