"""Packs typed on the spot, and loaded after the example pack."""

import os
import tempfile
from pathlib import Path
from textwrap import dedent

from skirmish.packs.format import sections
from skirmish.packs.library import Library
from tests.support.content import example

DUEL = "sides: [{fighters: watchman}, {fighters: robber}]"


def write(path, text):
    """Line 1 is the first line after the opening quotes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    data = text if isinstance(text, bytes) else dedent(text).removeprefix("\n").encode()
    path.write_bytes(data)
    return path


def _add(library, texts):
    findings = []
    with tempfile.TemporaryDirectory() as folder:
        for name, text in zip("abcd", texts, strict=False):
            report = library.add(write(Path(folder, f"{name}.yaml"), text))
            findings += [
                (one.severity, str(one).replace(folder + os.sep, "")) for one in report.findings
            ]
    return findings


def load(*texts):
    """The packs are called a, b, c and d."""
    library = example().copy()
    assert [text for severity, text in _add(library, texts) if severity == "fault"] == []
    return library


def faults(*texts):
    return [text for severity, text in _add(example().copy(), texts) if severity == "fault"]


def remarks(*texts, severity="warning"):
    findings = _add(example().copy(), texts)
    assert [text for kind, text in findings if kind == "fault"] == []
    return [text for kind, text in findings if kind == severity]


def places(*texts):
    return [fault.split(": ")[0] for fault in faults(*texts)]


def fighter(keys):
    return load(f"fighters: {{bob: {{{keys}}}}}").fighter("bob")


def entry(library, section, id_):
    return next(listed.model for listed in library.listing(section) if listed.id == id_)


def contents(text):
    """Everything in a pack that is loaded alone."""
    library = Library()
    assert [text for severity, text in _add(library, [text]) if severity == "fault"] == []
    listed = {section: library.listing(section) for section in sections()}
    # A group's members know their lines. What they amount to shows in the encounters.
    del listed["groups"]
    return {section: {one.id: one.model for one in found} for section, found in listed.items()}


def against_robber(members, more=""):
    """A pack with the encounter `e`, whose first side is on line 4."""
    sides = f"      - fighters: [{members}]\n      - fighters: robber\n"
    return f"encounters:\n  e:\n    sides:\n{sides}{more}"


def on_map(*rows, members="watchman"):
    """The first row is on line 7."""
    return against_robber(members, "    map: |\n" + "".join(f"      {row}\n" for row in rows))
