"""The veteran's mind, for people: what he would do and why, and what another choice costs."""

from enum import StrEnum
from typing import NamedTuple

from skirmish.ai.plans import Plan, Planner
from skirmish.ai.player import whims_for
from skirmish.ai.reasons import reason_for
from skirmish.ai.veteran import Veteran
from skirmish.engine.battle import Battle, Phase
from skirmish.engine.combatant import Combatant
from skirmish.engine.deeds import Action, Deed
from skirmish.engine.questions import DECLINE, Question
from skirmish.engine.turns import ACTIONS_A_TURN


class Counsel(NamedTuple):
    action: Action
    reason: str


class AnswerCounsel(NamedTuple):
    key: str
    reason: str


class Aim(StrEnum):
    STRIKE = "strike"
    SHOOT = "shoot"
    CLOSE = "close"
    RELOAD = "reload"
    WAIT = "wait"
    FALL_BACK = "fall-back"
    OBJECTIVE = "objective"


class Intent(NamedTuple):
    aim: Aim
    target: int | None = None


class Regret(NamedTuple):
    cost: float  # in lives, roughly
    better: Action


def _planner(battle: Battle) -> Planner:
    """With whims of its own, so that asking twice gives the same answer and changes nothing."""
    return Planner(battle, whims_for(0))


def hint(battle: Battle) -> Counsel:
    planner = _planner(battle)
    plan = planner.plans()[0]
    return Counsel(plan.actions[0], reason_for(planner, plan))


def answer_hint(question: Question) -> AnswerCounsel:
    key = Veteran().answer(question)
    if key == DECLINE:
        return AnswerCounsel(key, "Here it would cost more than it is likely to save.")
    return AnswerCounsel(key, "Here it is likely to gain more than it costs.")


def cost_of(battle: Battle, action: Action) -> Regret:
    """Of the actor's taking this action, if he then does his best. Some cannot be judged."""
    planner = _planner(battle)
    best, taken = planner.plans()[0], planner.following(action)
    if not taken:
        return Regret(0.0, action)
    loss = best.worth - max(plan.worth for plan in taken)
    return Regret(max(0.0, loss) / planner.appraisal.stakes.usual_life, best.actions[0])


def intents(battle: Battle, side: int) -> dict[int, Intent]:
    """What each computer enemy of that side would do, if it were his turn now."""
    if battle.outcome:
        return {}
    enemies = [one for one in battle.combatants if one.is_in and one.side != side]
    return {one.index: _intent(battle, one) for one in enemies if not one.human}


def _intent(battle: Battle, enemy: Combatant) -> Intent:
    battle = battle.clone()
    battle.phase, battle.rotation = Phase.TURNS, (enemy.index,)
    actor = battle.actor
    actor.actions, actor.attacks, actor.on_guard = ACTIONS_A_TURN, actor.muster.attacks, False
    planner = _planner(battle)
    return _read(planner, planner.plans()[0])


def _read(planner: Planner, plan: Plan) -> Intent:
    look, before, after = planner.appraisal, planner.standing.stance, plan.stance
    deeds = {action.deed: action.target for action in reversed(plan.actions)}
    for deed, aim in ((Deed.ENGAGE, Aim.STRIKE), (Deed.SHOOT, Aim.SHOOT)):
        if deed in deeds:
            return Intent(aim, deeds[deed])
    if Deed.RELOAD in deeds:
        return Intent(Aim.RELOAD)
    if after.square == before.square:
        return Intent(Aim.WAIT)
    if look.errand and look.errand.worth(after.square) > look.errand.worth(before.square):
        return Intent(Aim.OBJECTIVE)
    prospect, mark = look.prospect(after)
    nearer = prospect > look.prospect(before)[0]
    return Intent(Aim.CLOSE, mark.index) if mark and nearer else Intent(Aim.FALL_BACK)
