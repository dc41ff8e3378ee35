"""A framed block of rows, which repaints only those that change."""

from collections.abc import Sequence
from itertools import zip_longest
from operator import is_

from textual.content import Content
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from skirmish.tui.palette import paint
from skirmish.tui.widgets.pager import strip_of
from skirmish.views.ink import SIDE_INKS, Piece

_BLANK = Content()
_MOST_KEPT = 400  # rows


def put(widget: Widget, region: Region | None) -> Size:
    """Places a panel, or hides it, and returns the room inside its frame."""
    widget.display = region is not None
    if region is None:
        return Size(0, 0)
    widget.styles.offset = region.offset
    widget.styles.width, widget.styles.height = region.size
    return Size(region.width - 2, region.height - 2)


class Panel(Widget):
    DEFAULT_CLASSES = "panel"
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self._room: Size | None = None
        self._sources: tuple[object, ...] = ()
        self._frame: tuple[Piece, Piece, int | None] | None = None
        self._rows: Sequence[Content] = ()
        self._strips: dict[object, Strip] = {}  # by what they show, since a log only moves them

    def is_current(self, room: Size, *sources: object) -> bool:
        """Whether it already shows these very things, none of which is ever changed in place."""
        current = room == self._room and all(map(is_, self._sources, sources))
        self._room, self._sources = room, sources
        return current

    def draw(
        self, rows: Sequence[Content], title: Piece, subtitle: Piece = "", side: int | None = None
    ) -> None:
        if self._frame != (title, subtitle, side):
            self._frame = title, subtitle, side
            self.border_title, self.border_subtitle = paint(title), paint(subtitle)
            self.update_classes({f"side-{n + 1}": n == side for n in range(len(SIDE_INKS))})
        pairs = enumerate(zip_longest(self._rows, rows, fillvalue=_BLANK))
        changed = [y for y, (old, new) in pairs if not old.is_same(new)]
        self._rows, width = rows, self.size.width
        if changed:
            self.refresh(*[Region(0, y, width, 1) for y in changed])

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._strips.clear()

    def render_line(self, y: int) -> Strip:
        row, width = self._rows[y] if y < len(self._rows) else _BLANK, self.size.width
        key = row.plain, tuple(row.spans), width
        if key not in self._strips:
            if len(self._strips) > _MOST_KEPT:
                self._strips.clear()
            self._strips[key] = strip_of(row, self)
        return self._strips[key]
