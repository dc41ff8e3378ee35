"""What odds assume about the answers that are still to come."""

from skirmish.engine.questions import DECLINE, Chooser, Question, answer_by
from skirmish.engine.system import RuleSystem
from skirmish.model.fighter import Standing

NO_REACTION = "none"


def expected(system: RuleSystem) -> Chooser:
    """Everyone follows his standing orders, and otherwise gives his best immediate answer."""
    assumed = {decision.name: decision.assumed for decision in system.decisions}

    def choose(question: Question) -> str:
        def standing(decision: str) -> Standing:
            order = question.who.standing(decision)
            return assumed.get(decision, Standing.WHEN_IT_PAYS) if order is Standing.ASK else order

        return answer_by(question, standing) or DECLINE

    return choose


def reacting(defender: int, reaction: str) -> Chooser:
    """The defender tries one thing whenever he may. The attacker does what pays."""

    def choose(question: Question) -> str:
        if question.who.index != defender:
            return answer_by(question, lambda _: Standing.WHEN_IT_PAYS) or DECLINE
        return reaction if any(option.key == reaction for option in question.options) else DECLINE

    return choose
