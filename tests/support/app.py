"""Driving the app as a player would."""

from contextlib import asynccontextmanager

from textual.events import Key

from skirmish.model.encounter import Control
from skirmish.play.fight import Awaiting
from skirmish.saves.settings import Pace, Settings, store_settings
from skirmish.tui.app import SkirmishApp
from skirmish.tui.battle.screen import BattleScreen
from skirmish.tui.battle.waiting import Over, Watch
from skirmish.tui.openings import NewFight
from skirmish.tui.workbench.screen import Workbench
from tests.support.content import example, library_with

_PATIENCE = 3000


def make_app(home, opening=None, library=None, packs=(), **settings):
    store_settings(home.settings, Settings(**{"pace": Pace.INSTANT} | settings))
    return SkirmishApp(library or example(), home, packs, opening)


@asynccontextmanager
async def running(home, opening=None, size=(80, 24), **options):
    async with make_app(home, opening, **options).run_test(size=size, notifications=True) as pilot:
        await settle(pilot)
        yield pilot


def face_off(red, blue, ruleset="twin-d8", seed=0, blue_control=Control.HUMAN, pack=None, **keys):
    """Red stands next to Blue, and with the default seed acts first."""
    sides = [
        {"name": "Red", "fighters": [{"initiative": "d12", "at": [2, 2]} | red]},
        {
            "name": "Blue",
            "control": str(blue_control),
            "fighters": [{"initiative": "d4", "at": [3, 2]} | blue],
        },
    ]
    encounter = {"ruleset": ruleset, "map": ["......"] * 3, "sides": sides} | keys
    library = library_with(**(pack or {}), encounters={"face-off": encounter})
    return NewFight(library.encounter("face-off"), seed)


def _is_about_to_change(app):
    if any(isinstance(one, Workbench) and one._settling for one in app.screen_stack):
        return True
    mode = app.screen.mode if isinstance(app.screen, BattleScreen) else None
    return isinstance(mode, Watch) or (isinstance(mode, Over) and not mode.result_seen)


async def settle(pilot):
    """Waits until the app wants a key, with its odds worked out."""
    for _ in range(_PATIENCE):
        await pilot.pause()
        if not _is_about_to_change(pilot.app):
            await pilot.app.workers.wait_for_complete()
            await pilot.pause()
            return
    raise AssertionError("the app never came to rest")


async def press(pilot, *keys):
    for key in keys:
        await pilot.press(key)
        await settle(pilot)


async def burst(pilot, *keys):
    """As from a fast typist: no key waits for the one before to have its effect."""
    for key in keys:
        pilot.app.post_message(Key(key, key if len(key) == 1 else None))
    await press(pilot, "null")


def lines(pilot):
    return [strip.text for strip in pilot.app.screen._compositor.render_strips()]


def seen(pilot):
    return "\n".join(lines(pilot))


async def click_on(pilot, text, times=1):
    """Clicks the first place where the screen shows this text."""
    y, line = next((y, line) for y, line in enumerate(lines(pilot)) if text in line)
    for _ in range(times):
        await pilot.click(offset=(line.index(text), y))
        await settle(pilot)


def battle_screen(pilot):
    return next(one for one in reversed(pilot.app.screen_stack) if isinstance(one, BattleScreen))


def fight_of(pilot):
    return battle_screen(pilot).fight


async def fight_to_the_end(pilot):
    """Attacks whenever the menu allows, and otherwise walks toward the enemy."""
    fight = fight_of(pilot)
    for _ in range(_PATIENCE):
        if fight.awaiting is Awaiting.NOTHING:
            return fight
        if fight.awaiting is Awaiting.ANSWER:
            await press(pilot, "a")
            continue
        usable = [item.key for item in battle_screen(pilot).mode.items if not item.refusal]
        if "e" in usable:
            await press(pilot, "e", "enter")
        elif fight.battle.actor.engaged or "m" not in usable:
            await press(pilot, "space")
        else:
            await press(pilot, "m", "tab", "enter")
    raise AssertionError("the fight never ended")
