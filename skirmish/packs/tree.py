"""YAML as a tree of located text.

PyYAML only parses. Its own typing would read `no` as false and `010` as 8, keep the last of two
equal keys, and follow aliases and nesting without limit.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import yaml

from skirmish.packs.faults import MisreadError, Place

DEEPEST = 30
MOST_ALIASED = 200_000  # values that aliases may add to one file

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = ("", "~", "null", "Null", "NULL")
_CORE_TAG = re.compile(r"!|tag:yaml\.org,2002:(str|int|float|bool|null|seq|map|merge)")
_CHARACTERS_A_VALUE = 100


@dataclass(slots=True)
class Scalar:
    place: Place
    text: str
    style: str = ""  # a quote, | or >
    wrapped: bool = False  # it runs over several lines

    @property
    def is_null(self) -> bool:
        return not self.style and self.text in _NULLS


@dataclass(slots=True)
class Sequence:
    place: Place
    items: list["Node"]


@dataclass(slots=True)
class Mapping:
    place: Place
    pairs: list[tuple[Scalar, "Node"]]
    merged: list["Mapping"]  # by `<<`, the strongest first


Node = Scalar | Sequence | Mapping


def is_null(node: Node) -> bool:
    return isinstance(node, Scalar) and node.is_null


def parse(text: str, start: Place) -> list[Node]:
    """The file's documents."""
    try:
        return _Composer(yaml.parse(text, Loader=_LOADER), start).documents()
    except yaml.MarkedYAMLError as error:
        raise _explain(error, text, start) from error
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        raise MisreadError(start, f"is not YAML: {str(error).splitlines()[0]}") from error


class _Composer:
    def __init__(self, events: Iterator[yaml.Event], start: Place) -> None:
        self._events, self._start = events, start
        self._anchors: dict[str, tuple[Node, int, int]] = {}  # with its size and height
        self._size = self._aliased = self._deepest = 0

    def documents(self) -> list[Node]:
        starts = (event for event in self._events if isinstance(event, yaml.DocumentStartEvent))
        return [self._node(next(self._events), 0) for _ in starts]

    def _node(self, event: yaml.Event, depth: int) -> Node:
        assert isinstance(event, yaml.NodeEvent) and event.start_mark is not None
        place = Place(self._start.file, event.start_mark.line + 1, self._start.pack)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", place, depth)
        tag = getattr(event, "tag", None)
        if tag and not _CORE_TAG.fullmatch(tag):
            raise MisreadError(
                place, "a pack cannot use tags; put text that starts with ! in quotes"
            )

        size_before, deepest_outside, self._deepest = self._size, self._deepest, 0
        self._reach(depth, place)
        self._size += 1
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            self._size += len(event.value) // _CHARACTERS_A_VALUE
            wrapped = event.end_mark is not None and event.end_mark.line > event.start_mark.line
            node = Scalar(place, event.value, event.style or "", wrapped)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Sequence(place, list(self._children(depth)))
        else:
            node = _mapping(place, list(self._children(depth)))
        if event.anchor:
            self._anchors[event.anchor] = node, self._size - size_before, self._deepest - depth
        self._deepest = max(self._deepest, deepest_outside)
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield self._node(event, depth + 1)

    def _alias(self, anchor: str, place: Place, depth: int) -> Node:
        if anchor not in self._anchors:
            raise MisreadError(
                place,
                f"*{anchor} has no finished &{anchor} above it; if it is text, put it in quotes",
            )
        node, size, height = self._anchors[anchor]
        self._reach(depth + height, place)
        self._size += size
        self._aliased += size
        if self._aliased > MOST_ALIASED:
            raise MisreadError(
                place, f"aliases grow past the limit of {MOST_ALIASED:,} values; use `like`"
            )
        return node

    def _reach(self, depth: int, place: Place) -> None:
        if depth > DEEPEST:
            raise MisreadError(place, f"nesting is deeper than the limit of {DEEPEST}")
        self._deepest = max(self._deepest, depth)


def _mapping(place: Place, children: list[Node]) -> Mapping:
    mapping = Mapping(place, [], [])
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, Scalar):
            raise MisreadError(key.place, "a key must be plain text; put it in quotes")
        if key.text != "<<" or key.style:
            mapping.pairs.append((key, value))
            continue
        for source in value.items if isinstance(value, Sequence) else [value]:
            if not isinstance(source, Mapping):
                raise MisreadError(
                    key.place, "<< can only merge keys and values, as in `<<: *name`"
                )
            mapping.merged.append(source)
    return mapping


def _explain(error: yaml.MarkedYAMLError, text: str, start: Place) -> MisreadError:
    lines, problem, context = text.split("\n"), error.problem or "", error.context or ""
    # An unclosed bracket or quote is noticed far from where it was opened.
    unclosed = "flow" in context or "quoted" in context or "simple key" in context
    mark = (error.context_mark if unclosed else None) or error.problem_mark
    number = min(mark.line if mark else 0, len(lines) - 1)
    failed = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)

    if "\t" in re.sub(r"[^\s-].*", "", lines[failed]):
        number, advice = failed, "a tab is used to indent; YAML needs spaces"
    elif "simple key" in context:
        advice = "expected `key: value`; is the colon missing, or the space after it?"
    elif "mapping values" in problem:
        advice = "a colon is out of place: check the indent and the line above, or use quotes"
    elif unclosed:
        advice = "a bracket or quote is not closed, or a comma is missing"
    elif "block" in context:
        advice = "this line does not fit: check its indent, or put its text in quotes"
    else:
        advice = "text that starts with a symbol needs quotes"
    return MisreadError(start._replace(line=number + 1), f"broken YAML ({problem}): {advice}")
