"""How long the battle screen takes over a key, when that key also starts new odds and when it
does not. The same figure for both means that the screen does not wait for them."""

import asyncio
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from textual import events
from textual.app import App

from skirmish.packs.library import load_library
from skirmish.rules.registry import SYSTEMS
from skirmish.saves.home import Home
from skirmish.saves.settings import Pace, Settings, store_settings
from skirmish.tui.app import SkirmishApp
from skirmish.tui.openings import NewFight

TARGETS = 8


async def key_seconds(app: App[None], key: str) -> float:
    """From the key until the screen has been drawn again."""
    drawn, start = asyncio.Event(), time.perf_counter()
    app.screen.post_message(events.Key(key, key if len(key) == 1 else None))
    app.screen.call_after_refresh(drawn.set)
    await drawn.wait()
    return time.perf_counter() - start


async def measure(home: Home, ruleset: str) -> None:
    library = load_library([Path(__file__).with_name("extremes.yaml")])
    opening = NewFight(library.encounter("surrounded").under(ruleset), seed=0)
    async with SkirmishApp(library, home, (), opening).run_test(size=(120, 40)) as pilot:
        await pilot.pause(1)
        await pilot.press("e")
        laps = []
        for _ in ("each target's odds are new", "each target's odds are known"):
            times = []
            for _ in range(TARGETS - 1):
                await pilot.app.workers.wait_for_complete()
                await pilot.pause(0.1)
                times.append(await key_seconds(pilot.app, "right"))
            laps.append(1000 * median(times))
    new, known = laps
    print(
        f"{ruleset:<11} {new:.0f} ms with new odds, {new / known:.1f} times that without",
        file=sys.__stdout__,
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        store_settings(Home.at(Path(folder)).settings, Settings(pace=Pace.INSTANT))
        for name in SYSTEMS:
            asyncio.run(measure(Home.at(Path(folder)), name))
