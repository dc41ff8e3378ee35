"""Building weapons, shields, armour and bodies."""

import re
from dataclasses import replace

from skirmish.model.body import HUMAN, Body, Part, whole_part
from skirmish.model.gear import DEFAULT_SHOTS, Ammunition, Armour, Shield, Weapon
from skirmish.packs import words
from skirmish.packs.blocks import block_types, build_blocks, example
from skirmish.packs.drafts import Draft, Typed
from skirmish.packs.pack import Written
from skirmish.packs.workshop import Workshop, described
from skirmish.rules.registry import SYSTEMS

_MISSILE_KEYS = ("reload", "thrown", "ammo", "shots")
_DIAGRAM_WIDTH, _DIAGRAM_HEIGHT = 21, 8


def build_ammunition(shop: Workshop, entry: Written, draft: Draft) -> Ammunition:
    blocks = build_blocks("ammunition", draft, shop.report)
    return Ammunition(**described(entry, draft), **draft.given("shots"), blocks=blocks)


def build_weapon(shop: Workshop, entry: Written, draft: Draft) -> Weapon | None:
    blocks = build_blocks("weapon", draft, shop.report)
    weapon = Weapon(
        **described(entry, draft), **draft.given("hands", "natural", "part"), blocks=blocks
    )
    if draft.get("range"):
        loads = shop.follow_optional("ammunition", draft.items("ammo"))
        ammo = loads[0].value if loads else None
        weapon = replace(
            weapon,
            **draft.given("range", "reload", "thrown"),
            melee=draft.get("melee", False),
            ammo=ammo,
            shots=draft.get("shots", ammo.shots if ammo else DEFAULT_SHOTS),
        )
    elif draft.lacks("range"):
        for key in _MISSILE_KEYS:
            if draft.get(key):
                shop.report.warn(
                    draft.place_of(key), f"`{key}` does nothing, since {weapon.name} has no `range`"
                )
        if draft.get("melee") is False:
            shop.report.warn(
                draft.place_of("melee"), f"{weapon.name} has no `range`, so it stays a melee weapon"
            )

    types = block_types("weapon")
    if not blocks:
        if all(_lacks_block(draft, system) for system in types):
            examples = " or ".join(example(system, block) for system, block in types.items())
            shop.report.fault(
                draft.place,
                f"'{entry.typed_id}' has no rule system's numbers; add one, such as {examples}",
            )
        return None
    if draft.torn or draft.is_spoiled("range"):
        return None
    source = next(iter(blocks))
    if missing := [system for system in types if _lacks_block(draft, system)]:
        shop.report.note(
            draft.place, f"{weapon.name}: {', '.join(missing)} estimated from {source}"
        )
    return replace(weapon, profile=SYSTEMS[source].profile(blocks[source], weapon))


def _lacks_block(draft: Draft, system: str) -> bool:
    block = draft.inner(system)
    return not (
        draft.torn
        or draft.is_spoiled(system)
        or block.torn
        or any(key in block for key in block.keys)
    )


def build_shield(shop: Workshop, entry: Written, draft: Draft) -> Shield | None:
    if not shop.require(entry, draft, "kind", "round"):
        return None
    return Shield(**described(entry, draft), kind=draft.get("kind"))


def build_armour(shop: Workshop, entry: Written, draft: Draft) -> Armour | None:
    blocks = build_blocks("armour", draft, shop.report)
    for name, place in stray_covers(shop, draft):
        shop.report.warn(place, words.unknown("part", name, HUMAN.coverable, listing=False))
    material = shop.require(entry, draft, "material", "leather")
    if not shop.require(entry, draft, "covers", "[body, arms]") or not material:
        return None
    return Armour(
        **described(entry, draft),
        **draft.given("material", "perception", "stealth", "natural"),
        covers=draft.values("covers"),
        qualities=draft.distinct("qualities"),
        blocks=blocks,
    )


def stray_covers(shop: Workshop, armour: Draft) -> list[Typed]:
    """The names in `covers` that no body has."""
    return [
        name
        for name in armour.items("covers")
        if name.value not in HUMAN.coverable and name.value not in shop.shelf.part_names
    ]


def build_body(shop: Workshop, entry: Written, draft: Draft) -> Body | None:
    if not shop.require(entry, draft, "parts", "[{name: head, role: vital}]"):
        return None
    parts: dict[str, Part] = {}
    for part, place in draft.items("parts"):
        zone = words.slug(part.get("name", ""))
        if part.lacks("role") or part.lacks("name") or (part.get("name") and not zone):
            shop.report.fault(
                place, "a part needs a name and a role, as in `{name: tail, role: other}`"
            )
        elif zone in parts or zone == "all":
            shop.report.fault(place, f"a part cannot be called '{zone}' here: that name is taken")
        elif zone and part.get("role"):
            parts[zone] = whole_part(zone, part.get("role"), part.get("name"))
    if len(parts) < len(draft.items("parts")):
        return None
    diagram = draft.get("diagram", "")
    if diagram and (flaw := _diagram_flaw(diagram, len(parts))):
        shop.report.warn(draft.place_of("diagram"), f"{flaw}; a plain figure will be drawn instead")
        diagram = ""
    return Body(described(entry, draft)["name"], tuple(parts.values()), diagram=diagram)


def _diagram_flaw(diagram: str, parts: int) -> str | None:
    rows = diagram.split("\n")
    if len(rows) > _DIAGRAM_HEIGHT or max(map(len, rows)) > _DIAGRAM_WIDTH:
        return f"the diagram is larger than {_DIAGRAM_WIDTH} x {_DIAGRAM_HEIGHT}"
    wanted = {slot for part in range(1, parts + 1) for slot in (f"{{{part}}}", f"[{part}]")}
    if sorted(re.findall(r"\{\w\}|\[\w\]|\{", diagram)) != sorted(wanted):
        return (
            f"the diagram needs one {{n}} and [n] for each part from 1 to {parts}, and no other {{"
        )
    return None
