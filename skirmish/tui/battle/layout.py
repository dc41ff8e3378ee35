"""Where each panel goes, in a window of any size."""

from typing import NamedTuple

from textual.geometry import Region, Size

SMALLEST = Size(80, 24)
_ROOMY = Size(116, 30)
_SHORT_CARD, _TALL_CARD, _CARD_WIDTH = 10, 14, 42
_MENU, _TRAY = Size(18, 9), Size(22, 5)
_SHORTEST_LOG, _SQUEEZED_LOG = 7, 5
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
    coach: Region | None = None
    notes: Region | None = None


class Asides(NamedTuple):
    """The rows that are asked for above the log."""

    coach: int = 0
    notes: int = 0
    more_notes: int = 0  # if the log can spare them


def is_roomy(size: Size) -> bool:
    return size.width >= _ROOMY.width and size.height >= _ROOMY.height


def prompt_width(size: Size) -> int:
    return size.width - _TRAY.width * is_roomy(size)


def log_width(size: Size) -> int:
    if is_roomy(size):
        return size.width - max(2 * _CARD_WIDTH, size.width * 2 // 3)
    return size.width - _CARD_WIDTH - (size.width - SMALLEST.width) // 4


def lay_out(size: Size, map_size: Size, prompt_rows: int, asides: Asides) -> Layout:
    """The top row is left for the status line, and the bottom one for the keys."""
    rest, roomy = Region(0, 1, size.width, size.height - 2), is_roomy(size)
    frame = _FRAME if roomy else 1
    coach, notes = (rows and rows + frame for rows in (asides.coach, asides.notes))
    if roomy:
        foot = max(_TRAY.height + 1, prompt_rows + _FRAME)
        layout = _roomy(*rest.split_horizontal(-foot), log_width(size))
    else:
        body, prompt = rest.split_horizontal(-(max(2, prompt_rows) + 1))
        below = max(_SHORTEST_LOG, _SQUEEZED_LOG + coach + notes)
        field = max(_FRAME + 3, min(map_size.height + _FRAME, body.height - below))
        layout = _compact(body, prompt, log_width(size), field)
    spare = layout.log.height - coach - notes - max(_SQUEEZED_LOG + 1, layout.log.height // 2)
    notes += max(0, min(asides.more_notes, spare))
    notes_at, rest = layout.log.split_horizontal(min(notes, layout.log.height - coach - 3))
    coach_at, log = rest.split_horizontal(coach)
    return layout._replace(
        log=log, coach=coach_at if coach else None, notes=notes_at if notes else None
    )


def _compact(body: Region, prompt: Region, left_width: int, field_height: int) -> Layout:
    left, right = body.split_vertical(left_width)
    top, card = right.split_horizontal(-(_TALL_CARD if body.height >= 26 else _SHORT_CARD))
    initiative, menu = top.split_vertical(-_MENU.width)
    field, log = left.split_horizontal(field_height)
    return Layout(initiative, field, log, menu, card, prompt)


def _roomy(body: Region, foot: Region, right_width: int) -> Layout:
    main, log = body.split_vertical(-right_width)
    top, cards = main.split_horizontal(-(_TALL_CARD if body.height >= 31 else _SHORT_CARD))
    column, field = top.split_vertical(26 if main.width < 100 else 30)
    initiative, menu = column.split_horizontal(-_MENU.height)
    card, second_card = cards.split_vertical(cards.width // 2)
    prompt, tray = foot.split_vertical(-_TRAY.width)
    return Layout(initiative, field, log, menu, card, prompt, second_card, tray)
