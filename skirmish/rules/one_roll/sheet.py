"""A fighter's numbers under one-roll."""

from dataclasses import dataclass

from skirmish.engine.attack import Attack
from skirmish.engine.combatant import Combatant
from skirmish.model.fighter import Fighter
from skirmish.model.gear import Shield
from skirmish.model.scores import given, modifier
from skirmish.rules.one_roll.blocks import NAME, FighterBlock, Size, WeaponBlock, weapon_block

ARMOUR_CLASSES = ("none", "light", "medium", "heavy")


@dataclass(frozen=True, slots=True)
class Sheet:
    melee: int
    missile: int
    defence: int
    strength: int
    armour_class: int  # an index into ARMOUR_CLASSES
    weapons: tuple[WeaponBlock, ...]


Warrior = Combatant[Sheet, None]
Blow = Attack[Sheet, None]


def derive(fighter: Fighter) -> Sheet:
    block: FighterBlock = fighter.blocks.get(NAME, FighterBlock())
    on_trunk = fighter.armour_on(fighter.body.trunk)
    return Sheet(
        melee=given(block.melee, fighter.melee),
        missile=given(block.missile, fighter.missile),
        defence=given(block.defence, modifier(fighter.agility)),
        strength=modifier(fighter.strength),
        armour_class=on_trunk[-1].layer + 1 if on_trunk else 0,
        weapons=tuple(weapon_block(weapon) for weapon in fighter.weapons),
    )


def shield_in_use(warrior: Warrior) -> Shield | None:
    large = warrior.main is not None and warrior.sheet.weapons[warrior.main].size is Size.LARGE
    return None if large else warrior.shield


def has_two_weapons(warrior: Warrior) -> bool:
    main, off = warrior.melee_slot, warrior.off_slot
    if main is None or off is None or not warrior.fighter.weapons[off].melee:
        return False
    weapons = warrior.sheet.weapons
    return weapons[off].size is Size.SMALL and weapons[main].size not in (Size.LARGE, Size.HUGE)
