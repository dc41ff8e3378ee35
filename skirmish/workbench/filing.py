"""The workbench's files: the packs that it saves, and the draft that it keeps."""

import zlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import msgspec

from skirmish.model.encounter import Encounter
from skirmish.packs.library import Library, Listed
from skirmish.saves.atomic import unused_path, write_new, write_whole
from skirmish.saves.content import type_blocks
from skirmish.workbench.blueprint import STUDY_LEVELS, Blueprint

_STAMP = (
    "# Made in the Skirmish workbench (%08x). Edit it freely: it will ask before overwriting.\n"
)
_DRAFT_FORMAT = 1


def _stamped(text: str) -> bytes:
    body = text.encode()
    return (_STAMP % zlib.crc32(body)).encode() + body


def is_untouched(path: Path) -> bool:
    """Whether the workbench wrote this file, and nobody has changed it since."""
    try:
        data = path.read_bytes()
        return data == _stamped(data.partition(b"\n")[2].decode())
    except (OSError, UnicodeDecodeError):
        return False


def usual_path(blueprint: Blueprint, folder: Path) -> Path:
    """The file that it came from, unless it has been renamed since."""
    same = blueprint.file and blueprint.encounter.id == blueprint.id
    return folder / (blueprint.file if same else f"{blueprint.id}.yaml")


def can_save_unasked(blueprint: Blueprint, path: Path) -> bool:
    return not path.exists() or (path.name == blueprint.file and is_untouched(path))


def save_pack(blueprint: Blueprint, bundled: Library, path: Path) -> Blueprint:
    """What is overwritten, unless it is an earlier save of the same, is kept beside it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not can_save_unasked(blueprint, path):
        write_new(path.parent, path.name, ".bak", path.read_bytes())
    write_whole(path, _stamped(blueprint.pack_text(bundled)))
    return replace(blueprint.changed(id=blueprint.id), file=path.name)


def open_encounter(entry: Listed, library: Library, folder: Path) -> Blueprint:
    """One that the workbench saved comes with all that was made for it."""
    encounter: Encounter = entry.model
    blueprint = Blueprint.empty().holding(encounter)
    if entry.path.parent == folder and is_untouched(entry.path):
        blueprint = replace(blueprint, file=entry.path.name)
        for section in ("weapons", "armour", "fighters"):
            for made in library.listing(section):
                blueprint = blueprint.making(made.model) if made.path == entry.path else blueprint
    return blueprint


class _Draft(msgspec.Struct):
    format: int
    blueprint: Blueprint


def keep_draft(blueprint: Blueprint, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, msgspec.json.encode(_Draft(_DRAFT_FORMAT, blueprint)))


def load_draft(path: Path, bundled: Library) -> tuple[Blueprint, str | None]:
    """A draft that cannot be read is set aside, and the second value says so."""
    try:
        draft = msgspec.json.decode(path.read_bytes(), type=_Draft)
        if draft.format > _DRAFT_FORMAT or draft.blueprint.level not in STUDY_LEVELS:
            raise ValueError("it is from a newer Skirmish")
        blueprint = draft.blueprint
        members = [one.fighter for side in blueprint.encounter.sides for one in side.entrants]
        type_blocks([*members, *blueprint.fighters, *blueprint.weapons, *blueprint.armour])
        blueprint.check(bundled)
    except FileNotFoundError:
        return Blueprint.empty(), None
    except (OSError, ValueError, LookupError, msgspec.MsgspecError) as error:
        aside = unused_path(path.parent, f"{path.stem}-unreadable", path.suffix)
        with suppress(OSError):
            path.replace(aside)
        return Blueprint.empty(), f"The draft could not be read ({error}). It is kept as {aside}."
    return blueprint, None
