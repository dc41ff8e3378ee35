"""The main menu."""

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import Footer, OptionList, Static
from textual.widgets.option_list import Option

from skirmish.saves import store
from skirmish.tui.palette import paint
from skirmish.tui.screens.base import GameScreen
from skirmish.tui.screens.saves import SavesScreen
from skirmish.tui.screens.setup import DuelSetup, EncounterSetup
from skirmish.views.ink import Ink

_LOGO = """\
▄▀▀▀▀ █  ▄▀ ▀█▀ █▀▀▀▄ █▄ ▄█ ▀█▀ ▄▀▀▀▀ █   █
 ▀▀▀▄ █▀▀▄   █  █▀▀█  █ ▀ █  █   ▀▀▀▄ █▀▀▀█
▀▀▀▀  ▀   ▀ ▀▀▀ ▀   ▀ ▀   ▀ ▀▀▀ ▀▀▀▀  ▀   ▀"""
_SWORD = "●══╬━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━━╸"
_ENTRIES = {
    "solo": ("s", "Solo", "You against the computer"),
    "hot_seat": ("h", "Hot-seat", "Two players at one keyboard"),
    "duel": ("d", "Duel", "Any two fighters, one against one"),
    "workbench": ("w", "Workbench", "Build, test and print an encounter"),
    "table": ("a", "At table", "Referee a fight, with real dice"),
    "continue": ("c", "Continue", "No unfinished fight"),
    "saves": ("v", "Saves", "Resume, replay, rename or delete"),
    "settings": ("t", "Settings", "Pace, undo and theme"),
    "help": ("?", "Help", "The keys, and all the rules"),
    "quit": ("q", "Quit", ""),
}


class MainMenu(GameScreen[None]):
    BINDINGS = [
        *[Binding(key, f"enter('{name}')", show=False) for name, (key, _, _) in _ENTRIES.items()],
        Binding("ctrl+r", "app.reload_packs", "Reload packs"),
    ]
    is_hub = True
    _latest: store.Listed | None = None

    def compose(self) -> ComposeResult:
        with Vertical(id="front"):
            yield Static(paint((_LOGO, Ink.HEADING), "\n", (_SWORD, Ink.MEDIUM)), id="logo")
            yield Static(
                paint(("One fight. Four rule systems. Exact odds.", Ink.MUTED)), id="motto"
            )
            yield OptionList()
        yield Footer()

    def on_screen_resume(self) -> None:
        saves = map(store.describe, store.save_files(self.game.home.saves))
        self._latest = next(
            (one for one in saves if one.summary and not one.summary.finished), None
        )
        menu, options = self.query_one(OptionList), []
        for name, (key, label, about) in _ENTRIES.items():
            if name == "continue" and self._latest and (summary := self._latest.summary):
                about = f"{summary.title}, round {summary.round}"
            prompt = paint((f" {key} ", Ink.KEY), (f"{label:<10}", Ink.STRONG), (about, Ink.MUTED))
            options.append(Option(prompt, name, disabled=name == "continue" and not self._latest))
        place = menu.highlighted or 0
        menu.set_options(options)
        menu.highlighted = place

    @on(OptionList.OptionSelected)
    def _selected(self, event: OptionList.OptionSelected) -> None:
        self.action_enter(event.option.id or "")

    def action_enter(self, name: str) -> None:
        match name:
            case "solo" | "hot_seat":
                self.app.push_screen(EncounterSetup(players=1 if name == "solo" else 2))
            case "table":
                self.app.push_screen(EncounterSetup(players=4, refereed=True))
            case "workbench":
                self.game.open_workbench()
            case "duel":
                self.app.push_screen(DuelSetup())
            case "continue" if self._latest:
                self.game.resume(self._latest.path)
            case "saves":
                self.app.push_screen(SavesScreen())
            case "settings":
                self.game.action_settings()
            case "help":
                self.game.action_help()
            case "quit":
                self.app.exit()
