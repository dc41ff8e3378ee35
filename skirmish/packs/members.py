"""Building the members of a side or a group."""

from dataclasses import replace
from typing import NamedTuple

from skirmish.model.body import Role
from skirmish.model.encounter import Entrant, Grade, Start
from skirmish.model.fighter import Fighter
from skirmish.packs import words
from skirmish.packs.drafts import Draft, Typed
from skirmish.packs.faults import Place, Report
from skirmish.packs.fighters import build_fighter
from skirmish.packs.format import sections
from skirmish.packs.pack import Written
from skirmish.packs.workshop import Workshop

_PLACEMENT = ("control", "at", "arrives")


class Member(NamedTuple):
    entrant: Entrant
    copies: int
    place: Place


def build_group(shop: Workshop, entry: Written, draft: Draft) -> list[Member] | None:
    if not shop.require(entry, draft, "fighters", "[watchman]"):
        return None
    return build_members(shop, draft.items("fighters"), in_group=True)


def build_members(
    shop: Workshop, listed: list[Typed], in_group: bool = False
) -> list[Member] | None:
    """None if any of them cannot be built."""
    built = [_members(shop, _long_form(typed), in_group) for typed in listed]
    if any(members is None for members in built):
        return None
    return [member for members in built for member in members or ()]


def _long_form(typed: Typed) -> Draft:
    return typed.value if isinstance(typed.value, Draft) else Draft(typed.place, {"fighter": typed})


def _members(shop: Workshop, draft: Draft, in_group: bool) -> list[Member] | None:
    if ("fighter" in draft) == ("group" in draft):
        shop.report.fault(
            draft.place, "name either a `fighter` or a `group`, as in `{fighter: ID, count: 2}`"
        )
        return None
    if "group" in draft:
        return _group(shop, draft, in_group)
    fighter = _fighter(shop, draft)
    if fighter is None:
        return None
    start = _start(shop.report, fighter, draft.inner("start"))
    entrant = Entrant(fighter, **draft.given(*_PLACEMENT), start=start)
    return [Member(entrant, draft.get("count", 1), draft.place)]


def _group(shop: Workshop, draft: Draft, in_group: bool) -> list[Member] | None:
    if in_group:
        shop.report.fault(draft.place, "a group cannot hold a group; list both in the side")
        return None
    for key in draft.without("group", "count", *_PLACEMENT).given():
        shop.report.fault(
            draft.place_of(key), f"a group takes count, control, at and arrives, but not `{key}`"
        )
    members = shop.follow("groups", draft.keys["group"]) if draft.get("group") else None
    if members is None:
        return None
    changes, times = draft.given(*_PLACEMENT), draft.get("count", 1)
    return [
        Member(replace(one.entrant, **changes), one.copies * times, draft.place) for one in members
    ]


def _fighter(shop: Workshop, draft: Draft) -> Fighter | None:
    entry = shop.locate("fighters", draft.keys["fighter"]) if draft.get("fighter") else None
    if entry is None:
        return None
    fields = sections()["fighters"].fields
    changes = Draft(draft.place, {key: one for key, one in draft.keys.items() if key in fields})
    if changes.keys:
        return build_fighter(shop, entry, changes.over(shop.shelf.in_full(entry, shop.report)))
    fighter: Fighter | None = shop.build(entry)
    return fighter


def _start(report: Report, fighter: Fighter, draft: Draft) -> Start:
    parts = {part.zone: part for part in fighter.body.parts}
    hurt = draft.inner("injuries")
    injuries = [
        (zone, grade)
        for zone in _known(report, hurt, "part", list(parts))
        for grade in hurt.values(zone)
    ]
    serious = [parts[zone] for zone, grade in injuries if grade is Grade.SERIOUS]
    if len(serious) > 1 or any(part.role is Role.VITAL for part in serious):
        report.fault(
            draft.place_of("injuries"),
            f"{fighter.name} would start down: allow one serious injury at most, on a limb",
        )

    missiles, shots = [weapon.id for weapon in fighter.weapons if weapon.range], draft.get("shots")
    if isinstance(shots, int) and not missiles:
        report.fault(
            draft.place_of("shots"), f"{fighter.name} has no missile weapon to have shots for"
        )
    return Start(
        hp=draft.get("hp"),
        injuries=tuple(injuries),
        dents=_known(report, draft.inner("dents"), "part", list(parts)),
        shots=dict.fromkeys(missiles, shots)
        if isinstance(shots, int)
        else _known(report, draft.inner("shots"), "missile weapon", missiles),
    )


def _known(report: Report, draft: Draft, what: str, names: list[str]) -> dict[str, int]:
    for name in draft.keys:
        if name not in names:
            report.fault(draft.place_of(name), words.unknown(what, name, names))
    return {name: value for name, value in draft.given().items() if name in names}
