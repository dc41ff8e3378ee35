"""Standard streams that are closed, or whose encoding lacks the game's glyphs."""

import codecs
import io
import os
import sys
import unicodedata

_STAND_IN = "skirmish-stand-in"
_GLYPHS = str.maketrans("·•∘●○■░▒▚█▄▀≈†×→←↑↓…‘’“”✓✗✶", ".*o*o#-=%###~+x><^v.''\"\"+x*")


def prepare() -> None:
    """A stream that was closed reads nothing and swallows everything."""
    codecs.register_error(_STAND_IN, _stand_in)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="replace" if mode == "r" else _STAND_IN)


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_in_ascii, error.object[error.start : error.end])), error.end


def _in_ascii(glyph: str) -> str:
    """One character for one, so that charts and diagrams keep their shape."""
    name = unicodedata.name(glyph, "")
    if (known := glyph.translate(_GLYPHS)) != glyph:
        return known
    if name.startswith("BOX DRAWINGS"):
        straight = {"HORIZONTAL": "-", "VERTICAL": "|"}.get(name.split()[-1])
        return straight if straight and " AND " not in name else "+"
    if name.endswith("BLOCK"):
        return "#"
    bare = unicodedata.normalize("NFKD", glyph)[0]
    return bare if bare.isascii() else "?"
