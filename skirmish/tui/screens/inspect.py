"""Any combatant's whole sheet."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Footer, Static

from skirmish.engine.battle import Battle
from skirmish.tui.palette import paint, paint_lines
from skirmish.tui.screens.base import Dialog
from skirmish.tui.screens.dialogs import framed
from skirmish.views.card import sheet
from skirmish.views.ink import SIDE_INKS


class Inspect(Dialog[None]):
    BINDINGS = [
        Binding("right,tab", "turn(1)", "Next fighter", key_display="←→", priority=True),
        Binding("left,shift+tab", "turn(-1)", show=False, priority=True),
        Binding("i,q", "dismiss", show=False),
    ]

    def __init__(self, battle: Battle, index: int) -> None:
        super().__init__()
        self._battle, self._index = battle, index

    def compose(self) -> ComposeResult:
        with framed("", "large"):
            yield VerticalScroll(Static(id="sheet"))
        yield Footer()

    def on_mount(self) -> None:
        self.action_turn(0)

    def action_turn(self, by: int) -> None:
        battle = self._battle
        self._index = (self._index + by) % len(battle.combatants)
        who = battle.combatants[self._index]
        title = paint(
            (who.name, SIDE_INKS[who.side]), f" · {battle.encounter.sides[who.side].name}"
        )
        self.query_one(".dialog").border_title = title
        self.query_one("#sheet", Static).update(paint_lines(sheet(battle, who)))
