"""The list of saved fights."""

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from skirmish.saves import store
from skirmish.saves.journal import SaveError
from skirmish.tui.palette import paint
from skirmish.tui.screens.base import Page
from skirmish.tui.screens.dialogs import AskText, Choose
from skirmish.tui.widgets.keybar import KeyBar
from skirmish.views.ink import Ink, fitted, ink

_NAME_WIDTH = 52


class SavesScreen(Page):
    BINDINGS = [
        Binding("f,c", "resume", "Resume", key_display="⏎"),
        Binding("p", "replay", "Replay"),
        Binding("n", "rename", "Rename"),
        Binding("ctrl+e,x", "export", "Export log"),
        Binding("d,delete", "delete", "Delete"),
        Binding("question_mark", "app.help", "Help"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._saves: list[store.Listed] = []

    def compose(self) -> ComposeResult:
        yield OptionList(classes="panel")
        yield KeyBar()

    def on_screen_resume(self) -> None:
        self._saves = [store.describe(path) for path in store.save_files(self.game.home.saves)]
        menu = self.query_one(OptionList)
        menu.border_title, place = "Saves", menu.highlighted or 0
        nothing = Option(
            paint(("No saves yet. Every fight saves itself as it is played.", Ink.MUTED)),
            disabled=True,
        )
        menu.set_options([_row(save) for save in self._saves] or [nothing])
        menu.highlighted = min(place, len(self._saves) - 1) if self._saves else None

    @property
    def _current(self) -> store.Listed | None:
        place = self.query_one(OptionList).highlighted
        return self._saves[place] if place is not None and self._saves else None

    @on(OptionList.OptionSelected)
    def action_resume(self) -> None:
        if save := self._current:
            self.game.resume(save.path)

    def action_replay(self) -> None:
        if (save := self._current) and (opened := self.game.open_save(save.path)):
            self.game.replay(opened.fight)

    def action_export(self) -> None:
        if (save := self._current) and (opened := self.game.open_save(save.path)):
            self.game.export_log(opened.fight)

    def action_rename(self) -> None:
        def rename(name: str | None) -> None:
            try:
                if name and save:
                    store.rename(save.path, name)
            except SaveError as error:
                self.game.complain(error.cause)
            self.on_screen_resume()

        if save := self._current:
            self.app.push_screen(AskText("A new name", save.path.stem), rename)

    def action_delete(self) -> None:
        def delete(answer: str | None) -> None:
            try:
                if answer == "delete" and save:
                    save.path.unlink(missing_ok=True)
            except OSError as error:
                self.game.complain(f"It cannot be deleted: {error.strerror}")
            self.on_screen_resume()

        if save := self._current:
            options = {"keep": "Keep it", "delete": "Delete it for good"}
            self.app.push_screen(
                Choose("Delete this save?", [ink(save.path.stem)], options), delete
            )


def _row(save: store.Listed) -> Option:
    summary = save.summary
    about = (
        (
            f"{summary.title} · {summary.ruleset} · round {summary.round} · {summary.standing}",
            Ink.MUTED,
        )
        if summary
        else (save.problem, Ink.BAD)
    )
    name = fitted(ink((save.path.stem, Ink.STRONG)), _NAME_WIDTH)
    return Option(paint(name, f"  {save.modified:%Y-%m-%d %H:%M}\n  ", about))
