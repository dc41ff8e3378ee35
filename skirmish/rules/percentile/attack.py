"""An attack under percentile."""

from bisect import bisect_left
from typing import NamedTuple

from skirmish.engine import harm
from skirmish.engine.attack import Result
from skirmish.engine.events import Roll, Sum, Term, total
from skirmish.engine.house_rules import OFF, ON, HouseRule
from skirmish.engine.questions import DECLINE, Decision, Option
from skirmish.engine.table import Table
from skirmish.model.encounter import Grade
from skirmish.rules.percentile import armour, lines, reloading
from skirmish.rules.percentile.blocks import Quality
from skirmish.rules.percentile.d100 import stated, success_levels
from skirmish.rules.percentile.evasion import Evasion, spend, try_to_evade
from skirmish.rules.percentile.sheet import Arm, Blow, Soldier

CRIT_DEFLECTION = HouseRule(
    "crit_deflection", ON, "A critical can be cancelled by denting the armour."
)
MINIMUM_WOUND = HouseRule("minimum_wound", OFF, "A hit that is not evaded does at least 1.")

DEFLECT = Decision("deflect", "Cancel a critical by losing 1 AP at that location, for good.")

# The highest reversed roll for each location, and which part of a human that is.
_LOCATION_TOPS = (15, 35, 55, 80, 90, 100)
_LOCATION_PARTS = (0, 3, 4, 5, 1, 2)


class Hit(NamedTuple):
    levels: int
    part: int
    critical: bool
    finds_gap: bool


class Strike(NamedTuple):
    """What the dice make of a hit, before it changes anything."""

    evasion: Evasion | None
    part: int = 0
    critical: bool = False
    finds_gap: bool = False
    damage: int = 0


def attack(table: Table, blow: Blow) -> Result:
    defender, qualities = blow.defender, qualities_of(blow)
    if blow.is_shot:
        reloading.discharge(table, blow.attacker)
    strike = table.dice.settle(lambda: _roll_strike(table, blow, qualities))
    if strike is None:
        return Result.MISS
    if strike.evasion:
        spend(defender, strike.evasion)
        if strike.evasion.succeeded:
            return Result.EVADED

    critical = strike.critical and not _deflects(table, defender, strike)
    if Quality.HACK in qualities:
        armour.dent(table, defender, strike.part, lines.HACKED)
    harm.mark(defender, strike.part, strike.damage)
    beyond = harm.lose_hp(table, defender, strike.damage)
    if critical or beyond:
        _roll_injury(table, blow, strike.part, beyond)
    return Result.HIT


def _roll_strike(table: Table, blow: Blow, qualities: frozenset[Quality]) -> Strike | None:
    settle = table.dice.settle
    hit = settle(lambda: _roll_to_hit(table, blow, qualities))
    if hit is None:
        return None
    evasion = settle(lambda: try_to_evade(table, blow, qualities, hit.levels), key=hit.levels)
    if evasion and evasion.succeeded:
        return Strike(evasion)
    terms = settle(lambda: _damage_terms(blow, qualities, hit), key=(hit.part, hit.critical))
    floor = min(10, hit.levels)
    damage = settle(lambda: _roll_damage(table, blow.attacker, floor, terms), key=(floor, terms))
    return Strike(evasion, hit.part, hit.critical, hit.finds_gap, damage)


def _arm(blow: Blow) -> Arm:
    slot, sheet = blow.slot, blow.attacker.sheet
    return sheet.unarmed if slot is None else sheet.weapons[slot]


def qualities_of(blow: Blow) -> frozenset[Quality]:
    return reloading.shot_qualities(blow.attacker) if blow.is_shot else _arm(blow).qualities


def to_hit_terms(blow: Blow, qualities: frozenset[Quality]) -> tuple[Term, ...]:
    attacker = blow.attacker
    return (
        ("BS", attacker.sheet.bs) if blow.is_shot else ("WS", attacker.sheet.ws),
        ("weapon", _arm(blow).to_hit),
        ("Accurate", 10 * (blow.is_shot and Quality.ACCURATE in qualities)),
        ("aimed", 10 * blow.aimed),
        ("allies", 10 * min(2, blow.allies)),
        ("flesh wounds", -10 * attacker.flesh_wounds),
        *blow.hindered(-20),
    )


