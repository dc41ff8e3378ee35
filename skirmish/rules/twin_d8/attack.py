"""An attack under twin-d8."""

from skirmish.engine import harm
from skirmish.engine.attack import Result
from skirmish.engine.events import Die, Look, Roll, Sum, Term, total
from skirmish.engine.house_rules import OFF, ON, HouseRule, Rules
from skirmish.engine.questions import DECLINE, Decision, Option
from skirmish.engine.table import Table
from skirmish.model.body import Role
from skirmish.model.encounter import Grade
from skirmish.model.fighter import Standing
from skirmish.rules.twin_d8 import footing, lines
from skirmish.rules.twin_d8.blocks import UNARMED, WeaponBlock, WeaponClass
from skirmish.rules.twin_d8.sheet import Blow, Duellist

CRITICAL = HouseRule(
    "critical",
    ("ignores-armour", "double-damage"),
    "Two 8s ignore armour and shield, or armour counts and the final damage is doubled.",
)
WINNING_STACKS = HouseRule("winning_stacks", OFF, "Winning gives +1 for each unanswered hit.")
PARRYING = HouseRule("parrying", ON, "A defender may try to parry each melee hit.")

PARRY = Decision("parry", "Try to match the attacker's dice, at the risk of being overextended.")
SWITCH = Decision("switch", "Take the location from the other die.", Standing.WHEN_IT_PAYS)

TO_HIT = 10
# Damage and to-hit. A long weapon is better than this while it keeps its distance.
CLASSES = {
    WeaponClass.UNARMED: (0, 0),
    WeaponClass.SMALL: (1, 0),
    WeaponClass.NORMAL: (2, 0),
    WeaponClass.BIG: (4, -1),
    WeaponClass.LONG: (1, 0),
}
LONG_AT_LENGTH = (2, 1)
_TAKE_IT = Option(DECLINE, "Take the blow")
_INJURIES = (Grade.FLESH, Grade.SERIOUS, Grade.MORTAL)


def attack(table: Table, blow: Blow) -> Result:
    attacker, defender = blow.attacker, blow.defender
    hand = table.dice_of(attacker, "the attack, the special die first")
    dice = special, other = hand.roll(8), hand.roll(8)
    if not _hits(table, blow, dice):
        if dice == (1, 1) and not blow.is_shot:
            footing.overextend(table, attacker)
        return Result.MISS

    part = _location(table, blow, special, other)
    doubled = dice == (8, 8) and CRITICAL.value(table.rules) == "double-damage"
    terms = _damage_terms(blow, max(dice), part, armoured=dice != (8, 8) or doubled)
    unparried, times = total(terms), 2 if doubled else 1
    matched = _parry(table, blow, dice, at_stake=unparried * times)
    damage = max(0, unparried - sum(matched))
    if table.telling:
        table.tell(lines.DAMAGE, terms=Sum((*terms, ("parried", -sum(matched)))), damage=damage)
        if doubled:
            table.tell(lines.DOUBLED, damage=damage * times)
    _wound(table, defender, part, damage * times)

    if not blow.is_shot and defender.is_in:
        footing.start_winning(table, attacker, defender)
    return Result.RIPOSTE if len(matched) == 2 and defender.is_in else Result.HIT


def to_hit_terms(rules: Rules, blow: Blow) -> tuple[Term, ...]:
    attacker, weapon = blow.attacker, _weapon(blow)
    winning = 0 if blow.is_shot else attacker.state.winning.count(blow.defender.index)
    return (
        ("missile", attacker.sheet.missile) if blow.is_shot else ("melee", attacker.sheet.melee),
        (weapon.class_, _class_values(blow, weapon)[1]),
        ("weapon", weapon.to_hit),
        ("Winning", winning if winning < 2 or WINNING_STACKS.holds(rules) else 1),
        ("aimed", int(blow.aimed)),
        ("allies", min(1, blow.allies)),
        ("flesh wounds", -attacker.flesh_wounds),
        *blow.hindered(-1),
    )


def _weapon(blow: Blow) -> WeaponBlock:
    slot = blow.slot
    return UNARMED if slot is None else blow.attacker.sheet.weapons[slot]


def _class_values(blow: Blow, weapon: WeaponBlock) -> tuple[int, int]:
    if weapon.class_ is WeaponClass.LONG:
        if blow.is_shot:
            return CLASSES[WeaponClass.NORMAL]
        if blow.unengaged or blow.defender.index in blow.attacker.state.winning:
            return LONG_AT_LENGTH
    return CLASSES[weapon.class_]


