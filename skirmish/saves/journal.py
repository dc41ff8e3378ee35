"""The lines of a save file, and telling a torn one from a damaged one.

The first line is the whole fight as it stood when the file was made. Each later line is a change.
Every line carries a checksum that continues from the line before.
"""

import json
import re
import zlib
from pathlib import Path
from typing import NamedTuple

FORMAT = 1

_OPENING = b'{"skirmish_save":%d,"whole":"' % FORMAT
WHOLE_AT = len(_OPENING)
_VERSION = re.compile(rb'\s*\{\s*"skirmish_save"\s*:\s*([0-9]{1,9})\s*,')
_FIRST = re.compile(re.escape(_OPENING) + rb'([0-9]{8})",')
_LINE = re.compile(rb'"sum":"([0-9a-f]{8})","data":(.*)\}\r?')


class SaveError(Exception):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}".replace("\n", " "))
        self.cause = cause


class Journal(NamedTuple):
    entries: list[bytes]
    checksum: int
    size: int  # of the part that is sound
    torn: bool


def whole_field(lines: int) -> bytes:
    """How many lines the file must have. It has a fixed width, to be rewritten in place."""
    return b"%08d" % lines


def first_line(data: bytes) -> tuple[bytes, int]:
    line, checksum = next_line(data, 0)
    return _OPENING + whole_field(1) + b'",' + line[1:], checksum


def next_line(data: bytes, checksum: int) -> tuple[bytes, int]:
    checksum = zlib.crc32(data, checksum)
    return b'{"sum":"%08x","data":%s}\n' % (checksum, data), checksum


def read_journal(path: Path) -> Journal:
    try:
        content = path.read_bytes()
    except OSError as error:
        raise SaveError(path, f"cannot be read: {error.strerror}") from error
    first = _check_opening(path, content)
    lines = content.split(b"\n")
    entries, checksum, size = [], 0, 0
    for number, line in enumerate(lines, 1):
        match = _LINE.fullmatch(line, first.end() if number == 1 else 1)
        if match and int(match[1], 16) == zlib.crc32(match[2], checksum) and line[:1] == b"{":
            entries.append(match[2])
            checksum, size = int(match[1], 16), size + len(line) + 1
        elif number < len(lines) or not _could_be_torn(line):
            raise SaveError(path, f"line {number} was edited or damaged after it was saved")
    if len(entries) < max(1, int(first[1])):
        raise SaveError(path, "this save is incomplete: its end was cut off")
    return Journal(entries, checksum, size, torn=size < len(content))


def _could_be_torn(tail: bytes) -> bool:
    """A kill leaves the start of a line, and a power cut may leave zeros. Neither is whole JSON."""
    if tail[:1] not in (b"", b"{", b"\0"):
        return False
    try:
        json.loads(tail)
    except (ValueError, RecursionError):
        return True
    return False


def _check_opening(path: Path, content: bytes) -> re.Match[bytes]:
    version = _VERSION.match(content)
    if version and int(version[1]) > FORMAT:
        found = int(version[1])
        raise SaveError(
            path, f"save format {found} needs a newer Skirmish; this one reads {FORMAT}"
        )
    if first := _FIRST.match(content):
        return first
    if _OPENING.startswith(content[:WHOLE_AT]) and b"\n" not in content:
        raise SaveError(path, "this save is incomplete: its end was cut off")
    if b'"skirmish_save"' in content:
        raise SaveError(path, "this save was edited or damaged after it was saved")
    raise SaveError(path, "this is not a Skirmish save")
