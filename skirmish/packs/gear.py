"""Building weapons, shields, armour and bodies."""

import re
from dataclasses import replace

from skirmish.model.body import Body, Part, whole_part
from skirmish.model.gear import DEFAULT_SHOTS, Ammunition, Armour, Shield, Weapon
from skirmish.packs import words
from skirmish.packs.blocks import block_types, build_blocks, example
from skirmish.packs.drafts import Draft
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
        ammo = shop.follow("ammunition", draft.keys["ammo"]) if draft.get("ammo") else None
        weapon = replace(
            weapon,
            **draft.given("range", "reload", "thrown"),
            melee=draft.get("melee", False),
            ammo=ammo,
            shots=draft.get("shots", ammo.shots if ammo else DEFAULT_SHOTS),
        )
    elif "range" not in draft:
        for key in _MISSILE_KEYS:
            if draft.get(key):
                shop.report.warn(
                    draft.place_of(key), f"`{key}` does nothing, since {weapon.name} has no `range`"
                )

    types = block_types("weapon")
    if not blocks:
        if not any(draft.is_spoiled(system) or draft.inner(system).keys for system in types):
            examples = " or ".join(example(system, block) for system, block in types.items())
            shop.report.fault(
                draft.place,
                f"'{entry.typed_id}' has no rule system's numbers; add one, such as {examples}",
            )
        return None
    source = next(iter(blocks))
    if missing := [system for system in types if system not in blocks]:
        shop.report.note(
            draft.place, f"{weapon.name}: {', '.join(missing)} estimated from {source}"
        )
    return replace(weapon, profile=SYSTEMS[source].profile(blocks[source], weapon))


def build_shield(shop: Workshop, entry: Written, draft: Draft) -> Shield | None:
    if not shop.require(entry, draft, "kind", "round"):
        return None
    return Shield(**described(entry, draft), kind=draft.get("kind"))


def build_armour(shop: Workshop, entry: Written, draft: Draft) -> Armour | None:
    blocks = build_blocks("armour", draft, shop.report)
    material = shop.require(entry, draft, "material", "leather")
    if not shop.require(entry, draft, "covers", "[body, arms]") or not material:
        return None
    return Armour(
        **described(entry, draft),
        **draft.given("material", "perception", "stealth", "natural"),
        covers=draft.values("covers"),
        qualities=draft.values("qualities"),
        blocks=blocks,
    )


def build_body(shop: Workshop, entry: Written, draft: Draft) -> Body | None:
    if not shop.require(entry, draft, "parts", "[{name: head, role: vital}]"):
        return None
    parts: dict[str, Part] = {}
    for part, place in draft.items("parts"):
        zone = words.slug(part.get("name", ""))
        if "name" not in part or "role" not in part:
            shop.report.fault(
                place, "a part needs a name and a role, as in `{name: tail, role: other}`"
            )
        elif zone in parts or zone == "all":
            shop.report.fault(place, f"a part cannot be called '{zone}' here: that name is taken")
        elif part.get("name") and part.get("role"):
            parts[zone] = whole_part(zone, part.get("role"), part.get("name"))
    if len(parts) < len(draft.items("parts")):
        return None
    diagram = draft.get("diagram", "")
    if diagram and (flaw := _diagram_flaw(diagram, len(parts))):
        shop.report.warn(draft.place_of("diagram"), f"{flaw}; the parts will be listed instead")
        diagram = ""
    return Body(described(entry, draft)["name"], tuple(parts.values()), diagram=diagram)


def _diagram_flaw(diagram: str, parts: int) -> str | None:
    rows = diagram.split("\n")
    if len(rows) > _DIAGRAM_HEIGHT or max(map(len, rows)) > _DIAGRAM_WIDTH:
        return f"the diagram is larger than {_DIAGRAM_WIDTH} x {_DIAGRAM_HEIGHT}"
    wanted = {slot for part in range(1, parts + 1) for slot in (f"{{{part}}}", f"[{part}]")}
    if set(re.findall(r"\{\w\}|\[\w\]", diagram)) != wanted:
        return f"the diagram needs {{n}} and [n] for each part from 1 to {parts}, and no others"
    return None
