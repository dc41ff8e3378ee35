"""Finding a pack's files, and reading them whatever editor wrote them."""

import codecs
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


def bundled_folder() -> Path:
    package = Path(__file__).resolve().parent.parent
    return package / "_content" if (package / "_content").is_dir() else package.parent / "content"


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in _SUFFIXES


def packs_in(folder: Path) -> list[Path]:
    """Each YAML file, and each folder that holds any, is a pack."""
    found = [path for path in folder.glob("*") if not path.name.startswith(".")]
    packs = [path for path in found if (files_of(path) if path.is_dir() else _is_yaml(path))]
    return sorted(packs, key=lambda path: path.name.casefold())


def files_of(pack: Path) -> list[Path]:
    if not pack.is_dir():
        return [pack]
    return sorted(
        path
        for path in pack.rglob("*")
        if _is_yaml(path)
        and not path.is_dir()
        and not any(part.startswith(".") for part in path.relative_to(pack).parts)
    )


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
        line = data.count(b"\n", 0, error.start) + 1
        raise MisreadError(
            place._replace(line=line), f"is not {error.encoding} text throughout; save it as UTF-8"
        ) from error
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return _ODD_SPACES.sub(" ", _UNPRINTABLE.sub("", text))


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
