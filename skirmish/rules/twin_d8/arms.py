"""What a weapon adds to a blow, in one fighter's hands and in given circumstances."""

from dataclasses import dataclass
from functools import lru_cache

from skirmish.engine.events import Term, total
from skirmish.rules.twin_d8.blocks import WeaponBlock, WeaponClass

# Damage and to-hit. A long weapon is better than this while it keeps its distance.
CLASSES = {
    WeaponClass.UNARMED: (0, 0),
    WeaponClass.SMALL: (1, 0),
    WeaponClass.NORMAL: (2, 0),
    WeaponClass.BIG: (4, -1),
    WeaponClass.LONG: (1, 0),
}
LONG_AT_LENGTH = (2, 1)


@dataclass(frozen=True, slots=True, eq=False)
class Arm:
    """A weapon in this fighter's hands. It is compared by identity, which makes a quick key."""

    weapon: WeaponBlock
    thrown: bool
    melee: int
    missile: int
    strength: int


known_arm = lru_cache(maxsize=1024)(Arm)


@dataclass(frozen=True, slots=True)
class Reckoning:
    to_hit_terms: tuple[Term, ...]
    to_hit: int
    damage_terms: tuple[Term, ...]
    damage: int


@lru_cache(maxsize=4096)
def reckon(
    arm: Arm,
    shot: bool,
    unengaged: bool,
    winning: int,
    aimed: bool,
    allies: int,
    flesh_wounds: int,
    hindrances: tuple[str, ...],
) -> Reckoning:
    weapon = arm.weapon
    damage, to_hit = CLASSES[weapon.class_]
    if weapon.class_ is WeaponClass.LONG and (shot or unengaged or winning):
        damage, to_hit = CLASSES[WeaponClass.NORMAL] if shot else LONG_AT_LENGTH
    hitting = (
        ("missile", arm.missile) if shot else ("melee", arm.melee),
        (weapon.class_, to_hit),
        ("weapon", weapon.to_hit),
        ("Winning", winning),
        ("aimed", int(aimed)),
        ("allies", 1 if allies else 0),
        ("flesh wounds", -flesh_wounds),
        *[(name, -1) for name in hindrances],
    )
    strength = arm.strength if arm.thrown or not shot else 0
    hurting = ("weapon", damage + weapon.bonus), ("Strength", strength)
    return Reckoning(hitting, total(hitting), hurting, total(hurting))
