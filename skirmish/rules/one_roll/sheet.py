"""A fighter's numbers under one-roll."""

from dataclasses import dataclass
from functools import lru_cache

from skirmish.engine.attack import Attack
from skirmish.engine.combatant import Combatant
from skirmish.model.fighter import Fighter
from skirmish.model.gear import Shield
from skirmish.model.scores import given, modifier
from skirmish.rules.one_roll.blocks import (
    NAME,
    UNARMED,
    FighterBlock,
    Size,
    WeaponBlock,
    weapon_block,
)

ARMOUR_CLASSES = ("none", "light", "medium", "heavy")
_LARGE = Size.LARGE


@dataclass(frozen=True, slots=True, eq=False)
class Arm:
    """A weapon in this fighter's hands. It is compared by identity, which makes a quick key."""

    weapon: WeaponBlock
    melee: int
    missile: int
    thrown: bool = False
    hurled: bool = False  # it is for both hand and throw, and so is written with its melee class


_arm = lru_cache(maxsize=1024)(Arm)


@dataclass(frozen=True, slots=True)
class Sheet:
    melee: int
    missile: int
    defence: int
    strength: int
    armour_class: int  # an index into ARMOUR_CLASSES
    arms: dict[int | None, Arm]  # by slot, and unarmed


Warrior = Combatant[Sheet, None]
Blow = Attack[Sheet, None]


def derive(fighter: Fighter) -> Sheet:
    block: FighterBlock = fighter.blocks.get(NAME, FighterBlock())
    on_trunk = fighter.armour_on(fighter.body.trunk)
    melee, missile = given(block.melee, fighter.melee), given(block.missile, fighter.missile)
    arms: dict[int | None, Arm] = {None: _arm(UNARMED, melee, missile)}
    for slot, one in enumerate(fighter.weapons):
        arms[slot] = _arm(weapon_block(one), melee, missile, one.thrown, one.thrown and one.melee)
    return Sheet(
        melee=melee,
        missile=missile,
        defence=given(block.defence, modifier(fighter.agility)),
        strength=modifier(fighter.strength),
        armour_class=on_trunk[-1].layer + 1 if on_trunk else 0,
        arms=arms,
    )


def shield_in_use(warrior: Warrior) -> Shield | None:
    return None if warrior.sheet.arms[warrior.main].weapon.size is _LARGE else warrior.shield


def has_two_weapons(warrior: Warrior) -> bool:
    main, off = warrior.melee_slot, warrior.off_slot
    if main is None or off is None or not warrior.fighter.weapons[off].melee:
        return False
    arms = warrior.sheet.arms
    return arms[off].weapon.size is Size.SMALL and arms[main].weapon.size not in (_LARGE, Size.HUGE)
