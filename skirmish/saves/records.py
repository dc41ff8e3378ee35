"""A fight's history as plain data. A state is stored as what changed since the one before."""

from dataclasses import fields, replace
from itertools import takewhile
from typing import Any

import msgspec

from skirmish.engine.battle import Battle
from skirmish.engine.combatant import Combatant
from skirmish.engine.deeds import Action
from skirmish.engine.deployment import entrants
from skirmish.engine.events import Event, Fact, Line, Roll, Sum, Who
from skirmish.engine.mustering import enlist, muster
from skirmish.model.encounter import Encounter
from skirmish.play.history import Begun, Bookmark, History, Moment
from skirmish.rules.registry import SYSTEMS
from skirmish.saves import soundness
from skirmish.saves.content import type_blocks
from skirmish.saves.summary import Summary, summarise

# What the encounter fixes, or follows from the rest, is not stored again.
_FIXED = (
    "encounter", "system", "ground", "melee_waits", "objectives", "combatants", "held",
    "index", "side", "muster", "fighter", "sheet",
    "weapon", "melee_slot", "off_slot", "shield", "can_parry", "load", "flesh_wounds",
)  # fmt: skip
_TYPES = {
    kind: {field.name: field.type for field in fields(kind) if field.name not in _FIXED}
    for kind in (Battle, Combatant)
}
_FACT_TYPES: dict[str, type[Fact]] = {"side": Who, "dice": Roll, "terms": Sum}


class SavedEvent(msgspec.Struct):
    line: Line
    facts: dict[str, Any]


class SavedMoment(msgspec.Struct, omit_defaults=True):
    dice: int
    whims: int
    battle: dict[str, Any]
    combatants: dict[int, dict[str, Any]]
    events: list[SavedEvent]
    action: Action | None = None


class Change(msgspec.Struct, omit_defaults=True):
    """Keep so many of the moments and bookmarks that came before, and add these."""

    summary: Summary
    kept_moments: int
    moments: list[SavedMoment]
    kept_bookmarks: int
    bookmarks: list[Bookmark]
    begun: Begun | None
    rewinds: list[int]
    # Only the first change has these. The seed is text, as many JSON readers round 64 bits.
    seed: str | None = None
    encounter: Encounter | None = None
    levels: tuple[str, ...] | None = None


def record(history: History, kept_moments: int = 0, kept_bookmarks: int = 0) -> Change:
    moments, first = history.moments, kept_moments == 0
    return Change(
        summary=summarise(moments[-1].battle),
        kept_moments=kept_moments,
        moments=[
            _record_moment(moments[index], moments[index - 1].battle if index else None)
            for index in range(kept_moments, len(moments))
        ],
        kept_bookmarks=kept_bookmarks,
        bookmarks=history.bookmarks[kept_bookmarks:],
        begun=history.begun,
        rewinds=history.rewinds,
        seed=str(history.seed) if first else None,
        encounter=moments[0].battle.encounter if first else None,
        levels=history.levels if first else None,
    )


def _record_moment(moment: Moment, before: Battle | None) -> SavedMoment:
    earlier = dict(enumerate(_still_there(moment.battle, before))) if before else {}
    combatants = {
        now.index: _changes(now, earlier.get(now.index))
        for now in moment.battle.combatants
        if now is not earlier.get(now.index)
    }
    events = [SavedEvent(event.line, event.facts) for event in moment.events]
    battle = _changes(moment.battle, before)
    return SavedMoment(moment.dice, moment.whims, battle, combatants, events, moment.action)


def _changes(now: Battle | Combatant, before: Battle | Combatant | None) -> dict[str, Any]:
    values = {name: getattr(now, name) for name in _TYPES[type(now)]}
    return {
        name: one for name, one in values.items() if before is None or one != getattr(before, name)
    }


def restore(changes: list[Change]) -> History:
    """Reads the states back. Nothing is played again, so a corrected rule changes no past.

    Raises ValueError or LookupError for data that no fight could have left.
    """
    encounter, seed = changes[0].encounter, changes[0].seed
    if encounter is None or seed is None:
        raise ValueError("it has no encounter")
    if encounter.ruleset not in SYSTEMS:
        raise ValueError(f"it needs the rule system '{encounter.ruleset}'")
    type_blocks(entrant.fighter for _, entrant in entrants(encounter))
    soundness.check_encounter(encounter)
    start, history = muster(encounter, SYSTEMS[encounter.ruleset]), History(int(seed), [])
    history.levels = changes[0].levels or history.levels
    for combatant in start.combatants:
        soundness.check_combatant(start, combatant)
    for change in changes:
        soundness.require(0 <= change.kept_moments <= len(history.moments), "history")
        del history.moments[change.kept_moments :], history.bookmarks[change.kept_bookmarks :]
        for saved in change.moments:
            before = history.moments[-1].battle if history.moments else start
            history.moments.append(_restore_moment(saved, before))
        history.bookmarks += change.bookmarks
        history.begun, history.rewinds = change.begun, change.rewinds
    soundness.check_history(history)
    return history


def _restore_moment(saved: SavedMoment, before: Battle) -> Moment:
    battle = replace(before, combatants=before.combatants.copy(), held=[0] * len(before.held))
    _apply(battle, saved.battle)
    if "joined" in saved.battle:
        _enlist_joined(battle, before)
    for index, changes in saved.combatants.items():
        soundness.require(0 <= index < len(battle.combatants), "fighter")
        changed = battle.combatants[index] = battle.combatants[index].clone()
        _apply(changed, changes)
        soundness.check_combatant(battle, changed)
        changed.refit()
        if "state" in changes:
            soundness.check_state(battle, changed)
    for combatant in battle.combatants:
        if combatant.is_in:
            battle.held[combatant.side] |= 1 << combatant.square
    events = tuple(
        Event(event.line, {key: _fact(value) for key, value in event.facts.items()})
        for event in saved.events
    )
    moment = Moment(battle, saved.dice, saved.whims, events, saved.action)
    soundness.check_moment(moment, before)
    return moment


def _enlist_joined(battle: Battle, before: Battle) -> None:
    """The referee has added fighters, or rewound to before they came."""
    type_blocks(entrant.fighter for _, entrant in battle.joined)
    battle.combatants = _still_there(battle, before)
    for side, entrant in battle.joined[len(battle.combatants) - len(entrants(battle.encounter)) :]:
        soundness.require(0 <= side < len(battle.held), "side")
        soundness.check_fighter(entrant.fighter)
        battle.combatants.append(
            enlist(battle.encounter, battle.system, entrant, len(battle.combatants), side)
        )


def _still_there(now: Battle, before: Battle) -> list[Combatant]:
    """Those of the earlier battle who are the same people in the later one."""
    pairs = zip(now.joined, before.joined, strict=False)
    same = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    return before.combatants[: len(before.combatants) - len(before.joined) + same]


def _apply(target: Battle | Combatant, changes: dict[str, Any]) -> None:
    for name, value in changes.items():
        soundness.require(name in _TYPES[type(target)], f"field, '{name}'")
        kind = type(getattr(target, name)) if name == "state" else _TYPES[type(target)][name]
        setattr(target, name, msgspec.convert(value, kind))


def _fact(value: Any) -> Fact:
    if isinstance(value, str | int):
        return value
    (kind,) = (kind for key, kind in _FACT_TYPES.items() if key in value)
    return msgspec.convert(value, kind)
