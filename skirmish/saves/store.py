"""Opening, exporting and managing saves."""

import re
import sys
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec

from skirmish.packs.words import one_line, safe, unknown
from skirmish.play.fight import Fight
from skirmish.play.history import History
from skirmish.saves.atomic import write_whole
from skirmish.saves.journal import Journal, SaveError, first_line, read_journal
from skirmish.saves.records import Change, record, restore
from skirmish.saves.summary import Summary

T = TypeVar("T")

AUTOSAVE_SUFFIX = ".jsonl"
_SUFFIXES = (AUTOSAVE_SUFFIX, ".json")
_UNFIT_FOR_A_NAME = re.compile(r'[<>:"/\\|?*]')
_WINDOWS_DEVICE = re.compile(
    r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9\xb9\xb2\xb3]) *(\.|$)", re.I
)
_LONGEST_NAME = 60
_MOST_BYTES = 200  # of the usual 255, which leaves room for a date and a suffix

# Enough to notice that someone else has written to a file.
Fingerprint = tuple[int, int, int]


class Opened(NamedTuple):
    path: Path
    fight: Fight
    journal: Journal
    fingerprint: Fingerprint
    stored: History  # as the file has it


class Listed(NamedTuple):
    path: Path
    modified: datetime
    summary: Summary | None
    problem: str = ""


class _Headline(msgspec.Struct):
    summary: Summary


def fingerprint(path: Path) -> Fingerprint:
    try:
        status = path.stat()
    except OSError:
        return 0, 0, 0
    return status.st_size, status.st_mtime_ns, status.st_ino


def open_save(path: Path) -> Opened:
    """Raises SaveError. The file is never changed."""
    seen = fingerprint(path)
    journal = read_journal(path)
    changes = [decode(path, entry, Change) for entry in journal.entries]
    try:
        history = restore(changes)
        stored = history.copy()
        fight = Fight(history)
    except (ValueError, LookupError, TypeError, AttributeError, msgspec.MsgspecError) as error:
        raise SaveError(path, f"this save cannot be opened: {error}") from error
    return Opened(path, fight, journal, seen, stored)


def export(history: History, path: Path) -> None:
    """Writes the fight as one JSON document. Raises SaveError."""
    try:
        write_whole(path, first_line(msgspec.json.encode(record(history)))[0])
    except OSError as error:
        raise SaveError(path, f"cannot be written: {error.strerror}") from error


def decode(path: Path, entry: bytes, kind: type[T]) -> T:
    """With its text made safe to show. Raises SaveError."""
    try:
        return msgspec.convert(_cleaned(msgspec.json.decode(entry)), kind, str_keys=True)
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        raise SaveError(path, f"this save cannot be opened: {error}") from error


def _cleaned(data: Any) -> Any:
    """A save may come from anyone, and its text goes to the terminal."""
    if isinstance(data, dict):
        return {safe(key): _cleaned(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_cleaned(item) for item in data]
    return safe(data) if isinstance(data, str) else data


def save_files(folder: Path) -> list[Path]:
    """The latest first."""
    paths = [path for path in folder.glob("*") if path.suffix in _SUFFIXES and path.is_file()]
    return sorted(paths, key=lambda path: fingerprint(path)[1], reverse=True)


def describe(path: Path) -> Listed:
    modified = datetime.fromtimestamp(fingerprint(path)[1] / 1e9)
    try:
        return Listed(
            path, modified, decode(path, read_journal(path).entries[-1], _Headline).summary
        )
    except SaveError as error:
        return Listed(path, modified, None, error.cause)


def locate(name: str | None, folder: Path) -> Path:
    """A save by its path or by its name in the folder, or else the latest."""
    paths = save_files(folder)
    if name is None:
        if not paths:
            raise SaveError(folder, "there is no saved fight here yet")
        return paths[0]
    if Path(name).is_file():
        return Path(name)
    for path in paths:
        if name in (path.name, path.stem):
            return path
    raise SaveError(Path(name), unknown("save", name, [path.stem for path in paths]))


def file_stem(text: str) -> str:
    """What is left of the text as a name that this file system, and any other, will take."""
    encoding = sys.getfilesystemencoding()
    held = one_line(text)[:_LONGEST_NAME].encode(encoding, "ignore")[:_MOST_BYTES]
    stem = _UNFIT_FOR_A_NAME.sub("", held.decode(encoding, "ignore")).strip(". ") or "fight"
    return f"_{stem}" if _WINDOWS_DEVICE.match(stem) else stem


def rename(path: Path, name: str) -> Path:
    """Raises SaveError, and never overwrites another save."""
    name = one_line(name)
    if _WINDOWS_DEVICE.match(name):
        raise SaveError(path, f"Windows keeps the name '{name}' for a device")
    if name.encode(encoding := sys.getfilesystemencoding(), "ignore").decode(encoding) != name:
        raise SaveError(path, f"file names here are in {encoding}, which cannot hold '{name}'")
    if file_stem(name) != name:
        rule = f'1 to {_LONGEST_NAME} characters, without < > : " / \\ | ? * or a dot at either end'
        raise SaveError(path, f"a name has {rule}")
    target = path.with_name(name + path.suffix)
    try:
        namesakes = [path.with_name(name + suffix) for suffix in {path.suffix, *_SUFFIXES}]
        if any(other.exists() and not other.samefile(path) for other in namesakes):
            raise SaveError(path, f"there is a save called '{name}' already")
        return path.rename(target)
    except OSError as error:
        raise SaveError(path, f"cannot be renamed: {error.strerror}") from error
