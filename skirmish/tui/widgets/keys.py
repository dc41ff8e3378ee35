"""Keys that must keep their order."""

from textual import events
from textual.binding import Binding
from textual.widget import Widget


async def run_in_order(widget: Widget, event: events.Key, bindings: list[Binding]) -> None:
    """Textual runs a bound action only once its key has bubbled up to the app, by when a later
    key that the widget handles itself may have overtaken it."""
    for binding in bindings:
        if event.key in binding.key.split(","):
            event.stop()
            await widget.run_action(binding.action)
