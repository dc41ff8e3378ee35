"""The bottom line of a screen: its keys, in the same style as the battle's."""

from textual.binding import Binding

from skirmish.tui.widgets.hints import COMMANDS, Hint, HintBar


class KeyBar(HintBar):
    """Lists the bindings that are to be shown, for as many as there is room."""

    DEFAULT_CSS = """
    KeyBar { dock: bottom; height: 1; background: $panel; text-wrap: nowrap; text-overflow: clip; }
    """

    def __init__(self, *first: Hint) -> None:
        """A hint's action is here the name of its key."""
        super().__init__()
        self._first = first

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self._list())
        self._list()

    def on_resize(self) -> None:
        self._list()

    def _list(self) -> None:
        by_action: dict[str, Binding] = {}
        for _, binding, enabled, _ in self.screen.active_bindings.values():
            if binding.show and binding.description and enabled:
                by_action.setdefault(binding.action, binding)
        hints = [
            Hint(
                self.app.get_key_display(one),
                one.description[0].lower() + one.description[1:],
                one.key,
            )
            for one in by_action.values()
        ]
        self.show(self.app.size.width, [*self._first, *hints, COMMANDS._replace(action="ctrl+p")])

    async def follow(self, action: str) -> None:
        """Here it is a key, since the action may be the focused widget's."""
        self.app.simulate_key(action)
