"""The hits that an exchange deals: where each lands, and whether it wounds."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from skirmish.dice.source import Dice
from skirmish.engine import harm
from skirmish.engine.combatant import Status
from skirmish.engine.events import Die, Look, Roll
from skirmish.engine.house_rules import HouseRule
from skirmish.engine.table import Table
from skirmish.model.body import Role
from skirmish.rules.dice_pool import lines
from skirmish.rules.dice_pool.blocks import SHIELD_DICE
from skirmish.rules.dice_pool.sheet import Fencer

WOUNDS_PER_DIE = HouseRule(
    "wounds_per_die",
    ("one", "margin"),
    "A damage die that wins is one wound, or as many as it wins by.",
)


class Location(NamedTuple):
    part: int
    faces: tuple[int, ...]


class Hit(NamedTuple):
    location: Location
    damage: int
    armour: int  # the face of that die, or 0 where there is none
    shield: int
    wounds: int


class Mark(NamedTuple):
    """A defender as a hit finds him. All hits of an exchange land together, on the same one."""

    human: bool
    armour: tuple[int, ...]
    shield: int

    @classmethod
    def of(cls, defender: Fencer) -> "Mark":
        shield = defender.shield
        shield_die = SHIELD_DICE[shield.kind] if shield else 0
        return cls(defender.fighter.body.human, defender.sheet.armour, shield_die)

    def locate(self, dice: Dice) -> Location:
        if self.human:
            faces = dice.roll(6), dice.roll(6)
            return Location(sum(faces) - 2, faces)
        face = dice.roll(8)
        return Location(min(face, len(self.armour)) - 1, (face,))

    def armour_at(self, location: Location) -> int:
        return self.armour[location.part]


@dataclass(frozen=True, slots=True)
class Strike:
    """The roll for one hit. It is a value, so that odds need work it out only once."""

    damage_die: int
    mark: Mark
    by_margin: bool

    def __call__(self, dice: Dice) -> Hit:
        location = dice.roll_together(self.mark.locate, self.mark.armour_at)
        damage = dice.roll(self.damage_die)
        guards = _guard_roll(self.mark.armour[location.part], self.mark.shield)
        armour, shield = dice.opposing.roll_together(guards, _higher)
        margin = damage - (armour if armour > shield else shield)
        wounds = 0 if margin <= 0 else margin if self.by_margin else 1
        return Hit(location, damage, armour, shield, wounds)


def _higher(faces: tuple[int, int]) -> int:
    return max(faces)


@cache
def _guard_roll(armour: int, shield: int) -> Callable[[Dice], tuple[int, int]]:
    """The armour and shield dice, each 0 where there is none. Only the higher counts."""

    def roll(dice: Dice) -> tuple[int, int]:
        first = armour and dice.roll(armour)
        return first, shield and dice.roll_for(shield, lambda face: face if face > first else 0)

    return roll


def deal(table: Table, striker: Fencer, victim: Fencer, count: int, damage_die: int) -> None:
    strike = Strike(damage_die, Mark.of(victim), WOUNDS_PER_DIE.value(table.rules) == "margin")
    dice = table.dice_of(striker, "each hit: location, damage, then armour and shield", victim)
    hits = dice.repeat(count, strike, _wounds)
    landed: dict[int, int] = {}
    for hit in hits:
        landed[hit.location.part] = landed.get(hit.location.part, 0) + hit.wounds
        if table.telling:
            _tell(table, victim, hit, strike)
    for part, wounds in landed.items():
        harm.mark(victim, part, wounds)
    harm.lose_hp(table, victim, sum(landed.values()))
    for part, wounds in landed.items():
        if wounds and _is_crippled(victim, part):
            harm.disable(table, victim, victim.parts[part])
    if victim.hp == 0:
        harm.put_out(table, victim, Status.DOWN)


def _wounds(hit: Hit) -> int:
    return hit.wounds


def _is_crippled(victim: Fencer, part: int) -> bool:
    struck = victim.parts[part]
    if struck.role is Role.VITAL:
        return False
    wounds = zip(victim.parts, victim.wounds, strict=True)
    return (
        2 * sum([taken for one, taken in wounds if one.limb == struck.limb]) >= victim.muster.max_hp
    )


def _tell(table: Table, victim: Fencer, hit: Hit, strike: Strike) -> None:
    armour, shield = strike.mark.armour_at(hit.location), strike.mark.shield
    table.tell(
        lines.hit(armour > 0, shield > 0),
        location=Roll.of(6 if victim.fighter.body.human else 8, *hit.location.faces),
        part=victim.parts[hit.location.part].name,
        damage=Roll((Die(strike.damage_die, hit.damage, Look.SPECIAL),)),
        armour=Roll.of(armour, hit.armour),
        shield=Roll.of(shield, hit.shield),
        effect={0: "Stopped", 1: "A wound"}.get(hit.wounds, f"{hit.wounds} wounds"),
    )