def _roll_to_hit(table: Table, blow: Blow, qualities: frozenset[Quality]) -> Hit | None:
    defender, terms = blow.defender, to_hit_terms(blow, qualities)
    target, human, impales = total(terms), defender.fighter.body.human, Quality.IMPALE in qualities

    def is_critical(roll: int) -> bool:
        return roll % 11 == 0 or (impales and roll % 10 == 0)

    def reading(roll: int) -> object:
        levels = success_levels(roll, target)
        if levels is None:
            return None
        return levels, human and _human_part(roll), is_critical(roll) and 1 + roll % 2

    roll = table.dice_of(blow.attacker, "the attack").roll_for(100, reading)
    levels = success_levels(roll, target)
    if table.telling:
        line = lines.MISS if levels is None else lines.HIT
        table.tell(line, roll=Roll.of(100, roll), target=stated(terms), levels=levels or 0)
    if levels is None:
        return None

    if change := (Quality.PRECISE in qualities) - (Quality.IMPRECISE in qualities):
        levels = max(0, levels + change)
        table.tell(lines.SHARPENED, quality="Precise" if change > 0 else "Imprecise", levels=levels)
    part = _locate(table, blow, roll)
    if not is_critical(roll):
        return Hit(levels, part, critical=False, finds_gap=False)
    return _critical_hit(table, defender, roll, levels, part)


def _reversed(roll: int) -> int:
    return roll % 10 * 10 + roll // 10 % 10 or 100


def _human_part(roll: int) -> int:
    return _LOCATION_PARTS[bisect_left(_LOCATION_TOPS, _reversed(roll))]


def _locate(table: Table, blow: Blow, roll: int) -> int:
    body = blow.defender.fighter.body
    if body.human:
        line, sides, face, part = lines.LOCATION, 100, _reversed(roll), _human_part(roll)
    else:
        face = table.dice_of(blow.attacker, "the location").roll_for(8, body.part_on_d8)
        line, sides, part = lines.OTHER_LOCATION, 8, body.part_on_d8(face)
    if table.telling:
        table.tell(line, roll=Roll.of(sides, face), part=body.parts[part].name)
    return part


def _critical_hit(table: Table, defender: Soldier, roll: int, levels: int, part: int) -> Hit:
    platings = defender.sheet.armour[part]
    for plating in platings:
        if plating.impenetrable and roll % 2:
            table.tell(lines.IMPENETRABLE, piece=plating.piece.name)
            return Hit(levels, part, critical=False, finds_gap=False)
    table.tell(
        lines.CRITICAL, cause="A double" if roll % 11 == 0 else "Impale, on a roll that ends in 0"
    )
    gaps = [plating.piece.name for plating in platings if plating.has_gaps]
    for name in gaps:
        table.tell(lines.GAP, piece=name)
    return Hit(levels, part, critical=True, finds_gap=bool(gaps))


def _damage_terms(blow: Blow, qualities: frozenset[Quality], hit: Hit) -> tuple[Term, ...]:
    points = 0
    for plating, left in armour.points_left(blow.defender, hit.part):
        points += 0 if hit.critical and plating.has_gaps else left
    doubled = points if Quality.UNDAMAGING in qualities else 0
    return (
        ("weapon", _arm(blow).damage),
        ("TB", -blow.defender.sheet.tb),
        ("AP", -points),
        ("Undamaging", -doubled),
        ("Penetrating", min(2, points + doubled) if Quality.PENETRATING in qualities else 0),
    )


def _roll_damage(table: Table, attacker: Soldier, floor: int, terms: tuple[Term, ...]) -> int:
    rest = total(terms)

    def damage_on(face: int) -> int:
        return max(0, max(face, floor) + rest)

    face = table.dice_of(attacker, "damage").roll_for(10, damage_on)
    damage = damage_on(face)
    if table.telling:
        raised = f" counts as SL {floor}," if face < floor else ""
        roll, shown = Roll.of(10, face), Sum(terms, continues=True)
        table.tell(lines.DAMAGE, roll=roll, floor=raised, terms=shown, damage=damage)
    if not damage and MINIMUM_WOUND.holds(table.rules):
        table.tell(lines.MINIMUM)
        return 1
    return damage


def _deflects(table: Table, defender: Soldier, hit: Strike) -> bool:
    if hit.finds_gap or not CRIT_DEFLECTION.holds(table.rules):
        return False
    points = armour.points(defender, hit.part)
    if not points:
        return False
    note = f"{defender.parts[hit.part].name} {points} → {points - 1} AP, for good"
    answer = table.ask(
        DEFLECT.name,
        defender,
        "Deflect the critical?",
        Option(DEFLECT.name, "Deflect", note, pays=hit.damage <= defender.hp),
        Option(DECLINE, "Take the critical"),
    )
    if answer == DECLINE:
        return False
    armour.dent(table, defender, hit.part, lines.DEFLECTED)
    return True


def _roll_injury(table: Table, blow: Blow, part: int, beyond: int) -> None:
    def grade(face: int) -> Grade:
        score = face + beyond
        return Grade.FLESH if score <= 6 else Grade.SERIOUS if score <= 9 else Grade.MORTAL

    face = table.dice_of(blow.attacker, "the injury").roll_for(10, grade)
    if table.telling:
        terms = Sum((("beyond HP", beyond),), continues=True)
        table.tell(lines.INJURY, roll=Roll.of(10, face), terms=terms, total=face + beyond)
    harm.injure(table, blow.defender, part, grade(face))
