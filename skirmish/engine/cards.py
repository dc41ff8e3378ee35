"""What a rule system says about a fighter, as plain values for others to draw."""

from enum import StrEnum
from typing import NamedTuple

from skirmish.model.gear import Armour

# A line of a card: labelled values, such as WS 45 and BS 52.
Row = dict[str, str]


class Flaw(StrEnum):
    NONE = ""
    UNSUPPORTED = "unsupported"
    DENTED = "dented"


class Worn(NamedTuple):
    piece: Armour
    counts: bool = True
    flaw: Flaw = Flaw.NONE


class Protection(NamedTuple):
    """What guards one part."""

    value: int | str
    label: str  # at most three characters, for the diagram
    worn: tuple[Worn, ...]


def outermost_counts(pieces: list[Armour]) -> tuple[Worn, ...]:
    return tuple(Worn(piece, counts=piece is pieces[-1]) for piece in pieces)
