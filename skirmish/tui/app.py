"""The app: its content and settings, and the ways from one screen to another."""

import os
from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from textual.app import App, SystemCommand
from textual.binding import Binding
from textual.screen import Screen

from skirmish.lab.stalls import likely_stall
from skirmish.model.encounter import Encounter
from skirmish.packs.faults import Finding, PackError
from skirmish.packs.library import Library, load_library
from skirmish.play.fight import Fight
from skirmish.rules.registry import SYSTEMS
from skirmish.saves import store
from skirmish.saves.atomic import write_new
from skirmish.saves.autosave import Autosave
from skirmish.saves.crashes import report_crash
from skirmish.saves.home import Home
from skirmish.saves.journal import SaveError
from skirmish.saves.settings import Settings, load_settings, store_settings
from skirmish.tui.battle.occasion import Occasion
from skirmish.tui.battle.screen import BattleScreen
from skirmish.tui.openings import NewFight, Opening, OpenWorkbench, Replay, Resume
from skirmish.tui.palette import THEME, colour_variables, paint_lines
from skirmish.tui.screens.base import GameScreen
from skirmish.tui.screens.dialogs import Choose, Reader
from skirmish.tui.screens.menu import MainMenu
from skirmish.tui.screens.replay import ReplayScreen
from skirmish.tui.screens.setup import Setup
from skirmish.tui.screens.tuning import SettingsDialog
from skirmish.tui.workbench.lab import Lab
from skirmish.tui.workbench.screen import Workbench
from skirmish.views.ink import ink
from skirmish.views.log import transcript
from skirmish.views.verdict import stall_warning

_OWN_FAULT = 70


