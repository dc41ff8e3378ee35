"""The blueprint on the bench: its undo, its draft, and its forecast."""

from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING, Any

from textual.screen import Screen

from skirmish.lab.simulation import Trial, progress
from skirmish.lab.tally import Tally
from skirmish.tui.lab import Job
from skirmish.workbench.blueprint import Blueprint, Checked
from skirmish.workbench.filing import keep_draft, load_draft

if TYPE_CHECKING:
    from skirmish.tui.app import SkirmishApp

FORECAST_FIGHTS = 2000
_REDRAW_EVERY = 100  # fights
_LONGEST_WAIT = 1.0  # seconds, where fights are slow


class Bench:
    def __init__(
        self, game: "SkirmishApp", screen: Screen[Any], on_forecast: Callable[[], None]
    ) -> None:
        self._game, self._screen, self._on_forecast = game, screen, on_forecast
        self.blueprint, problem = load_draft(game.home.draft, game.bundled)
        if problem:
            game.complain(problem)
        self._earlier: list[Blueprint] = []
        self._checked: tuple[Blueprint, Checked] | None = None
        self._forecast: tuple[Trial, Tally] | None = None
        self._draft_failed = False

    def change(self, blueprint: Blueprint) -> None:
        if blueprint != self.blueprint:
            self._game.lab.stop()
            self._earlier.append(self.blueprint)
            self.blueprint = blueprint

    def undo(self) -> bool:
        if not self._earlier:
            return False
        self.blueprint = self._earlier.pop()
        return True

    @property
    def checked(self) -> Checked:
        if self._checked is None or self._checked[0] is not self.blueprint:
            self._checked = self.blueprint, self.blueprint.check(self._game.bundled)
        return self._checked[1]

    @property
    def trial(self) -> Trial | None:
        encounter = self.checked.encounter
        return Trial(encounter, levels=(self.blueprint.level,)) if encounter else None

    @property
    def tally(self) -> Tally | None:
        """Only if it is of the encounter as it now stands."""
        return self._forecast[1] if self._forecast and self._forecast[0] == self.trial else None

    def keep_draft(self) -> None:
        try:
            keep_draft(self.blueprint, self._game.home.draft)
            self._draft_failed = False
        except OSError as error:
            if not self._draft_failed:
                self._game.complain(f"The draft could not be kept: {error.strerror}.")
            self._draft_failed = True

    def forecast(self) -> None:
        """Starts it afresh, unless it is complete."""
        self._game.lab.stop()
        trial, tally = self.trial, self.tally
        if trial and not (tally and tally.fights == FORECAST_FIGHTS):
            self._game.lab.run(self._screen, partial(self._simulate, trial))

    def _simulate(self, trial: Trial, job: Job) -> None:
        shown, due = 0, monotonic() + _LONGEST_WAIT
        for tally in progress(trial, FORECAST_FIGHTS, job.pool):
            more = tally.fights // _REDRAW_EVERY > shown // _REDRAW_EVERY
            if job.stopped or more or tally.fights == FORECAST_FIGHTS or monotonic() > due:
                shown, due = tally.fights, monotonic() + _LONGEST_WAIT
                job.report(partial(self._arrived, trial, tally))

    def _arrived(self, trial: Trial, tally: Tally) -> None:
        self._forecast = trial, tally
        self._on_forecast()
