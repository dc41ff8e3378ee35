"""Maps and squares as they are typed."""

import re

from skirmish.engine.ground import Terrain
from skirmish.packs import words
from skirmish.packs.faults import MisreadError, Place, Report
from skirmish.packs.shapes import Schema, Shape, Whole
from skirmish.packs.tree import Mapping, Node, Scalar, Sequence

WIDEST, TALLEST = 100, 60
_MARKS = "".join(Terrain) + "1234"
_HOW = "write `map: |` and indent the rows under it"


class MapShape(Shape):
    def read(self, node: Node, key: str, report: Report) -> tuple[str, ...]:
        typed = [(place, "".join(words.plain(row).lower().split())) for place, row in _rows(node)]
        rows = [(place, row) for place, row in typed if row]
        if not rows:
            raise MisreadError(node.place, f"the map has no rows; {_HOW}")
        widths = [len(row) for _, row in rows]
        if max(widths) > WIDEST or len(rows) > TALLEST:
            size = f"{max(widths)} x {len(rows)}"
            raise MisreadError(node.place, f"the map is {size}; the limit is {WIDEST} x {TALLEST}")

        usual, faults = max(widths, key=widths.count), []
        for place, row in rows:
            if len(row) != usual:
                faults.append(
                    (place, f"ragged map: this row has {len(row)} squares, and others have {usual}")
                )
            for mark in dict.fromkeys(mark for mark in row if mark not in _MARKS):
                legend = ". open, ~ rough, # wall, o obstacle, 1 to 4 starting squares"
                faults.append((place, f"unknown map mark '{mark}'; use {legend}"))
        for fault in faults[1:]:
            report.fault(*fault)
        if faults:
            raise MisreadError(*faults[0])
        return tuple(row for _, row in rows)

    def blank(self, node: Node, report: Report) -> None:
        if isinstance(node, Scalar) and not node.text:
            report.fault(
                node.place, f"the map is empty (a row that starts with # is a comment); {_HOW}"
            )

    def schema(self) -> Schema:
        return {"type": ["string", "array"], "items": {"type": "string"}}


def _rows(node: Node) -> list[tuple[Place, str]]:
    if isinstance(node, Sequence):
        rows = []
        for item in node.items:
            if not isinstance(item, Scalar) or not item.text:
                raise MisreadError(
                    item.place, f"this row needs quotes, since # starts a comment; or {_HOW}"
                )
            rows.append((item.place, item.text))
        return rows
    if isinstance(node, Mapping) or (node.wrapped and node.style != "|"):
        raise MisreadError(node.place, f"YAML would run these rows together; {_HOW}")
    lines = enumerate(node.text.split("\n"), node.place.line + 1)
    return [
        (node.place._replace(line=line) if node.style == "|" else node.place, row)
        for line, row in lines
    ]


class SquareShape(Shape):
    """A column and a row, from 1."""

    def read(self, node: Node, key: str, report: Report) -> tuple[int, int]:
        items: list[Node] = []
        if isinstance(node, Sequence):
            items = node.items
        elif isinstance(node, Scalar):
            items = [Scalar(node.place, text) for text in re.findall(r"[^\s,()]+", node.text)]
        if len(items) != 2:
            raise MisreadError(node.place, f"{key} takes a column and a row, as in [3, 2]")
        column = Whole(1, WIDEST).read(items[0], "the column", report)
        return column, Whole(1, TALLEST).read(items[1], "the row", report)

    def schema(self) -> Schema:
        return {
            "type": "array",
            "items": {"type": "integer", "minimum": 1},
            "minItems": 2,
            "maxItems": 2,
        }
