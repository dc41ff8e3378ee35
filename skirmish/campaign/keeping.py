"""A run on disk: a folder with its save, the autosave of each fight, and at last its chronicle."""

import re
import shutil
import zlib
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import msgspec

from skirmish.campaign.checking import check_run
from skirmish.campaign.run import Run
from skirmish.saves import store
from skirmish.saves.atomic import unused_path, write_whole
from skirmish.saves.home import Home
from skirmish.saves.journal import SaveError

FORMAT = 1
SAVE, CHRONICLE = "campaign.json", "chronicle.txt"

_VERSION = re.compile(rb'\s*\{\s*"skirmish_campaign"\s*:\s*([0-9]{1,9})\s*,')
_WHOLE = re.compile(rb'"sum":"([0-9a-f]{8})","run":(.*)\}\s*')


class Kept:
    """A run and its folder. The run changes only once the change is on disk."""

    def __init__(self, folder: Path, run: Run) -> None:
        self.folder, self.run = folder, run
        self._seen = store.fingerprint(folder / SAVE)

    @classmethod
    def create(cls, home: Home, run: Run) -> "Kept":
        """Raises SaveError, as do the other methods."""
        kept = cls(unused_path(home.campaigns, store.file_stem(run.name), ""), run)
        kept.keep(run)
        return kept

    @classmethod
    def open(cls, folder: Path) -> "Kept":
        return cls(folder, read_run(folder / SAVE))

    def keep(self, run: Run) -> None:
        path = self.folder / SAVE
        if store.fingerprint(path) != self._seen:
            raise SaveError(path, "the save has been changed from elsewhere; open it again")
        self._write(SAVE, encode(run))
        self.run, self._seen = run, store.fingerprint(path)

    @property
    def fight_folder(self) -> Path:
        return self.folder / f"fight-{self.run.number + 1}"

    def open_fight(self) -> store.Opened | None:
        """That of the contract which was taken, if it has been saved yet."""
        saves = store.save_files(self.fight_folder)
        return store.open_save(saves[0]) if saves else None

    def write_chronicle(self, text: str) -> Path:
        return self._write(CHRONICLE, text.encode())

    def _write(self, name: str, data: bytes) -> Path:
        path = self.folder / name
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            write_whole(path, data)
        except OSError as error:
            raise SaveError(path, f"cannot be written: {error.strerror}") from error
        return path


class Listed(NamedTuple):
    folder: Path
    modified: datetime
    run: Run | None
    problem: str = ""


def kept_runs(home: Home) -> list[Listed]:
    """The latest first."""
    listed = []
    for path in home.campaigns.glob(f"*/{SAVE}"):
        modified = datetime.fromtimestamp(store.fingerprint(path)[1] / 1e9)
        try:
            listed.append(Listed(path.parent, modified, read_run(path)))
        except SaveError as error:
            listed.append(Listed(path.parent, modified, None, error.cause))
    return sorted(listed, key=lambda one: one.modified, reverse=True)


def delete(folder: Path) -> None:
    try:
        shutil.rmtree(folder)
    except OSError as error:
        raise SaveError(folder, f"cannot be deleted: {error.strerror or error}") from error


def encode(run: Run) -> bytes:
    data = msgspec.json.encode(run)
    return b'{"skirmish_campaign":%d,"sum":"%08x","run":%s}\n' % (FORMAT, zlib.crc32(data), data)


def read_run(path: Path) -> Run:
    """Raises SaveError. The file is never changed."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise SaveError(path, f"cannot be read: {error.strerror}") from error
    version = _VERSION.match(content)
    if version is None:
        raise SaveError(path, "this is not a saved campaign")
    if (found := int(version[1])) > FORMAT:
        raise SaveError(
            path, f"campaign format {found} needs a newer Skirmish; this one reads {FORMAT}"
        )
    whole = _WHOLE.fullmatch(content, version.end())
    if whole is None or int(whole[1], 16) != zlib.crc32(whole[2]):
        raise SaveError(path, "this campaign was cut off, edited or damaged after it was saved")
    run = store.decode(path, whole[2], Run)
    try:
        check_run(run)
    except (ValueError, LookupError, TypeError, msgspec.MsgspecError) as error:
        raise SaveError(path, f"this campaign cannot be opened: {error}") from error
    return run
