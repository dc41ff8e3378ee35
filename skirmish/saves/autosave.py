"""Keeping a running fight on disk, by adding a line for each change."""

import os
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

import msgspec
from filelock import FileLock

from skirmish.play.history import History
from skirmish.saves import journal
from skirmish.saves.atomic import unused_path, write_whole
from skirmish.saves.records import record
from skirmish.saves.store import AUTOSAVE_SUFFIX, Fingerprint, Opened, file_stem, fingerprint

_LOCK_WAIT_SECONDS = 1


class Autosave:
    """Starts another file for another fight, or when anything else has changed its own."""

    def __init__(self, folder: Path, resumed: Opened | None = None) -> None:
        self.path: Path | None = None
        self._folder = folder
        self._stored: History | None = None
        self._fingerprint: Fingerprint = (0, 0, 0)
        self._lines = self._size = self._checksum = 0
        if resumed and _is_autosave(resumed.path, folder):
            self.path, self._stored = resumed.path, resumed.stored
            self._fingerprint, self._lines = resumed.fingerprint, len(resumed.journal.entries)
            self._size, self._checksum = resumed.journal.size, resumed.journal.checksum

    def save(self, history: History) -> None:
        """Raises OSError, leaving the last good save. The next call makes up what was missed."""
        if history == self._stored:
            return
        self._folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self._folder / ".lock", timeout=_LOCK_WAIT_SECONDS):
            path, stored = self.path, self._stored
            same_fight = stored is not None and stored.moments[0] is history.moments[0]
            if path and stored and same_fight and fingerprint(path) == self._fingerprint:
                self._append(path, stored, history)
            else:
                self._create(history)
        self._stored = history.copy()

    def _create(self, history: History) -> None:
        line, checksum = journal.first_line(msgspec.json.encode(record(history)))
        stem = f"{file_stem(history.moments[0].battle.encounter.id)}-{datetime.now():%Y%m%d-%H%M}"
        path = unused_path(self._folder, stem, AUTOSAVE_SUFFIX)
        write_whole(path, line)
        self.path, self._fingerprint = path, fingerprint(path)
        self._lines, self._size, self._checksum = 1, len(line), checksum

    def _append(self, path: Path, stored: History, history: History) -> None:
        moments = _shared(stored.moments, history.moments)
        change = record(history, moments, _shared(stored.bookmarks, history.bookmarks))
        line, checksum = journal.next_line(msgspec.json.encode(change), self._checksum)
        try:
            with path.open("r+b") as file:
                # Start at the last line's end: a kill may have torn off that, or left more.
                file.truncate(self._size - 1)
                file.seek(self._size - 1)
                file.write(b"\n" + line)
                file.flush()
                os.fsync(file.fileno())
                # Only the newest line of an unfinished fight may go missing without complaint.
                file.seek(journal.WHOLE_AT)
                file.write(journal.whole_field(self._lines + change.summary.finished))
        finally:
            self._fingerprint = fingerprint(path)
        self._lines, self._size, self._checksum = self._lines + 1, self._size + len(line), checksum


def _is_autosave(path: Path, folder: Path) -> bool:
    return path.suffix == AUTOSAVE_SUFFIX and path.resolve().parent == folder.resolve()


def _shared(old: Sequence[object], new: Sequence[object]) -> int:
    """How far two stacks are the same. Nothing is ever put back, so the top match settles it."""
    count = min(len(old), len(new))
    while count and old[count - 1] is not new[count - 1]:
        count -= 1
    return count
