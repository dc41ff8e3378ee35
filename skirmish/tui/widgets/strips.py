"""Turning rows into what Textual puts on the screen, without working anything out twice."""

from itertools import pairwise

from rich.segment import Segment
from rich.style import Style as RichStyle
from textual.content import Content
from textual.strip import Strip
from textual.style import Style

_MOST_KEPT = 400  # rows


class Strips:
    """For one widget, until its colours change."""

    def __init__(self, base: Style) -> None:
        self._base = base
        self._made: dict[object, Strip] = {}  # by what they show, since a log only moves them
        self._mixed: dict[tuple[str | Style, ...], RichStyle] = {}

    def of(self, row: Content, width: int) -> Strip:
        key = row.plain, tuple(row.spans), width
        if key not in self._made:
            if len(self._made) > _MOST_KEPT:
                self._made.clear()
            self._made[key] = Strip(self._segments(row.truncate(width, pad=True)))
        return self._made[key]

    def _segments(self, row: Content) -> list[Segment]:
        text, spans = row.plain, row.spans
        cuts = sorted({0, len(text), *(min(at, len(text)) for span in spans for at in span[:2])})
        return [
            Segment(
                text[a:b], self._mix(*[style for start, end, style in spans if start <= a < end])
            )
            for a, b in pairwise(cuts)
        ]

    def _mix(self, *styles: str | Style) -> RichStyle:
        if styles not in self._mixed:
            layers = [Style.parse(one) if isinstance(one, str) else one for one in styles]
            self._mixed[styles] = Style.combine([self._base, *layers]).rich_style
        return self._mixed[styles]
