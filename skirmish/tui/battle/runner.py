"""Moves a fight along by itself, at a pace that can be followed."""

from skirmish.engine.actions import why_illegal
from skirmish.engine.deeds import Action
from skirmish.engine.events import Tone
from skirmish.engine.lines import ATTACK_KINDS
from skirmish.play.fight import Awaiting, Fight
from skirmish.play.habits import Routine
from skirmish.saves.settings import Pace

_SECONDS = {Pace.SLOW: 0.8, Pace.NORMAL: 0.45, Pace.FAST: 0.15, Pace.INSTANT: 0.0}
_NEXT_FRAME = 0.01
_STEPS_A_FRAME = 60  # when nobody is watching them


class Runner:
    """It takes the computer's steps, and the actions that a human has asked for in advance."""

    def __init__(self, fight: Fight) -> None:
        self._fight = fight
        self.routine: Routine | None = None
        self.skipping = self.paused = False

    def act(self, first: Action, *rest: Action) -> None:
        """The rest are dropped if anyone else acts in between, as in a tie."""
        fight, actor = self._fight, self._fight.battle.actor.index
        fight.act(first)
        for action in rest:
            still_his = fight.awaiting is Awaiting.ACTION and fight.battle.actor.index == actor
            if still_his and not why_illegal(fight.battle, action):
                fight.act(action)

    def has_more(self) -> bool:
        """Whether there is a step to take. If a player must choose, any haste ends."""
        awaiting = self._fight.awaiting
        if awaiting is Awaiting.STEP:
            return True
        if awaiting is Awaiting.ACTION and self.routine and self.routine.next_action():
            return True
        self.skipping = self.paused = False
        if awaiting is not Awaiting.ANSWER:
            self.routine = None
        return False

    def go_on(self, pace: Pace) -> None:
        for _ in range(_STEPS_A_FRAME if self.skipping or pace is Pace.INSTANT else 1):
            if self._fight.awaiting is Awaiting.STEP:
                self._fight.step()
            elif self.has_more() and self.routine and (action := self.routine.next_action()):
                self._fight.act(action)

    def dwell(self, pace: Pace) -> float:
        """How long the last step stays on the screen: longer where there is more to take in."""
        events = self._fight.moment.events
        attacks = sum(event.kind in ATTACK_KINDS for event in events)
        falls = sum(event.line.tone is Tone.GRAVE for event in events)
        seconds = _SECONDS[pace] * (bool(events) + 1.5 * attacks + falls)
        if self.routine and self.routine.fights_on:
            seconds /= 3
        return _NEXT_FRAME if self.skipping else max(_NEXT_FRAME, seconds)
