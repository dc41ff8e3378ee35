"""The battle screen: it runs the fight, saves it, and hands input to the current mode."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import TypeVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.timer import Timer
from textual.widgets import OptionList

from skirmish.engine.battle import Phase
from skirmish.engine.deeds import Action
from skirmish.engine.events import Event
from skirmish.play.fight import Awaiting, Fight
from skirmish.play.habits import Routine
from skirmish.saves.autosave import Autosave
from skirmish.tui.battle import dialogs, panels
from skirmish.tui.battle.deciding import answering
from skirmish.tui.battle.menus import ActionMenu
from skirmish.tui.battle.mode import Director, Mode
from skirmish.tui.battle.occasion import Occasion
from skirmish.tui.battle.reckoner import Reckoner
from skirmish.tui.battle.refereeing import RefereeMenu
from skirmish.tui.battle.runner import Runner
from skirmish.tui.battle.stage import LOG_TAIL, Stage
from skirmish.tui.battle.waiting import Over, Watch
from skirmish.tui.screens.base import GameScreen
from skirmish.tui.screens.dialogs import AskText, Choose
from skirmish.tui.screens.inspect import Inspect
from skirmish.tui.widgets.hints import Hint
from skirmish.tui.widgets.keys import run_in_order
from skirmish.views.ink import Ink, ink

T = TypeVar("T")


_BINDINGS = [
    Binding("up", "steer(0, -1)"),
    Binding("down", "steer(0, 1)"),
    Binding("left", "steer(-1, 0)"),
    Binding("right", "steer(1, 0)"),
    Binding("tab", "cycle(1)"),
    Binding("shift+tab", "cycle(-1)"),
    Binding("enter", "confirm"),
    Binding("escape,backspace", "back"),
    Binding("full_stop", "repeat", "Repeat the last turn"),
    Binding("f", "repeat(True)", "Fight on until something changes"),
    Binding("u,ctrl+z", "undo", "Undo"),
    Binding("i", "inspect", "Inspect a fighter"),
    Binding("o", "orders", "Standing orders"),
    Binding("g", "referee", "Referee: edit or rewind the fight"),
    Binding("l", "log", "Read the whole log"),
    Binding("question_mark", "app.help", "Help"),
    Binding("ctrl+e", "export", "Export the log"),
    Binding("q", "leave", "Leave for the main menu"),
]
_MODES: dict[Awaiting, Callable[[Director], Mode]] = {
    Awaiting.ACTION: ActionMenu,
    Awaiting.ANSWER: answering,
    Awaiting.NOTHING: Over,
}


class BattleScreen(GameScreen[None]):
    BINDINGS = [*_BINDINGS]

    def __init__(self, fight: Fight, autosave: Autosave, occasion: Occasion) -> None:
        super().__init__()
        self.fight, self._autosave, self.occasion = fight, autosave, occasion
        self.mode: Mode = Watch(self, "")
        self._stage, self._runner = Stage(), Runner(fight)
        self._reckoner = Reckoner(self, self._draw)
        self._timer: Timer | None = None
        self._unsaved = False
        self._log_tail: list[Event] = []

    def compose(self) -> ComposeResult:
        yield self._stage

    def on_mount(self) -> None:
        if self.fight.restarted:
            self.game.tell(
                "The rules have changed since this was saved, so the open action starts again."
            )
        self.chosen()
        if self.fight.battle.refereed and self.fight.battle.phase is Phase.OPENING:
            RefereeMenu(self.game, self).choose_dice(suggested=(0,))

    # What the modes ask for

    def switch(self, mode: Mode) -> None:
        self.mode = mode
        self._draw()

    def act(self, *actions: Action) -> None:
        self._runner.act(*actions)
        self.chosen()

    def chosen(self) -> None:
        self._save()
        self._reckoner.forget()
        self._log_tail = self.fight.log(LOG_TAIL)
        if self._runner.has_more():
            doing = "Fighting on" if self._runner.routine else "The fight goes on"
            self.mode = Watch(self, "Paused: esc goes on" if self._runner.paused else doing)
        else:
            self.mode = _MODES[self.fight.awaiting](self)
        self._draw()
        self._schedule()

    def work_out(self, key: Hashable, odds: Callable[[], T]) -> T | None:
        return self._reckoner.work_out(key, odds)

    def ask_text(self, title: str, then: Callable[[str], None]) -> None:
        self.app.push_screen(AskText(title), lambda text: then(text) if text else None)

    def ask_if_sure(self, question: str, then: Callable[[], None]) -> None:
        dialog = Choose(question, [], {"no": "No", "yes": "Yes"})
        self.app.push_screen(dialog, lambda answer: then() if answer == "yes" else None)

    # Time, the disk and the stage

    def _schedule(self) -> None:
        if self._timer:
            self._timer.stop()
        unseen_result = isinstance(self.mode, Over) and not self.mode.result_seen
        if unseen_result or (isinstance(self.mode, Watch) and not self._runner.paused):
            self._timer = self.set_timer(self._runner.dwell(self.game.settings.pace), self._go_on)

    def _go_on(self) -> None:
        if not self.is_active or self._stage.cramped:
            return
        if isinstance(self.mode, Watch):
            self._runner.go_on(self.game.settings.pace)
            self.chosen()
        elif isinstance(self.mode, Over):
            self.action_confirm()

    def on_screen_resume(self) -> None:
        self._schedule()

    def on_resize(self) -> None:
        self._schedule()

    def _save(self) -> None:
        try:
            self._autosave.save(self.fight.history)
        except OSError as error:
            if not self._unsaved:
                cause = error.strerror or "the folder is locked"
                self.game.complain(
                    f"The fight could not be saved: {cause}. The last good save is kept."
                )
            self._unsaved = True
        else:
            self._unsaved = False

    def _draw(self) -> None:
        state = ("NOT SAVED", Ink.GRAVE) if self._unsaved else ("saved", Ink.MUTED)
        note = ink((f"seed {self.fight.history.seed} · ", Ink.MUTED), state)
        scene = self.mode.scene()
        if self.fight.battle.refereed:
            scene = replace(scene, hints=[Hint("g", "referee", "referee"), *scene.hints])
        self._stage.show(scene, self._log_tail, note)

    # Input

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Nothing is chosen blind, behind the notice that the window is too small."""
        return action == "leave" or not self._stage.cramped

    async def on_key(self, event: events.Key) -> None:
        if not self.is_active:
            return  # it was typed before the dialog that the last key opened
        key = "␣" if event.key == "space" else (event.character or "").lower()
        if event.is_printable and not self._stage.cramped and self.mode.press(key):
            self._draw()
            event.stop()
        else:
            await run_in_order(self, event, _BINDINGS)

    def action_press(self, key: str) -> None:
        self.mode.press(key)
        self._draw()

    def action_steer(self, across: int, down: int) -> None:
        self.mode.steer(across, down)
        self._draw()

    def action_cycle(self, by: int) -> None:
        if isinstance(self.mode, Watch):
            self._runner.skipping, self._runner.paused = True, False
            self._schedule()
        else:
            self.mode.cycle(by)
            self._draw()

    def action_confirm(self) -> None:
        if isinstance(self.mode, Over):
            self.mode.result_seen = True
            dialogs.show_result(self.game, self.fight, self.occasion)
        else:
            self.mode.confirm()
            self._draw()

    def action_back(self) -> None:
        runner = self._runner
        if isinstance(self.mode, Watch):
            runner.paused = not runner.paused and runner.routine is None
            runner.routine, runner.skipping = None, False
            self.chosen()
        else:
            self.mode.back()
            self._draw()

    def action_repeat(self, fight_on: bool = False) -> None:
        if isinstance(self.mode, Watch) or self.fight.awaiting is not Awaiting.ACTION:
            return
        routine = Routine(self.fight.history, fight_on)
        if routine.next_action():
            self._runner.routine = routine
            self._runner.go_on(self.game.settings.pace)
            self.chosen()
        else:
            needed = "an attack from last turn" if fight_on else "a last turn"
            self.game.tell(f"{self.fight.battle.actor.name} needs {needed} that can be made again.")

    def action_undo(self) -> None:
        self._runner.routine = None
        dialogs.undo(self.game, self.fight, then=self.chosen)

    def action_orders(self) -> None:
        dialogs.give_orders(self.game, self.fight, then=self.chosen)

    def action_referee(self) -> None:
        if self.fight.battle.refereed:
            RefereeMenu(self.game, self).open()
        else:
            self.game.tell("Only a fight begun with At table, in the main menu, has a referee.")

    def action_inspect(self, index: int | None = None) -> None:
        shown = self.mode.scene().focus.subject.index
        self.app.push_screen(Inspect(self.fight.battle, shown if index is None else index))

    @on(panels.LogClicked)
    def action_log(self) -> None:
        if self.is_active:
            dialogs.show_log(self.game, self.fight)

    def action_export(self) -> None:
        self.game.export_log(self.fight)

    def action_leave(self) -> None:
        self._save()
        if self._unsaved:
            self.ask_if_sure("The fight is not saved. Leave it anyway?", self.game.to_menu)
        else:
            self.game.to_menu()

    @on(OptionList.OptionSelected)
    def _item_clicked(self, event: OptionList.OptionSelected) -> None:
        self.mode.pick_item(event.option_index)
        self._draw()

    def on_column_clicked(self, event: panels.ColumnClicked) -> None:
        self.mode.pick_column(event.column)

    def on_square_hovered(self, event: panels.SquareHovered) -> None:
        self.mode.point_at(event.square)
        self._draw()

    def on_square_clicked(self, event: panels.SquareClicked) -> None:
        if self.mode.click(event.square):
            self._draw()
            return
        there = [one for one in self.fight.battle.combatants if one.square == event.square]
        if there:
            self.action_inspect(max(there, key=lambda one: one.is_in).index)

    def on_fighter_clicked(self, event: panels.FighterClicked) -> None:
        self.action_inspect(event.index)
