"""The map, with everyone on it."""

from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import set_cell_size
from rich.text import Text

from skirmish.engine.battle import Battle
from skirmish.engine.combatant import Combatant, Status
from skirmish.engine.ground import Ground, Terrain
from skirmish.views.card import health_bar
from skirmish.views.ink import SIDE_INKS, TOKEN_INKS, Ink, ink
from skirmish.views.tokens import tokens

LEGEND = "· open  ≈ rough  █ wall  ▄ obstacle  † fallen"
_SCALES = ((6, 3), (4, 2), (3, 2), (3, 1), (2, 1))
_FILLS = {
    Terrain.ROUGH: ("≈", Ink.ROUGH),
    Terrain.WALL: ("█", Ink.WALL),
    Terrain.OBSTACLE: ("▄", Ink.OBSTACLE),
}
_MARGIN = 2


@dataclass(frozen=True, slots=True)
class Marks:
    """What is lit up."""

    actor: int | None = None  # a square, as is the cursor
    cursor: int | None = None
    reach: int = 0
    trail: int = 0
    starts: bool = False  # the digits of the starting squares


class Window(NamedTuple):
    """The part of the map that shows, in squares, and the size of a square in cells."""

    left: int
    top: int
    columns: int
    rows: int
    wide: int = 2
    tall: int = 1

    def square_at(self, ground: Ground, x: int, y: int) -> int | None:
        column, row = x // self.wide, y // self.tall
        inside = 0 <= column < self.columns and 0 <= row < self.rows
        return ground.square(self.left + column, self.top + row) if inside else None


def window(
    ground: Ground, width: int, height: int, focus: int | None, before: Window | None = None
) -> Window:
    """As large as fits. If the map must scroll, it moves only as far as it must to show `focus`."""
    fitting = (
        scale
        for scale in _SCALES
        if scale[0] * ground.width <= width and scale[1] * ground.height <= height
    )
    wide, tall = next(fitting, _SCALES[-1])
    columns, rows = (
        min(ground.width, max(1, width // wide)),
        min(ground.height, max(1, height // tall)),
    )
    column, row = (None, None) if focus is None else ground.position(focus)
    left = _scrolled(before.left if before else 0, columns, ground.width, column)
    top = _scrolled(before.top if before else 0, rows, ground.height, row)
    return Window(left, top, columns, rows, wide, tall)


def _scrolled(start: int, shown: int, whole: int, focus: int | None) -> int:
    if focus is not None:
        margin = min(_MARGIN + shown // 8, (shown - 1) // 2)
        start = max(min(start, focus - margin), focus + margin + 1 - shown)
    return max(0, min(start, whole - shown))


def beyond(ground: Ground, view: Window) -> str:
    """Arrows toward the parts of the map that do not show."""
    hidden = {
        "←": view.left,
        "↑": view.top,
        "↓": ground.height - view.top - view.rows,
        "→": ground.width - view.left - view.columns,
    }
    return "".join(arrow for arrow, squares in hidden.items() if squares)


def field(battle: Battle, view: Window, marks: Marks) -> list[Text]:
    labels = tokens(battle)
    standing = {one.square: one for one in battle.combatants if one.is_in}
    fallen = {
        one.square: one for one in battle.combatants if one.status in (Status.DOWN, Status.DEAD)
    }
    lines = []
    for row in range(view.top, view.top + view.rows):
        for band in range(view.tall):
            line = Text()
            for column in range(view.left, view.left + view.columns):
                square = battle.ground.square(column, row)
                if fighter := standing.get(square):
                    line.append(_token(fighter, labels[fighter.index], view, band, marks))
                else:
                    _terrain(line, battle.ground, square, fallen.get(square), view, band, marks)
            lines.append(line)
    return lines


def _token(fighter: Combatant, label: str, view: Window, band: int, marks: Marks) -> Text:
    width = view.wide - (view.wide > 2)
    gap = " " * (view.wide - width)
    if band and band == view.tall - 1:
        return ink(health_bar(fighter, width), gap)
    face = label if band == (view.tall - 1) // 2 else ""
    text = ink((set_cell_size(" " * ((width - 1) // 2) + face, width), TOKEN_INKS[fighter.side]))
    if fighter.square == marks.cursor:
        text.stylize(Ink.CURSOR)
        gap = gap and "◂"
    elif fighter.square == marks.actor:
        text.stylize(Ink.ACTOR)
    return ink(text, (gap, Ink.CHANCE))


def _terrain(
    line: Text,
    ground: Ground,
    square: int,
    body: Combatant | None,
    view: Window,
    band: int,
    marks: Marks,
) -> None:
    terrain, middle = ground.terrain(square), band == (view.tall - 1) // 2
    fill, colour = _FILLS.get(terrain, (" ", Ink.FAINT))
    if terrain is Terrain.OBSTACLE and view.tall > 1:
        fill = "▄" if band == 0 else "▀" if band == view.tall - 1 else "█"
    mark = "·" if terrain is Terrain.OPEN else fill
    if marks.starts and (side := ground.start_of(square)) is not None:
        mark, colour = str(side + 1), SIDE_INKS[side]
    if marks.reach >> square & 1:
        mark, colour = "∘", Ink.REACH
    if marks.trail >> square & 1 and terrain in (Terrain.OPEN, Terrain.ROUGH):
        mark, colour = "•", Ink.TRAIL
    elif body:
        mark, colour = "†", Ink.REACH if colour is Ink.REACH else SIDE_INKS[body.side]
    if square == marks.cursor:
        aim = "◆" if marks.reach >> square & 1 else "×"
        mark, colour = mark if marks.starts else aim, Ink.CURSOR
    before = (view.wide - 2) // 2
    cell = fill * before + (mark if middle else fill) + fill * (view.wide - before - 1)
    line.append(cell, colour)
