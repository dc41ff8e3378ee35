"""Building a fighter, and checking that his kit fits him."""

from typing import Any

from skirmish.model.body import HUMAN, Body
from skirmish.model.fighter import Fighter
from skirmish.model.gear import Armour, Blocks, Layer, Shield, Weapon
from skirmish.packs import words
from skirmish.packs.blocks import build_blocks
from skirmish.packs.drafts import Draft, Typed
from skirmish.packs.gear import stray_covers
from skirmish.packs.pack import Written
from skirmish.packs.workshop import Workshop, described
from skirmish.rules.registry import SYSTEMS

_NUMBERS = (
    "strength", "constitution", "agility", "melee", "missile", "speed", "attacks", "initiative",
    "gear", "hp",
)  # fmt: skip


def build_fighter(shop: Workshop, entry: Written, draft: Draft) -> Fighter | None:
    body = _body(shop, draft)
    carried = shop.follow_optional("weapons", draft.items("weapons"))
    held = shop.follow_optional("weapons", draft.items("off_hand"))
    worn = shop.follow_optional("armour", draft.items("armour"))
    temper = shop.follow_optional("temperaments", draft.items("temperament"))
    weapons = _weapons(shop, carried)
    off_hand = _off_hand(shop, held[0], weapons) if held else None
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
        talents=draft.distinct("talents"),
        weapons=(*weapons, off_hand) if isinstance(off_hand, Weapon) else tuple(weapons),
        off_hand=len(weapons) if in_off_hand else None,
        shield=off_hand if isinstance(off_hand, Shield) else None,
        armour=tuple(piece for piece, _ in worn if piece),
        temperament=temper[0].value if temper else None,
        orders=draft.inner("orders").given(),
        estimated=tuple(estimates),
        blocks=blocks,
    )
    _check_armour(shop, fighter, draft)
    # With something of his missing, the rules would complain of its absence.
    spoiled = any(map(draft.is_spoiled, ("talents", "weapons", "off_hand", "armour")))
    if draft.torn or spoiled or any(item is None for item, _ in carried + held + worn):
        return None
    _check_rules(shop, fighter, draft)
    return fighter


def _estimates(draft: Draft, blocks: Blocks) -> dict[str, Any]:
    """What his overrides suggest for the scores that he omits. The first system to speak wins."""
    given = {*draft.given(), "hp"} if "constitution" in draft else set(draft.given())
    estimates: dict[str, int] = {}
    for system, block in blocks.items():
        estimates = SYSTEMS[system].implied_scores(block) | estimates
    return {key: value for key, value in estimates.items() if key not in given}


def _body(shop: Workshop, draft: Draft) -> Body | None:
    if "body" not in draft:
        return HUMAN
    if draft.is_spoiled("body"):
        return None
    reference = draft.keys["body"]
    if reference.value == "human" and not shop.shelf.defines("bodies", reference):
        return HUMAN
    body: Body | None = shop.follow("bodies", reference)
    return body


def _weapons(shop: Workshop, carried: list[Typed]) -> list[Weapon]:
    for item, place in carried:
        if isinstance(item, Shield):
            shop.report.fault(place, f"'{item.id}' is a shield; write `off_hand: {item.id}`")
    return [item for item, _ in carried if isinstance(item, Weapon)]


def _off_hand(shop: Workshop, held: Typed, weapons: list[Weapon]) -> Weapon | Shield | None:
    item: Weapon | Shield | None = held.value
    if isinstance(item, Weapon) and item.hands == 2:
        shop.report.fault(held.place, f"'{item.id}' needs two hands; list it under `weapons`")
    elif item and item in weapons[1:]:
        shop.report.warn(held.place, f"'{item.id}' is also under `weapons`, which makes two of it")
    return item


def _check_armour(shop: Workshop, fighter: Fighter, draft: Draft) -> None:
    layers: dict[tuple[str, Layer], Armour] = {}
    for reference in draft.items("armour"):
        if not shop.shelf.defines("armour", reference):
            continue
        piece: Armour | None = shop.follow("armour", reference)
        if piece is None:
            continue
        if not draft.torn and not fighter.body.has_all(piece.covers):
            _report_misfit(shop, fighter, piece, reference)
        zones = sorted(fighter.body.zones(piece.covers))
        if clash := next((zone for zone in zones if (zone, piece.layer) in layers), None):
            both = f"'{layers[clash, piece.layer].id}' and '{piece.id}'"
            shop.report.fault(
                reference.place,
                f"{both} are both in the {piece.layer} layer on the {clash}; keep one",
            )
        layers |= {(zone, piece.layer): piece for zone in zones}


def _report_misfit(shop: Workshop, fighter: Fighter, piece: Armour, reference: Typed) -> None:
    """On a human, a name that no body has is a slip in the armour, whoever wears it."""
    entry = shop.shelf.find("armour", reference.value, reference.place.pack)
    stray = dict(stray_covers(shop, shop.shelf.in_full(entry, shop.report)))
    coverable = fighter.body.coverable
    for name in piece.covers:
        if name in coverable:
            continue
        cause = words.unknown("part", name, coverable, listing=False)
        if fighter.body.human and name in stray:
            shop.report.fault(stray[name], f"'{piece.id}' does not fit a human: {cause}")
        else:
            shop.report.warn(reference.place, f"'{piece.id}' does not fit {fighter.name}: {cause}")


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
            report.fault(draft.place_of("weapons"), f"under {system.name}, {fault}")
        for surprise in system.surprises(fighter):
            report.warn(draft.place, f"{fighter.name}, under {system.name}: {surprise}")
    if fighter.estimated:
        scores = ", ".join(f"{key} {getattr(fighter, key)}" for key in fighter.estimated)
        report.note(draft.place, f"{fighter.name}: {scores} estimated from overrides")
