"""An attack under one-roll."""

from skirmish.engine import harm
from skirmish.engine.attack import Result
from skirmish.engine.combatant import Status
from skirmish.engine.events import Roll, Sum, Term, total
from skirmish.engine.house_rules import OFF, HouseRule
from skirmish.engine.table import Table
from skirmish.rules.one_roll import lines
from skirmish.rules.one_roll.blocks import UNARMED, Size, WeaponBlock, WeaponClass
from skirmish.rules.one_roll.sheet import ARMOUR_CLASSES, Blow, has_two_weapons, shield_in_use

BONUSES_FIRST = HouseRule(
    "bonuses_first",
    OFF,
    "Strength and other bonuses are added to the degrees, before the multiplier.",
)
BOXCAR_DICE = HouseRule("boxcar_dice", ("2", "1"), "How many d6 a double 6 adds to the degrees.")
OFF_HAND_CRITICAL = HouseRule(
    "off_hand_critical",
    ("total", "natural"),
    "Two weapons raise the multiplier on a total of 12 or more, or only on a double 6.",
)

TO_HIT, CRITICAL = 11, 12
# In halves, so that a tiny weapon needs no fractions.
HALVES = {Size.TINY: 1, Size.SMALL: 2, Size.MEDIUM: 4, Size.LARGE: 6, Size.HUGE: 8}
_AGAINST_ARMOUR = {
    WeaponClass.EDGE: (3, 2, 0, -1),
    WeaponClass.POINT: (2, 2, 1, 0),
    WeaponClass.CRUSH: (2, 1, 1, 1),
    WeaponClass.NATURAL: (2, 1, -1, -2),
    WeaponClass.ARROW: (3, 2, 0, -1),
    WeaponClass.BOLT: (2, 2, 2, 1),
    WeaponClass.BULLET: (2, 2, 2, 2),
    WeaponClass.HURLED: (2, 1, 0, -1),
}


def attack(table: Table, blow: Blow) -> Result:
    hand = table.dice_of(blow.attacker, "the attack")
    dice, terms = (hand.roll(6), hand.roll(6)), to_hit_terms(blow)
    score, boxcars = sum(dice) + total(terms), dice == (6, 6)
    hits, degrees = boxcars or score >= TO_HIT, max(1, score - 10)
    if table.telling:
        roll, shown = Roll.of(6, *dice), Sum(terms, continues=True)
        line = lines.HIT if hits else lines.MISS
        table.tell(line, roll=roll, terms=shown, total=score, degrees=_degrees(degrees))
    if not hits:
        return Result.MISS

    if boxcars:
        more = [hand.roll(6) for _ in range(int(BOXCAR_DICE.value(table.rules)))]
        degrees += sum(more)
        table.tell(lines.BOXCARS, roll=Roll.of(6, *more), degrees=_degrees(degrees))
    halves = HALVES[_weapon(blow).size]
    critical = score >= CRITICAL if OFF_HAND_CRITICAL.value(table.rules) == "total" else boxcars
    if critical and not blow.is_shot and has_two_weapons(blow.attacker):
        halves += 2
        table.tell(lines.TWO_WEAPONS)

    harm.lose_hp(table, blow.defender, _damage(table, blow, degrees, halves))
    if blow.defender.hp == 0:
        harm.put_out(table, blow.defender, Status.DOWN)
    return Result.HIT


def _weapon(blow: Blow) -> WeaponBlock:
    slot = blow.slot
    return UNARMED if slot is None else blow.attacker.sheet.weapons[slot]


def to_hit_terms(blow: Blow) -> tuple[Term, ...]:
    sheet, defender, weapon, melee = (
        blow.attacker.sheet,
        blow.defender,
        _weapon(blow),
        not blow.is_shot,
    )
    held = blow.attacker.weapon
    # A weapon for both hand and throw is written with its melee class.
    thrown_blade = blow.is_shot and held is not None and held.melee and held.thrown
    kind, armour = (
        WeaponClass.HURLED if thrown_blade else weapon.class_,
        defender.sheet.armour_class,
    )
    return (
        ("melee", sheet.melee) if melee else ("missile", sheet.missile),
        (f"{kind} v {ARMOUR_CLASSES[armour]}", _AGAINST_ARMOUR[kind][armour]),
        ("weapon", weapon.to_hit),
        ("large", -(melee and weapon.size is Size.LARGE)),
        ("aimed", int(blow.aimed)),
        ("allies", min(1, blow.allies)),
        *blow.hindered(-1),
        ("Defence", -defender.sheet.defence),
        ("shield", -(shield_in_use(defender) is not None)),
        ("two weapons", -(melee and has_two_weapons(defender))),
        ("on guard", -(melee and defender.on_guard)),
    )


def _damage(table: Table, blow: Blow, degrees: int, halves: int) -> int:
    strength = blow.attacker.sheet.strength if blow.adds_strength else 0
    bonuses = Sum((("Strength", strength), ("bonus", _weapon(blow).bonus)), continues=True)
    first = BONUSES_FIRST.holds(table.rules)
    before, after = (bonuses.total, 0) if first else (0, bonuses.total)
    damage = -(-(degrees + before) * halves // 2) + after
    if table.telling:
        times = f" × {multiplier(halves)}"
        working = (
            f"({degrees}{bonuses}){times}"
            if before
            else f"{degrees}{times}{'' if first else bonuses}"
        )
        table.tell(lines.DAMAGE, working=working, damage=damage)
        if damage < 1:
            table.tell(lines.AT_LEAST_ONE)
    return max(1, damage)


def multiplier(halves: int) -> str:
    return f"{halves // 2 or ''}{'½' * (halves % 2)}"


def _degrees(count: int) -> str:
    return "1 degree" if count == 1 else f"{count} degrees"
