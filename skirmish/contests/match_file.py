"""Keeping an unfinished match, and the bout that is being fought in it."""

import shutil
import zlib
from pathlib import Path

import msgspec

from skirmish.contests.match import LENGTHS, Match
from skirmish.saves import store
from skirmish.saves.atomic import unused_path, write_whole
from skirmish.saves.content import type_blocks
from skirmish.saves.home import Home
from skirmish.saves.journal import SaveError
from skirmish.saves.soundness import check_encounter, require

FORMAT = 1


class _Stamp(msgspec.Struct):
    format: int


class _File(_Stamp):
    checksum: int
    match: msgspec.Raw


def keep_match(match: Match, home: Home) -> None:
    """Raises OSError. A match that is over is kept only as its bouts, among the saves."""
    if match.is_over:
        drop_match(home)
        return
    body = msgspec.json.encode(match)
    home.match.parent.mkdir(parents=True, exist_ok=True)
    write_whole(home.match, msgspec.json.encode(_File(FORMAT, zlib.crc32(body), msgspec.Raw(body))))
    _release_bouts(home)


def drop_match(home: Home) -> None:
    home.match.unlink(missing_ok=True)
    _release_bouts(home)


def set_aside(home: Home) -> Path:
    path = home.match
    return path.replace(unused_path(path.parent, f"{path.stem}-unreadable", path.suffix))


def _release_bouts(home: Home) -> None:
    for path in store.save_files(home.bouts):
        home.saves.mkdir(parents=True, exist_ok=True)
        shutil.move(path, unused_path(home.saves, path.stem, path.suffix))


def load_match(home: Home) -> Match | None:
    """Raises SaveError. The file is never changed."""
    try:
        return _decoded(home.match.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise SaveError(home.match, f"cannot be read: {error.strerror}") from error
    except (ValueError, LookupError, RecursionError, msgspec.MsgspecError) as error:
        raise SaveError(home.match, f"this match cannot be opened: {error}") from error


def _decoded(data: bytes) -> Match:
    if msgspec.json.decode(data, type=_Stamp).format > FORMAT:
        raise ValueError("it is from a newer Skirmish")
    file = msgspec.json.decode(data, type=_File)
    if zlib.crc32(bytes(file.match)) != file.checksum:
        raise ValueError("it has been changed or damaged since it was written")
    match = msgspec.json.decode(file.match, type=Match)
    type_blocks(one.fighter for side in match.encounter.sides for one in side.entrants)
    check_encounter(match.encounter)
    require(len(match.players) == 2, "number of players")
    require(match.best_of in LENGTHS and len(match.bouts) < match.best_of, "number of bouts")
    require(all(bout.winner in (0, 1, None) for bout in match.bouts), "winner")
    return match


def begun_bout(match: Match, home: Home) -> store.Opened | None:
    """The autosave of the match's next bout, if it has begun. Raises SaveError."""
    latest = [store.open_save(path) for path in store.save_files(home.bouts)[:1]]
    return next((one for one in latest if one.fight.history.seed == match.next_seed), None)
