"""A long text to scroll through, of which only the rows in sight are ever drawn."""

import re
from collections.abc import Callable, Sequence

from textual.content import Content
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.strip import Strip

from skirmish.tui.widgets.strips import Strips

Page = Callable[[int], Sequence[Content]]  # its rows, at a width
_MARGIN = re.compile(r"[A-Za-z]+ {2,}| +")


def page_of(text: Content) -> Page:
    """A line that is too long goes on under its own indent, or clear of its label."""

    def rows_of(line: Content, width: int) -> list[Content]:
        if line.cell_length <= width:
            return [line]
        margin = _MARGIN.match(line.plain)
        indent = min(margin.end() if margin else 0, width // 2)
        first, *rest = line[indent:].wrap(width - indent)
        return [line[:indent] + first, *(row.pad_left(indent) for row in rest)]

    lines = text.split(allow_blank=True)
    return lambda width: [row for line in lines for row in rows_of(line, width)]


class Pager(ScrollView, can_focus=True):
    DEFAULT_CSS = "Pager { overflow-x: hidden; scrollbar-gutter: stable; }"

    def __init__(self, page: Page = lambda _: (), from_end: bool = False) -> None:
        super().__init__()
        self._page, self._from_end = page, from_end
        self._rows: Sequence[Content] = ()
        self._set_for = 0
        self._strips: Strips | None = None

    def turn_to(self, page: Page) -> None:
        self._page, self._set_for = page, 0
        self.scroll_to(y=0, animate=False, immediate=True)
        self.on_resize()

    def on_resize(self) -> None:
        width = self.scrollable_content_region.width - 1  # short of the scroll bar
        if width > 0 and width != self._set_for:
            self._rows, self._set_for = self._page(width), width
            self.virtual_size = Size(width, len(self._rows))
            self.refresh()
            if self._from_end:
                self.scroll_end(animate=False)

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._strips = None

    def render_line(self, y: int) -> Strip:
        y += self.scroll_offset.y
        self._strips = self._strips or Strips(self.visual_style)
        return self._strips.of(self._rows[y] if y < len(self._rows) else Content(), self.size.width)
