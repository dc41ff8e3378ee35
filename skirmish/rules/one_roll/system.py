"""one-roll as the engine sees it."""

from collections.abc import Iterator
from pathlib import Path

from skirmish.engine.battle import Battle
from skirmish.engine.cards import Protection, Row, Worn, outermost_counts
from skirmish.engine.events import Sum
from skirmish.engine.house_rules import Rules
from skirmish.engine.system import BlockTypes, RuleSystem
from skirmish.model.encounter import Start
from skirmish.model.fighter import Fighter, Talent
from skirmish.model.gear import Profile, Shield, Weapon
from skirmish.rules.one_roll import attack as attacks
from skirmish.rules.one_roll import blocks
from skirmish.rules.one_roll.sheet import (
    ARMOUR_CLASSES,
    Blow,
    Sheet,
    Warrior,
    derive,
    has_two_weapons,
    shield_in_use,
)


class OneRoll(RuleSystem[Sheet, None]):
    name = blocks.NAME
    summary = "One roll of 2d6, and the margin is the damage. Quick and deadly."
    manual = Path(__file__).with_name("rules.md")
    block_types = BlockTypes(blocks.WeaponBlock, blocks.FighterBlock)
    key_help = blocks.KEY_HELP
    own_rules = (attacks.BONUSES_FIRST, attacks.BOXCAR_DICE, attacks.OFF_HAND_CRITICAL)
    has_injuries = False
    has_locations = False
    aim_effect = "+1 to the roll"
    guard_effect = "+1 Defence in melee"
    attack = staticmethod(attacks.attack)

    def profile(self, block: blocks.WeaponBlock, weapon: Weapon) -> Profile:
        return blocks.profile(block, weapon)

    def implied_scores(self, block: blocks.FighterBlock) -> dict[str, int]:
        return blocks.implied_scores(block)

    def faults(self, fighter: Fighter) -> Iterator[str]:
        for weapon in fighter.weapons:
            huge = blocks.weapon_block(weapon).size is blocks.Size.HUGE
            if huge and Talent.GIGANTIC not in fighter.talents:
                yield f"{weapon.name} is huge, which needs `talents: [gigantic]`"

    def sheet(self, fighter: Fighter) -> Sheet:
        return derive(fighter)

    def fresh_state(self, fighter: Fighter, start: Start) -> None:
        return None

    def shield(self, combatant: Warrior) -> Shield | None:
        return shield_in_use(combatant)

    def explain(self, rules: Rules, blow: Blow) -> str:
        return f"2d6{Sum(attacks.to_hit(blow)[0], continues=True)} for {attacks.TO_HIT}"

    def card(self, combatant: Warrior) -> list[Row]:
        sheet, slot = combatant.sheet, combatant.main
        size = sheet.arms[slot].weapon.size
        defence = sheet.defence + (shield_in_use(combatant) is not None)
        return [
            {"Defence": f"{defence:+}", "Dmg": f"×{attacks.multiplier(attacks.HALVES[size])}"},
            {"Melee": f"{sheet.melee:+}", "Missile": f"{sheet.missile:+}"},
            {"Class": ARMOUR_CLASSES[sheet.armour_class], "Str": f"{sheet.strength:+}"},
        ]

    def describe_weapon(self, combatant: Warrior, slot: int) -> str:
        weapon = combatant.sheet.arms[slot].weapon
        times = attacks.multiplier(attacks.HALVES[weapon.size])
        text = f"{weapon.size} {weapon.class_}: degrees × {times}"
        text += f" {weapon.bonus:+}" if weapon.bonus else ""
        return f"{text}, to hit {weapon.to_hit:+}" if weapon.to_hit else text

    def protection(self, combatant: Warrior, part: int) -> Protection:
        zone, name = combatant.parts[part].zone, ARMOUR_CLASSES[combatant.sheet.armour_class]
        pieces = combatant.fighter.armour_on(zone)
        if zone != combatant.fighter.body.trunk:
            return Protection(name, "", tuple(Worn(piece, counts=False) for piece in pieces))
        label = ("-", "lt", "med", "hvy")[combatant.sheet.armour_class]
        return Protection(name, label, outermost_counts(pieces))

    def conditions(self, battle: Battle, combatant: Warrior) -> list[str]:
        return ["two weapons"] * has_two_weapons(combatant)
