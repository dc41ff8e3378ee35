"""The workbench's keys, in the groups in which it lists them."""

from textual.binding import Binding

from skirmish.tui.widgets.hints import Hint
from skirmish.tui.workbench.canvas import BRUSHES

ROSTER_KEYS = [
    Binding("a", "add", "add"),
    Binding("n", "create", "new fighter"),
    Binding("e", "edit", "edit"),
    Binding("plus,equals_sign", "count(1)", "more", key_display="+"),
    Binding("minus", "count(-1)", "fewer", key_display="-"),
    Binding("greater_than_sign", "delay(1)", "later", key_display=">"),
    Binding("less_than_sign", "delay(-1)", "sooner", key_display="<"),
    Binding("d,delete", "delete", "delete"),
    Binding("g", "goal", "goal"),
    Binding("S", "add_side", "new side"),
    Binding("m", "paint", "paint map"),
    Binding("r", "terms", "rules"),
    Binding("N", "rename", "name"),
    Binding("f", "read_forecast", "forecast"),
    Binding("t", "play(True)", "at table"),
    Binding("question_mark", "app.help", "help", key_display="?"),
]
BENCH_KEYS = [
    Binding("p", "play", "play"),
    Binding("s,ctrl+s", "save", "save"),
    Binding("u,ctrl+z", "undo", "undo"),
    Binding("o", "open", "open"),
    Binding("b", "balance", "balance"),
    Binding("c", "compare", "compare"),
    Binding("w", "watch", "watch"),
    Binding("h", "handout", "handout"),
]
PAINTING = [
    *[Hint(mark, name, f"brush('{mark}')") for mark, name in BRUSHES.items()],
    Hint("x", "goal's corner", "corner"),
    Hint("␣", "again", "paint"),
    Hint("[ ]", "width", "paint"),
    Hint("{ }", "height", "paint"),
    Hint("esc", "done", "leave_map"),
]


def hints(bindings: list[Binding]) -> list[Hint]:
    return [
        Hint(one.key_display or one.key.split(",")[0], one.description, one.action)
        for one in bindings
    ]
