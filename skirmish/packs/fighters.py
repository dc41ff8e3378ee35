"""Building a fighter, and checking that his kit fits him."""

from typing import Any

from skirmish.model.body import HUMAN, Body
from skirmish.model.fighter import Fighter
from skirmish.model.gear import Armour, Blocks, Layer, Shield, Weapon
from skirmish.packs import words
from skirmish.packs.blocks import build_blocks
from skirmish.packs.drafts import Draft, Typed
from skirmish.packs.faults import Place
from skirmish.packs.pack import Written
from skirmish.packs.workshop import Workshop, described
from skirmish.rules.registry import SYSTEMS

_NUMBERS = (
    "strength", "constitution", "agility", "melee", "missile", "speed", "attacks", "initiative",
    "gear", "hp",
)  # fmt: skip
_NOTHING = ("none", "no", "nothing")


def build_fighter(shop: Workshop, entry: Written, draft: Draft) -> Fighter | None:
    body = _body(shop, draft)
    weapons, off_hand = _weapons(shop, draft), _off_hand(shop, draft)
    worn = _kit(shop, "armour", draft.items("armour"))
    blocks = build_blocks("fighter", draft, shop.report)
    if body is None:
        return None
    estimates = _estimates(draft, blocks)
    in_off_hand = isinstance(off_hand, Weapon)
    fighter = Fighter(
        **described(entry, draft),
        **draft.given(*_NUMBERS),
        **estimates,
        body=body,
        talents=draft.values("talents"),
        weapons=(*weapons, off_hand) if isinstance(off_hand, Weapon) else tuple(weapons),
        off_hand=len(weapons) if in_off_hand else None,
        shield=off_hand if isinstance(off_hand, Shield) else None,
        armour=tuple(piece for piece, _ in worn),
        orders=draft.inner("orders").given(),
        estimated=tuple(estimates),
        blocks=blocks,
    )
    _check_armour(shop, fighter, worn)
    _check_rules(shop, fighter, draft)
    return fighter


def _estimates(draft: Draft, blocks: Blocks) -> dict[str, Any]:
    """What his overrides suggest for the scores that he omits. The first system to speak wins."""
    given = {*draft.given(), "hp"} if "constitution" in draft else set(draft.given())
    estimates: dict[str, int] = {}
    for system, block in blocks.items():
        estimates = SYSTEMS[system].implied_scores(block) | estimates
    return {key: value for key, value in estimates.items() if key not in given}


def _is_defined(shop: Workshop, section: str, id_: str, place: Place) -> bool:
    return any((section, id_) in pack.entries for pack in shop.shelf.packs[: place.pack + 1])


def _body(shop: Workshop, draft: Draft) -> Body | None:
    if draft.is_spoiled("body"):
        return None
    name = draft.get("body", "human")
    if "body" not in draft or (
        name == "human" and not _is_defined(shop, "bodies", name, draft.place_of("body"))
    ):
        return HUMAN
    body: Body | None = shop.follow("bodies", draft.keys["body"])
    return body


def _kit(shop: Workshop, section: str, references: list[Typed]) -> list[tuple[Any, Place]]:
    meant = [
        reference
        for reference in references
        if reference.value not in _NOTHING or _is_defined(shop, section, *reference)
    ]
    found = [(shop.follow(section, reference), reference.place) for reference in meant]
    return [(item, place) for item, place in found if item is not None]


def _weapons(shop: Workshop, draft: Draft) -> list[Weapon]:
    weapons = []
    for item, place in _kit(shop, "weapons", draft.items("weapons")):
        if isinstance(item, Shield):
            shop.report.fault(place, f"'{item.id}' is a shield; write `off_hand: {item.id}`")
        else:
            weapons.append(item)
    return weapons


def _off_hand(shop: Workshop, draft: Draft) -> Weapon | Shield | None:
    held = _kit(shop, "weapons", [draft.keys["off_hand"]] if draft.get("off_hand") else [])
    item: Weapon | Shield | None = held[0][0] if held else None
    if isinstance(item, Weapon) and item.hands == 2:
        shop.report.fault(held[0][1], f"'{item.id}' needs two hands; list it under `weapons`")
    return item


def _check_armour(shop: Workshop, fighter: Fighter, worn: list[tuple[Armour, Place]]) -> None:
    body = fighter.body
    layers: dict[tuple[str, Layer], Armour] = {}
    for piece, place in worn:
        for name in piece.covers:
            if name not in body.coverable:
                cause = words.unknown("part", name, body.coverable, listing=False)
                misspelt = body.human and not _is_any_part(shop, name)
                say = shop.report.fault if misspelt else shop.report.warn
                say(place, f"'{piece.id}' does not fit {fighter.name}: {cause}")
        zones = sorted(body.zones(piece.covers))
        if clash := next((zone for zone in zones if (zone, piece.layer) in layers), None):
            both = f"'{layers[clash, piece.layer].id}' and '{piece.id}'"
            shop.report.fault(
                place, f"{both} are both in the {piece.layer} layer on the {clash}; keep one"
            )
        layers |= {(zone, piece.layer): piece for zone in zones}


def _is_any_part(shop: Workshop, zone: str) -> bool:
    entries = [entry for pack in shop.shelf.packs for entry in pack.entries.values()]
    bodies = [shop.build(entry) for entry in entries if entry.section == "bodies"]
    return any(body is not None and zone in body.coverable for body in bodies)


def _check_rules(shop: Workshop, fighter: Fighter, draft: Draft) -> None:
    report, limbs = shop.report, [part.limb for part in fighter.body.parts]
    for weapon in fighter.weapons:
        if weapon.part and weapon.part not in limbs:
            cause = words.unknown("part", weapon.part, limbs, listing=False)
            report.warn(
                draft.place_of("weapons"),
                f"'{weapon.id}' is tied to nothing on {fighter.name}: {cause}",
            )
    for system in SYSTEMS.values():
        for fault in system.faults(fighter):
            report.fault(draft.place_of("weapons"), f"{fighter.name}, under {system.name}: {fault}")
        for surprise in system.surprises(fighter):
            report.warn(draft.place, f"{fighter.name}, under {system.name}: {surprise}")
    if fighter.estimated:
        scores = ", ".join(f"{key} {getattr(fighter, key)}" for key in fighter.estimated)
        report.note(draft.place, f"{fighter.name}: {scores} estimated from overrides")
