"""Dice, small for the log and large for the tray. Their shapes tell them apart without colour."""

from collections.abc import Sequence

from rich.text import Text

from skirmish.engine.events import Die, Event, Look, Roll
from skirmish.engine.lines import ATTACK_KINDS
from skirmish.views.ink import Ink, ink, joined

_INKS = {
    Look.PLAIN: Ink.DIE,
    Look.SPECIAL: Ink.SPECIAL_DIE,
    Look.WINNING: Ink.WINNING_DIE,
    Look.SPENT: Ink.MUTED,
}
_CHIPS = {Look.PLAIN: "[{}]", Look.SPECIAL: "<{}>", Look.WINNING: "[{:>2}]", Look.SPENT: "({:>2})"}
_PIPS = (
    ("     ", "  ●  ", "     "),
    ("●    ", "     ", "    ●"),
    ("●    ", "  ●  ", "    ●"),
    ("●   ●", "     ", "●   ●"),
    ("●   ●", "  ●  ", "●   ●"),
    ("●   ●", "●   ●", "●   ●"),
)
_MOST_LARGE = 2


def _face(die: Die) -> str:
    return f"{die.face % 100:02}" if die.sides == 100 else str(die.face)


def chips(roll: Roll) -> Text:
    return ink(*[(_CHIPS[die.look].format(_face(die)), _INKS[die.look]) for die in roll.dice])


def latest_throw(log: Sequence[Event]) -> list[Roll]:
    """The first roll of the latest attack, or both rolls where each side makes the same one."""
    starts = [index for index, event in enumerate(log) if event.kind in ATTACK_KINDS]
    after = log[starts[-1] :] if starts else []
    rolled = [
        (event.kind, roll) for event in after if isinstance(roll := event.facts.get("roll"), Roll)
    ]
    return [roll for kind, roll in rolled[:2] if kind == rolled[0][0]]


def tray(throw: list[Roll], width: int) -> list[Text]:
    """Three rows at most."""
    if len(throw) != 1 or len(throw[0].dice) > _MOST_LARGE:
        return [_row(roll, width) for roll in throw]
    drawn = [rows for die in throw[0].dice for rows in _large(die)]
    return [joined(" ", [rows[row] for rows in drawn]) for row in range(3)]


def _row(roll: Roll, width: int) -> Text:
    if (roomy := chips(roll)).cell_len <= width:
        return roomy
    return ink(*[(f"{die.face:>2}", _INKS[die.look]) for die in roll.dice])


def _large(die: Die) -> list[list[Text]]:
    if die.look is Look.SPECIAL:
        edge, face = Ink.SIDE_4, (f"{die.face:^3}", Ink.SPECIAL_DIE)
        return [[ink((" ╱‾╲ ", edge)), ink(("⟨", edge), face, ("⟩", edge)), ink((" ╲_╱ ", edge))]]
    if die.sides == 6:
        return [[ink((f" {row} ", Ink.DIE)) for row in _PIPS[die.face - 1]]]
    faces = list(_face(die)) if die.sides == 100 else [_face(die)]
    return [[ink("╭───╮"), ink("│", (f"{face:^3}", Ink.DIE), "│"), ink("╰───╯")] for face in faces]
