"""Running one step until it ends or a human must answer."""

from dataclasses import dataclass
from typing import NamedTuple

from skirmish.ai.player import Player
from skirmish.dice.seeded import RecordedDice, SeededDice
from skirmish.engine.attack import Attack
from skirmish.engine.battle import Battle
from skirmish.engine.events import Event
from skirmish.engine.questions import Question, standing_answer
from skirmish.engine.table import Table
from skirmish.engine.turns import advance, perform
from skirmish.play.history import Answer, Begun, Moment


class AttackSoFar(NamedTuple):
    """An attack as it began, and what it has seen since."""

    attack: Attack
    rolled: tuple[int, ...]
    answered: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Pause:
    question: Question
    battle: Battle  # as it stands in the middle of the step
    events: tuple[Event, ...]
    dice: int
    begun: Begun
    attack: AttackSoFar | None


class StaleAnswerError(Exception):
    """The rules no longer ask what a stored answer was given to."""


class _UnansweredError(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class _TapedTable(Table):
    """Plays back the answers that were given, and notes all that odds need at a pause."""

    def __init__(self, battle: Battle, dice: SeededDice, computer: Player, begun: Begun) -> None:
        self.events: list[Event] = []
        self.answers: list[Answer] = []
        self.unplayed = list(begun.answers)
        self._computer, self._recorded = computer, RecordedDice(dice)
        self._attack: tuple[Attack, int, int] | None = None
        super().__init__(battle, self._recorded, self._choose, self.events)

    def attack_begins(self, attack: Attack) -> None:
        self._attack = attack.clone(), len(self._recorded.faces), len(self.answers)

    def attack_so_far(self) -> AttackSoFar | None:
        if self._attack is None:
            return None
        attack, rolls, answers = self._attack
        answered = tuple(answer.key for answer in self.answers[answers:])
        return AttackSoFar(attack, tuple(self._recorded.faces[rolls:]), answered)

    def _choose(self, question: Question) -> str:
        key: str | None
        if self.unplayed:
            asked, key = self.unplayed.pop(0)
            if asked != question.name or key not in [option.key for option in question.options]:
                raise StaleAnswerError
        else:
            key = (
                standing_answer(question) if question.who.human else self._computer.answer(question)
            )
        if key is None:
            raise _UnansweredError(question)
        self.answers.append(Answer(question.name, key))
        return key


def run_step(start: Moment, begun: Begun, dice: SeededDice, computer: Player) -> Moment | Pause:
    dice.seek(start.dice)
    table = _TapedTable(start.battle.clone(), dice, computer, begun)
    try:
        if begun.action is None:
            advance(table)
        else:
            perform(table, begun.action)
    except _UnansweredError as stop:
        so_far = begun._replace(answers=tuple(table.answers))
        events, attack = tuple(table.events), table.attack_so_far()
        return Pause(stop.question, table.battle, events, dice.position, so_far, attack)
    if table.unplayed:
        raise StaleAnswerError
    return Moment(table.battle, dice.position, begun.whims, tuple(table.events), begun.action)
