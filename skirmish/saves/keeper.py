"""Keeps the fight saved, and says so when it cannot."""

from collections.abc import Callable

from skirmish.play.history import History
from skirmish.saves.autosave import Autosave


class Keeper:
    def __init__(self, autosave: Autosave, history: History) -> None:
        self._autosave, self._history = autosave, history
        self.behind = False

    def save(self, complain: Callable[[str], None]) -> None:
        """It complains once, however many saves fail in a row."""
        try:
            self._autosave.save(self._history)
        except OSError as error:
            if not self.behind:
                cause = error.strerror or "the folder is locked"
                complain(f"The fight could not be saved: {cause}. The last good save is kept.")
            self.behind = True
        else:
            self.behind = False
