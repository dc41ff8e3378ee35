"""What a pack says about things under dice-pool, and the estimates where it says nothing."""

from dataclasses import dataclass
from typing import Annotated

from skirmish.model.gear import Armour, Bite, Heft, Material, Profile, ShieldKind, Weapon
from skirmish.model.hints import Between, HitPoints, Sides
from skirmish.model.scores import nearest_rank

NAME = "dice-pool"
KEY_HELP = {
    "hp": "The wounds that he can take, or empty to derive it.",
    "pool": "His dice in melee, or empty to use his rank.",
    "missile_pool": "His dice for a shot, or empty to use his rank.",
    "attack": "The die that its pool is made of.",
    "damage": "The die that is rolled against armour.",
    "die": "Only if it is not to follow from the material.",
}

PoolSize = Annotated[int, Between(1, 6)]


@dataclass(frozen=True, slots=True)
class WeaponBlock:
    attack: Sides
    damage: Sides


@dataclass(frozen=True, slots=True)
class ArmourBlock:
    die: Sides


@dataclass(frozen=True, slots=True)
class FighterBlock:
    hp: HitPoints | None = None
    pool: PoolSize | None = None
    missile_pool: PoolSize | None = None


UNARMED = WeaponBlock(4, 4)
SHIELD_DICE = {
    ShieldKind.BUCKLER: 4,
    ShieldKind.SMALL: 6,
    ShieldKind.ROUND: 8,
    ShieldKind.KITE: 10,
    ShieldKind.TOWER: 12,
}
_ARMOUR_DICE = {
    Material.CLOTH: 4,
    Material.LEATHER: 6,
    Material.BOILED_LEATHER: 8,
    Material.MAIL: 10,
    Material.PLATE: 12,
}
_BY_HEFT = (UNARMED, WeaponBlock(6, 6), WeaponBlock(8, 8), WeaponBlock(10, 10))


def armour_die(piece: Armour) -> int:
    block: ArmourBlock | None = piece.blocks.get(NAME)
    return block.die if block else _ARMOUR_DICE[piece.material]


def weapon_block(weapon: Weapon) -> WeaponBlock:
    block: WeaponBlock | None = weapon.blocks.get(NAME)
    if block:
        return block
    return WeaponBlock(12, 8) if weapon.profile.long else _BY_HEFT[weapon.profile.heft]


def profile(block: WeaponBlock, weapon: Weapon) -> Profile:
    if block == UNARMED:
        heft = Heft.SLIGHT
    elif 4 in (block.attack, block.damage):
        heft = Heft.LIGHT
    elif weapon.hands == 2 and block.damage >= 10:
        heft = Heft.HEAVY
    else:
        heft = Heft.MIDDLING
    bite = Bite.POINT if block.damage > block.attack else Bite.EDGE
    return Profile(heft, bite, long=block.attack == 12 and weapon.hands == 2 and weapon.melee)


def implied_scores(block: FighterBlock) -> dict[str, int]:
    pools = {"melee": block.pool, "missile": block.missile_pool}
    ranks = {key: nearest_rank(2 * pool - 3) for key, pool in pools.items() if pool}
    return ranks | ({"hp": 2 * block.hp} if block.hp else {})
