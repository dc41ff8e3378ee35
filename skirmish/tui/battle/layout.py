"""Where each panel goes, in a window of any size."""

from typing import NamedTuple

from textual.geometry import Region, Size

SMALLEST = Size(80, 24)
_ROOMY = Size(116, 30)
_SHORT_CARD, _TALL_CARD, _CARD_WIDTH = 10, 14, 42
_MENU, _TRAY = Size(18, 9), Size(22, 5)
_SHORTEST_LOG = 7
_FRAME = 2


class Layout(NamedTuple):
    initiative: Region
    field: Region
    log: Region
    menu: Region
    card: Region
    prompt: Region
    second_card: Region | None = None
    tray: Region | None = None


def is_roomy(size: Size) -> bool:
    return size.width >= _ROOMY.width and size.height >= _ROOMY.height


def prompt_width(size: Size) -> int:
    return size.width - _TRAY.width * is_roomy(size)


def lay_out(size: Size, map_size: Size, prompt_rows: int) -> Layout:
    """The top row is left for the status line, and the bottom one for the keys."""
    rest = Region(0, 1, size.width, size.height - 2)
    if is_roomy(size):
        return _roomy(*rest.split_horizontal(-max(_TRAY.height + 1, prompt_rows + _FRAME)))
    return _compact(*rest.split_horizontal(-(max(2, prompt_rows) + 1)), map_size)


def _compact(body: Region, prompt: Region, map_size: Size) -> Layout:
    left, right = body.split_vertical(-(_CARD_WIDTH + (body.width - SMALLEST.width) // 4))
    top, card = right.split_horizontal(-(_TALL_CARD if body.height >= 26 else _SHORT_CARD))
    initiative, menu = top.split_vertical(-_MENU.width)
    field, log = left.split_horizontal(min(map_size.height + _FRAME, left.height - _SHORTEST_LOG))
    return Layout(initiative, field, log, menu, card, prompt)


def _roomy(body: Region, foot: Region) -> Layout:
    main, log = body.split_vertical(max(2 * _CARD_WIDTH, body.width * 2 // 3))
    top, cards = main.split_horizontal(-(_TALL_CARD if body.height >= 31 else _SHORT_CARD))
    column, field = top.split_vertical(26 if main.width < 100 else 30)
    initiative, menu = column.split_horizontal(-_MENU.height)
    card, second_card = cards.split_vertical(cards.width // 2)
    prompt, tray = foot.split_vertical(-_TRAY.width)
    return Layout(initiative, field, log, menu, card, prompt, second_card, tray)
