"""The player's settings."""

from enum import StrEnum
from pathlib import Path

import msgspec

from skirmish.packs.words import one_line
from skirmish.saves.atomic import unused_path, write_whole

FORMAT = 1


class Pace(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


class Settings(msgspec.Struct, frozen=True):
    format: int = FORMAT
    pace: Pace = Pace.NORMAL
    undo_past_rolls: bool = False
    theme: str = "skirmish"
    level: str = "veteran"  # the computer's
    players: tuple[str, str] = ("Player 1", "Player 2")  # of the latest match
    ascii: bool = False

    @property
    def known_level(self) -> str:
        """A name that this release does not know gives the default."""
        from skirmish.ai.levels import LEVELS  # the main menu does not wait for it

        return self.level if self.level in LEVELS else Settings().level


def load_settings(path: Path) -> tuple[Settings, str | None]:
    """The settings, and what was wrong with their file if the defaults had to stand in."""
    try:
        settings = msgspec.json.decode(path.read_text(encoding="utf-8-sig"), type=Settings)
        if settings.format > FORMAT:
            raise ValueError("it is from a newer Skirmish")
    except (FileNotFoundError, NotADirectoryError):
        return Settings(), None
    except (OSError, ValueError, RecursionError, msgspec.MsgspecError) as error:
        return Settings(), f"{path} cannot be read, so the default settings are used: {error}"
    return msgspec.structs.replace(settings, theme=one_line(settings.theme)), None


def store_settings(path: Path, settings: Settings) -> None:
    """Sets an unreadable file aside instead of overwriting it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if load_settings(path)[1]:
        path.replace(unused_path(path.parent, f"{path.stem}-unreadable", path.suffix))
    write_whole(path, msgspec.json.format(msgspec.json.encode(settings)) + b"\n")
