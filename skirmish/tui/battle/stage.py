"""All the panels together, showing one scene."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Region, Size
from textual.widget import Widget
from textual.widgets import Static

from skirmish.engine.battle import Phase
from skirmish.engine.combatant import Combatant
from skirmish.engine.events import Event
from skirmish.tui.battle import panels
from skirmish.tui.battle.layout import SMALLEST, Layout, is_roomy, lay_out, prompt_width
from skirmish.tui.battle.panels import put
from skirmish.tui.battle.scene import Scene
from skirmish.tui.palette import paint
from skirmish.tui.widgets.hints import HintBar
from skirmish.views.field import Marks
from skirmish.views.ink import SIDE_INKS, Ink, Piece, fitted, ink

LOG_TAIL = 70  # enough events to fill the tallest log


class Stage(Widget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Scene, Sequence[Event], Piece] | None = None
        self._status, self._hints, self._cramped = (
            Static(id="status"),
            HintBar(),
            Static(id="cramped"),
        )
        self._initiative, self._field = panels.InitiativePanel(), panels.FieldPanel()
        self._cards = panels.CardPanel(), panels.CardPanel()
        self._log, self._tray = panels.LogPanel(), panels.TrayPanel()
        self._menu, self._prompt = panels.MenuPanel(), panels.PromptPanel()

    def compose(self) -> ComposeResult:
        yield from (self._status, self._initiative, self._field, *self._cards, self._log)
        yield from (self._menu, self._tray, self._prompt, self._hints, self._cramped)

    @property
    def cramped(self) -> bool:
        return self.app.size.width < SMALLEST.width or self.app.size.height < SMALLEST.height

    def on_resize(self) -> None:
        if self._shown:
            self.show(*self._shown)

    def show(self, scene: Scene, log: Sequence[Event], note: Piece) -> None:
        self._shown, size = (scene, log, note), self.app.size
        put(self._cramped, size.region if self.cramped else None)
        if self.cramped:
            needed = (
                f"The fight needs {SMALLEST.width} x {SMALLEST.height}, "
                f"and this window is {size.width} x {size.height}."
            )
            self._cramped.update(paint(needed, ("\nMake it larger: nothing is lost.", Ink.MUTED)))
            return
        battle, roomy = scene.battle, is_roomy(size)
        rows = self._prompt.rows(prompt_width(size) - 2 * roomy, scene.prompt)[: size.height // 4]
        layout = lay_out(size, Size(battle.ground.width, battle.ground.height), len(rows))
        put(self._prompt, layout.prompt)
        self._prompt.show(scene.prompt, rows, framed=roomy)

        lead = battle.actor if battle.phase is Phase.TURNS else scene.focus.subject
        column = (
            layout.initiative if scene.menu or not roomy else layout.initiative.union(layout.menu)
        )
        self._initiative.show(put(self._initiative, column), battle, lead)
        self._log.show(put(self._log, layout.log), log)
        self._show_field(scene, layout)
        self._show_cards(scene, layout)
        self._show_menu_and_dice(scene, layout, log)
        put(self._status, Region(0, 0, size.width, 1))
        put(self._hints, Region(0, size.height - 1, size.width, 1))
        self._status.update(_status(scene, ink(note), size.width), layout=False)
        self._hints.show(size.width, scene.hints)

    def _show_field(self, scene: Scene, layout: Layout) -> None:
        subject = scene.focus.subject
        marks = scene.marks or Marks(actor=(scene.chooser or scene.focus.other or subject).square)
        follow = next(
            (one for one in (marks.cursor, marks.actor) if one is not None and one >= 0), None
        )
        self._field.show(put(self._field, layout.field), scene.battle, marks, follow)

    def _show_cards(self, scene: Scene, layout: Layout) -> None:
        """With two cards, each fighter keeps to his own half, so that the eye need not hunt."""
        battle, (subject, other, lands) = scene.battle, scene.focus
        cards = [(subject, lands)]
        if layout.second_card and (other := other or _nearest_enemy(scene)):
            cards = sorted([(subject, lands), (other, None)], key=lambda card: card[0].side)
        put(self._cards[1], layout.second_card if len(cards) > 1 else None)
        for panel, region, (who, odds) in zip(
            self._cards, (layout.card, layout.second_card), cards, strict=False
        ):
            panel.show(put(panel, region), battle, who, odds)

    def _show_menu_and_dice(self, scene: Scene, layout: Layout, log: Sequence[Event]) -> None:
        tray = layout.tray or (None if scene.menu else layout.menu)
        room = put(self._menu, layout.menu if scene.menu else None)
        if scene.menu:
            self._menu.show(room, scene.menu)
        if room := put(self._tray, tray):
            self._tray.show(room, log)


def _nearest_enemy(scene: Scene) -> Combatant | None:
    battle, subject = scene.battle, scene.focus.subject
    others = [one for one in battle.combatants if one.side != subject.side]
    return min(
        others,
        key=lambda one: (not one.is_in, battle.ground.distance(one.square, subject.square)),
        default=None,
    )


def _status(scene: Scene, note: Text, width: int) -> Content:
    battle, dot = scene.battle, (" · ", Ink.FAINT)
    left = ink(
        " ",
        (f"Round {battle.round}" if battle.round else "The opening", Ink.HEADING),
        dot,
        battle.system.name,
    )
    if who := scene.chooser:
        left.append(
            ink(dot, (battle.encounter.sides[who.side].name, SIDE_INKS[who.side]), " to choose")
        )
    return paint(fitted(left, width - note.cell_len - 1), note)
