"""Works out odds in the background, so that the screen never waits for them."""

import asyncio
from collections.abc import Callable, Hashable
from threading import Lock
from typing import Any, TypeVar

from textual.screen import Screen

T = TypeVar("T")

# The odds wait this long, since their thread would share the interpreter with the drawing.
_A_FRAME = 0.03


class Reckoner:
    """It remembers the odds for one prompt at a time."""

    def __init__(self, screen: Screen[Any], on_ready: Callable[[], None]) -> None:
        self._screen, self._on_ready = screen, on_ready
        self._known: dict[Hashable, Any] = {}
        self._one_at_a_time = Lock()

    def forget(self) -> None:
        # A new dictionary, so that what is still being worked out lands in the old one.
        self._known = {}

    def work_out(self, key: Hashable, odds: Callable[[], T]) -> T | None:
        known = self._known

        def work() -> None:
            with self._one_at_a_time:
                if known is self._known:
                    known[key] = odds()
                    self._screen.call_later(self._on_ready)

        async def after_the_frame() -> None:
            await asyncio.sleep(_A_FRAME)
            await asyncio.to_thread(work)

        if key not in known:
            known[key] = None
            self._screen.run_worker(after_the_frame(), "odds", group="odds")
        found: T | None = known[key]
        return found
