"""Keeping text as text in Markdown."""

import re

_MARKUP = re.compile(
    r"""
    [\\`*_\[\]<>|&~#$]
    | ^[-+=](?!\d)
    | :(?=//) | (?<=www)\.  # some readers link bare addresses
    """,
    re.VERBOSE,
)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")


class Verbatim(str):
    """Markdown that is meant as such."""


def escaped(value: object) -> str:
    """One line that is safe anywhere outside code: in a heading, a list or a table."""
    if isinstance(value, Verbatim):
        return value
    line = _MARKUP.sub(r"\\\g<0>", " ".join(str(value).split()))
    return _LIST_NUMBER.sub(r"\1\\\2", line)


def fenced(lines: list[str]) -> Verbatim:
    """Nothing can be escaped in code, so the fence outgrows any that is inside."""
    text = "\n".join(line.rstrip() for line in lines)
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return Verbatim(f"{fence}text\n{text}\n{fence}")
