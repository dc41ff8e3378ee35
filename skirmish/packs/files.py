"""Finding a pack's files, and reading them whatever editor wrote them."""

import codecs
import os
import re
from pathlib import Path

from skirmish.packs.faults import MisreadError, Place

MOST_BYTES = 5 * 1024 * 1024
_SUFFIXES = (".yaml", ".yml")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# YAML refuses these outright, or counts them as line breaks where an editor does not.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufeff\ufffe\uffff]")
_ODD_SPACES = re.compile("[\u00a0\u2007\u202f\u2028\u2029]")
_ODD_INDENT = re.compile("^[ \u2000-\u200a\u3000]*[\u2000-\u200a\u3000]", re.MULTILINE)


def bundled_folder() -> Path:
    package = Path(__file__).resolve().parent.parent
    return package / "_content" if (package / "_content").is_dir() else package.parent / "content"


def identity(path: Path) -> str:
    """The same for every way of naming a file. Unlike `resolve`, it survives a looping link."""
    return os.path.realpath(path)


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES


def packs_in(folder: Path) -> list[Path]:
    """Each YAML file, and each folder that holds any, is a pack."""
    found = [path for path in folder.glob("*") if not path.name.startswith(".")]
    packs = [path for path in found if _is_yaml(path) or files_of(path) not in ([], [path])]
    return sorted(packs, key=lambda path: (path.name.casefold(), path.name))


def files_of(pack: Path) -> list[Path]:
    """A file or folder that cannot be opened is listed too, so that reading it reports why."""
    found: list[Path] = []
    for folder, folders, names in os.walk(pack, onerror=lambda e: found.append(Path(e.filename))):
        folders[:] = [name for name in folders if not name.startswith(".")]
        paths = [Path(folder, name) for name in names if not name.startswith(".")]
        found.extend(filter(_is_yaml, paths))
    return sorted(found)


def read_text(path: Path, place: Place) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise MisreadError(place, f"cannot be read: {error.strerror}") from error
    if len(data) > MOST_BYTES:
        raise MisreadError(
            place, "is larger than the limit of 5 MB; split it into a folder of files"
        )
    try:
        text = _decode(data)
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding, "replace").count("\n") + 1
        raise MisreadError(
            place._replace(line=line), "is not text in one known encoding; save it as UTF-8"
        ) from error
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = _ODD_SPACES.sub(" ", _UNPRINTABLE.sub("", text))
    return _ODD_INDENT.sub(lambda indent: " " * len(indent[0]), text)


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    # Without a mark, UTF-16 shows itself by the empty half of each ASCII character.
    even, odd = data[0:400:2].count(0), data[1:400:2].count(0)
    if max(even, odd) * 5 > len(data[:400]):
        return data.decode("utf-16-be" if even > odd else "utf-16-le")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        # If some of it is UTF-8, reading it all as Windows-1252 would garble that part.
        if not data.decode("utf-8", "ignore").isascii():
            raise
        return data.decode("cp1252")
