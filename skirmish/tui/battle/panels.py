"""The panels of the battle screen. Each draws what it is given, and reports clicks."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from operator import is_

from rich.text import Text
from textual import events
from textual.content import Content
from textual.geometry import Offset, Region, Size
from textual.message import Message
from textual.widget import Widget
from textual.widgets import OptionList, Static

from skirmish.engine.battle import Battle
from skirmish.engine.combatant import Combatant
from skirmish.engine.events import Event
from skirmish.engine.ground import Ground
from skirmish.tui.battle.scene import Menu, Prompt
from skirmish.tui.palette import paint, paint_lines, wrapped
from skirmish.views import dice, field, order
from skirmish.views.actions import refusal_within
from skirmish.views.card import card, conditions
from skirmish.views.ink import SIDE_INKS, Ink, Piece, fitted, ink
from skirmish.views.log import indent, sentence
from skirmish.views.names import named

_NEWLINE = Content("\n")


@dataclass
class SquareClicked(Message):
    square: int


@dataclass
class SquareHovered(Message):
    square: int


@dataclass
class FighterClicked(Message):
    index: int


@dataclass
class ColumnClicked(Message):
    column: int


class LogClicked(Message):
    pass


def put(widget: Widget, region: Region | None) -> Size:
    """Places a panel, or hides it, and returns the room inside its frame."""
    widget.display = region is not None
    if region is None:
        return Size(0, 0)
    widget.styles.offset = region.offset
    widget.styles.width, widget.styles.height = region.size
    return Size(region.width - 2, region.height - 2)


class Panel(Static):
    DEFAULT_CLASSES = "panel"
    ALLOW_SELECT = False

    _room: Size | None = None
    _sources: tuple[object, ...] = ()
    _frame: tuple[Piece, Piece, int | None] | None = None

    def is_current(self, room: Size, *sources: object) -> bool:
        """Whether it already shows these very things, none of which is ever changed in place."""
        current = room == self._room and all(map(is_, self._sources, sources))
        self._room, self._sources = room, sources
        return current

    def draw(
        self, content: Content, title: Piece, subtitle: Piece = "", side: int | None = None
    ) -> None:
        if self._frame != (title, subtitle, side):
            self._frame = title, subtitle, side
            self.border_title, self.border_subtitle = paint(title), paint(subtitle)
            for number in range(len(SIDE_INKS)):
                self.set_class(side == number, f"side-{number + 1}")
        self.update(content.simplify(), layout=False)


class InitiativePanel(Panel):
    _shown: Sequence[order.Place] = ()

    def show(self, room: Size, battle: Battle, follow: Combatant) -> None:
        if self.is_current(room, battle, follow):
            return
        self._shown = order.initiative(battle, *room, follow)
        hidden = len(battle.combatants) - len(self._shown)
        note = f"{hidden} more" if hidden else "ties alternate" * order.has_ties(battle)
        self.draw(paint_lines(place.text for place in self._shown), "Initiative", note)

    def on_click(self, event: events.Click) -> None:
        if (spot := event.get_content_offset(self)) and spot.y < len(self._shown):
            self.post_message(FighterClicked(self._shown[spot.y].who.index))


class FieldPanel(Panel):
    _view: field.Window | None = None
    _ground: Ground | None = None
    _corner = Offset()
    _hovered: int | None = None

    def show(self, room: Size, battle: Battle, marks: field.Marks, follow: int | None) -> None:
        self._ground = battle.ground
        self._view = view = field.window(battle.ground, *room, follow, self._view)
        self._corner = Offset(
            (room.width - view.columns * view.wide) // 2, (room.height - view.rows * view.tall) // 2
        )
        rows = [ink(" " * self._corner.x, row) for row in field.field(battle, view, marks)]
        title = f"{battle.encounter.name} {field.beyond(battle.ground, view)}".strip()
        legend = "  ".join(field.legend(battle))
        while len(legend) + 4 > room.width:
            legend = legend.rpartition("  ")[0]
        waiting = (
            ink(("melee to come ", Ink.WARNING), order.pending(battle))
            if battle.declared
            else legend
        )
        self.draw(paint_lines([*[Text()] * self._corner.y, *rows]), title, waiting)

    def square_under(self, event: events.MouseEvent) -> int | None:
        spot = event.get_content_offset(self)
        if spot is None or self._view is None or self._ground is None:
            return None
        return self._view.square_at(self._ground, *(spot - self._corner))

    def on_click(self, event: events.Click) -> None:
        if (square := self.square_under(event)) is not None:
            self.post_message(SquareClicked(square))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        before, self._hovered = self._hovered, self.square_under(event)
        if self._hovered is not None and self._hovered != before:
            self.post_message(SquareHovered(self._hovered))


class CardPanel(Panel):
    _index = 0

    def show(
        self, room: Size, battle: Battle, who: Combatant, lands: dict[int, Fraction] | None
    ) -> None:
        if self.is_current(room, battle, who, lands):
            return
        self._index = who.index
        title = ink(named(who), ": where it lands" if lands else "")
        status = ", ".join(conditions(battle, who)), Ink.WARNING
        self.draw(paint_lines(card(battle, who, *room, lands)), title, status, who.side)

    def on_click(self) -> None:
        self.post_message(FighterClicked(self._index))


class LogPanel(Panel):
    def show(self, room: Size, log: Sequence[Event]) -> None:
        if self.is_current(room, log):
            return
        rows: list[Content] = []
        for event in reversed(log):
            rows[:0] = wrapped(sentence(event), room.width, indent(event) // 2, hang=1)
            if len(rows) >= room.height:
                break
        self.draw(_NEWLINE.join(rows[-room.height :]), "Log")

    def on_click(self) -> None:
        self.post_message(LogClicked())

    def on_mouse_scroll_up(self) -> None:
        self.post_message(LogClicked())


class NotesPanel(Panel):
    def show(self, title: str, rows: list[Content], framed: bool) -> None:
        self.set_class(not framed, "open")
        self.draw(_NEWLINE.join(rows), title if framed else f" {title} ")


class CoachPanel(NotesPanel):
    pass


class TrayPanel(Panel):
    def show(self, room: Size, log: Sequence[Event]) -> None:
        if self.is_current(room, log):
            return
        rows = dice.tray(dice.latest_throw(log), room.width)
        left = (room.width - max((row.cell_len for row in rows), default=0)) // 2
        above = [Text()] * ((room.height - len(rows)) // 2)
        self.draw(paint_lines([*above, *[ink(" " * left, row) for row in rows]]), "Dice")


class PromptPanel(Panel):
    _column_width = 1

    def rows(self, width: int, prompt: Prompt) -> list[Content]:
        """The columns side by side, with a rule between them."""
        count = len(prompt.columns)
        self._column_width = each = (width - 1) // count
        room = each - 1 if count == 1 else each - 3
        columns = [
            [row for line in column for row in wrapped(line, room)] for column in prompt.columns
        ]
        rows = []
        for number in range(max(map(len, columns))):
            cells = [
                (column[number] if number < len(column) else Content()).truncate(room, pad=True)
                for column in columns
            ]
            if number == 0 and prompt.highlighted is not None:
                cells[prompt.highlighted] = cells[prompt.highlighted].stylize("reverse")
            rows.append(paint((" │ ", Ink.FAINT)).join(cells).pad_left(1))
        return rows

    def show(self, prompt: Prompt, rows: list[Content], framed: bool) -> None:
        # Without its sides and foot, the frame leaves no gap around the title and no footnote.
        title = prompt.title if framed else ink(" ", prompt.title, " ")
        if not framed and prompt.footnote:
            title.append(f"· {prompt.footnote} ", Ink.MUTED)
        self.set_class(not framed, "open")
        self.draw(_NEWLINE.join(rows), title, prompt.footnote, prompt.side)

    def on_click(self, event: events.Click) -> None:
        if spot := event.get_content_offset(self):
            self.post_message(ColumnClicked(spot.x // self._column_width))


class MenuPanel(OptionList, can_focus=False):
    """The screen moves its highlight, since the arrow keys also steer on the map."""

    DEFAULT_CLASSES = "panel"
    _drawn: object = None

    def show(self, room: Size, menu: Menu) -> None:
        self.border_title = paint(menu.title)
        # A third line of odds takes a row from the menu, which gives up its frame and not an item.
        self.set_class(room.height < len(menu.items), "open")
        if self._drawn != (menu.items, room):
            self._drawn, rows = (menu.items, room), []
            for key, label, refusal, note in menu.items:
                usable = refusal is None
                row = ink(
                    (f"{key} ", Ink.KEY if usable else Ink.FAINT),
                    (label, Ink.PLAIN if usable else Ink.FAINT),
                )
                spare = room.width - row.cell_len - 1
                aside = refusal_within(refusal, spare) if refusal else note
                aside_ink = Ink.MUTED if usable else Ink.FAINT
                rows.append(paint(fitted(row, room.width - len(aside)), (aside, aside_ink)))
            self.set_options(rows)
        self.highlighted = menu.highlighted