class SkirmishApp(App[None]):
    TITLE = "Skirmish"
    NOTIFICATION_TIMEOUT = 4
    CSS_PATH = "skirmish.tcss"

    def __init__(
        self, library: Library, home: Home, packs: Sequence[Path] = (), opening: Opening = None
    ) -> None:
        super().__init__()
        self.library, self.home = library, home
        self._packs, self._opening = packs, opening
        self.settings, self._settings_problem = load_settings(home.settings)
        self.lab = Lab()
        self.register_theme(THEME)
        self.theme = (
            self.settings.theme if self.settings.theme in self.available_themes else THEME.name
        )

    @cached_property
    def bundled(self) -> Library:
        return load_library()

    def on_unmount(self) -> None:
        self.lab.close()

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return colour_variables(self.current_theme.dark)

    def on_mount(self) -> None:
        self.theme_changed_signal.subscribe(
            self, lambda theme: self.keep_settings(replace(self.settings, theme=theme.name))
        )
        self.push_screen(MainMenu())
        if self._settings_problem:
            self.complain(self._settings_problem)
        match self._opening:
            case NewFight(encounter, seed, refereed):
                self.begin(encounter, seed, refereed)
            case Resume(save):
                self.play(save.fight, save)
            case Replay(fight):
                self.replay(fight)
            case OpenWorkbench():
                self.open_workbench()
            case None if self.library.left_out:
                self._report("These packs have faults, and were left out", self.library.left_out)

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        for binding in screen.BINDINGS:
            if (
                isinstance(binding, Binding)
                and binding.description
                and not binding.action.startswith("app.")
            ):
                key = self.get_key_display(
                    binding.with_key(binding.key.split(",")[0], binding.key_display)
                )
                yield SystemCommand(
                    binding.description, f"Key: {key}", partial(screen.run_action, binding.action)
                )
        yield SystemCommand("Help", "The keys and the rules", self.action_help)
        yield SystemCommand("Settings", "Pace, undo and theme", self.action_settings)
        yield SystemCommand("Reload packs", "Read every pack again", self.action_reload_packs)
        yield SystemCommand("Theme", "Change the colours", self.action_change_theme)
        yield SystemCommand("Quit", "The fight is saved", self.action_quit)

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print a traceback of many screens. It goes to a file instead."""
        if os.environ.get("SKIRMISH_DEBUG") or self.is_headless:
            super()._handle_exception(error)
        else:
            self.exit(return_code=_OWN_FAULT, message=ink(report_crash(error, self.home)))

    def tell(self, message: str) -> None:
        self.notify(message, markup=False)

    def complain(self, message: str) -> None:
        self.notify(message, severity="error", timeout=10, markup=False)

    def keep_settings(self, settings: Settings) -> None:
        if settings != self.settings:
            self.settings = settings
            try:
                store_settings(self.home.settings, settings)
            except OSError as error:
                self.complain(f"The settings could not be saved: {error.strerror}.")

    def begin(self, encounter: Encounter, seed: int | None = None, refereed: bool = False) -> None:
        """Starts a fight, after a warning if it is likely to stall."""
        stall = likely_stall(encounter)
        if stall is None:
            self.play(Fight.begin(encounter, seed, refereed))
            return
        remedy = stall.remedy

        def start(value: str | None) -> None:
            if value:
                self.play(Fight.begin(encounter.under(rules={remedy.name: value}), seed, refereed))

        body = [ink(stall_warning(stall)), ink(), ink(f"{remedy.name}: {remedy.explanation}")]
        options = {"true": f"Play with {remedy.name}", "false": "Play by the book"}
        self.push_screen(Choose("A long fight", body, options), start)

    def play(
        self, fight: Fight, resumed: store.Opened | None = None, occasion: Occasion | None = None
    ) -> None:
        occasion = occasion or Occasion()
        self.to_menu()
        autosave = Autosave(occasion.folder or self.home.saves, resumed)
        self.push_screen(BattleScreen(fight, autosave, occasion))

    def replay(self, fight: Fight) -> None:
        self.push_screen(ReplayScreen(fight))

    def to_menu(self) -> None:
        """Back to the main menu, or to the hub from which the fight was started."""
        while not (isinstance(self.screen, GameScreen) and self.screen.is_hub):
            self.pop_screen()

    def open_workbench(self) -> None:
        self.push_screen(Workbench())

    def open_save(self, path: Path) -> store.Opened | None:
        try:
            return store.open_save(path)
        except SaveError as error:
            self.complain(str(error))
            return None

    def resume(self, path: Path) -> None:
        if opened := self.open_save(path):
            self.play(opened.fight, opened)

    def export_log(self, fight: Fight) -> None:
        text = "".join(
            f"{line.plain.rstrip()}\n" for line in transcript(fight.history, fight.log())
        )
        stem = f"{store.file_stem(fight.battle.encounter.id)}-{fight.history.seed}"
        try:
            path = write_new(self.home.saves, stem, ".txt", text.encode())
        except OSError as error:
            self.complain(f"The log could not be written: {error.strerror}.")
        else:
            self.tell(f"The log is in {path}")

    def action_help(self) -> None:
        # Markdown is slow to import, and only help needs it.
        from skirmish.tui.screens.help import Help

        if isinstance(self.screen, BattleScreen | ReplayScreen):
            battle = self.screen.fight.battle
            self.push_screen(Help([battle.system], battle.rules))
        else:
            self.push_screen(Help(list(SYSTEMS.values()), {}))

    def action_settings(self) -> None:
        self.push_screen(SettingsDialog())

    def action_reload_packs(self) -> None:
        if self.reload_packs():
            self.tell("The packs are reloaded. A fight that has begun keeps its own content.")

    def reload_packs(self) -> bool:
        """Returns whether all of them loaded."""
        try:
            self.library = load_library(self._packs, self.home.packs)
        except PackError as error:
            self._report("Nothing was reloaded, because of these faults", error.faults)
            return False
        for screen in self.screen_stack:
            if isinstance(screen, Setup):
                screen.packs_reloaded()
        if self.library.left_out:
            self._report("These packs have faults, and were left out", self.library.left_out)
        return not self.library.left_out

    def _report(self, title: str, faults: list[Finding]) -> None:
        self.push_screen(Reader(title, paint_lines(ink(f"{fault}\n") for fault in faults)))