def _hits(table: Table, blow: Blow, dice: tuple[int, int]) -> bool:
    terms = to_hit_terms(table.rules, blow)
    score = sum(dice) + total(terms)
    hits = dice == (8, 8) or (dice != (1, 1) and score >= TO_HIT)
    if table.telling:
        roll = Roll((Die(8, dice[0], Look.SPECIAL), Die(8, dice[1])))
        if dice == (8, 8):
            doubles = CRITICAL.value(table.rules) == "double-damage"
            effect = "doubles the damage" if doubles else "ignores armour and shield"
            table.tell(lines.CRITICAL, roll=roll, effect=effect)
        else:
            line = lines.FUMBLE if dice == (1, 1) else lines.HIT if hits else lines.MISS
            table.tell(line, roll=roll, terms=Sum(terms, continues=True), total=score)
    return hits


def _location(table: Table, blow: Blow, special: int, other: int) -> int:
    attacker, defender = blow.attacker, blow.defender
    part = defender.fighter.body.part_on_d8(special)
    if table.telling:
        die = Roll((Die(8, special, Look.SPECIAL),))
        table.tell(lines.LOCATION, die=die, part=defender.parts[part].name)
    if not attacker.sheet.picks_die:
        return part
    instead = defender.fighter.body.part_on_d8(other)
    if instead == part:
        return part

    name, instead_name = defender.parts[part].name, defender.parts[instead].name
    better = _appeal(defender, instead) > _appeal(defender, part)
    answer = table.ask(
        SWITCH.name,
        attacker,
        "Take the location from the other die?",
        Option(SWITCH.name, f"Switch to the {instead_name}", pays=better),
        Option(DECLINE, f"Keep the {name}"),
    )
    if answer == DECLINE:
        return part
    table.tell(lines.SWITCHED, who=attacker, die=Roll.of(8, other), part=instead_name)
    return instead


def _appeal(defender: Duellist, part: int) -> tuple[int, bool]:
    return -defender.sheet.armour[part], defender.parts[part].role is Role.VITAL


def _damage_terms(blow: Blow, high_die: int, part: int, armoured: bool) -> tuple[Term, ...]:
    defender, weapon = blow.defender, _weapon(blow)
    return (
        ("high die", high_die),
        ("weapon", _class_values(blow, weapon)[0] + weapon.bonus),
        ("Strength", blow.attacker.sheet.strength if blow.adds_strength else 0),
        ("Constitution", -defender.sheet.constitution),
        ("armour", -defender.sheet.armour[part] if armoured else 0),
        ("shield", -1 if armoured and defender.shield else 0),
    )


def _parry(table: Table, blow: Blow, dice: tuple[int, int], at_stake: int) -> tuple[int, ...]:
    """Offers the defender his parry, and returns the attacker's dice that he matched."""
    defender = blow.defender
    if blow.is_shot or not PARRYING.holds(table.rules):
        return ()
    if footing.is_overextended(defender) or not defender.can_parry:
        return ()
    pays = at_stake > defender.hp or (defender.on_guard and at_stake > 0)
    note = "on guard: no match only ends that" if defender.on_guard else ""
    offer = Option(PARRY.name, "Parry", note, pays)
    if table.ask(PARRY.name, defender, "Parry the blow?", offer, _TAKE_IT) == DECLINE:
        return ()

    matched = table.dice.settle(lambda: _match(table, defender, dice), key=frozenset(dice))
    if not matched and defender.on_guard:
        defender.on_guard = False
        table.tell(lines.GUARD_ENDS, who=defender)
    elif not matched:
        footing.overextend(table, defender)
    return matched


def _match(table: Table, defender: Duellist, dice: tuple[int, int]) -> tuple[int, ...]:
    hand = table.dice_of(defender, "the parry")
    unmatched, matched, faces = list(dice), [], []
    for _ in dice:
        faces.append(hand.roll_for(8, lambda face: face if face in unmatched else 0))
        if faces[-1] in unmatched:
            unmatched.remove(faces[-1])
            matched.append(faces[-1])
    if table.telling:
        line = (lines.PARRY_FAILS, lines.PARRY, lines.PARRY_BOTH)[len(matched)]
        table.tell(line, who=defender, roll=Roll.of(8, *faces), parried=sum(matched))
    return tuple(sorted(matched))


def _wound(table: Table, defender: Duellist, part: int, damage: int) -> None:
    harm.mark(defender, part, damage)
    beyond = harm.lose_hp(table, defender, damage)
    if beyond:
        table.tell(lines.BEYOND, beyond=beyond)
        harm.injure(table, defender, part, _INJURIES[min(beyond, 3) - 1])
