"""Dodging and parrying."""

from typing import NamedTuple

from skirmish.engine.events import Roll, Sum, Term, total
from skirmish.engine.house_rules import OFF, ON, HouseRule, Rules
from skirmish.engine.questions import DECLINE, Decision, Option
from skirmish.engine.table import Table
from skirmish.rules.percentile import lines
from skirmish.rules.percentile.blocks import Quality
from skirmish.rules.percentile.d100 import stated, success_levels
from skirmish.rules.percentile.sheet import Blow, Soldier, State

OPPOSED_EVASION = HouseRule("opposed_evasion", OFF, "An evasion must also reach the attack's SL.")
MISSILE_EVASION = HouseRule(
    "missile_evasion", ON, "A shot can be dodged, or parried with a shield, at -20."
)

PARRY = Decision("parry", "Test WS to cancel a hit, with the bonus parry or else the reaction.")
DODGE = Decision("dodge", "Spend the reaction, and test Ag to cancel a hit.")

_TAKE_IT = Option(DECLINE, "Take the hit")


class Way(NamedTuple):
    decision: Decision
    terms: tuple[Term, ...]
    free: bool  # it is the bonus parry


class Evasion(NamedTuple):
    free: bool
    succeeded: bool


def spend(defender: Soldier, evasion: Evasion) -> None:
    dents, reaction, bonus_parry, hurried = defender.state
    free = evasion.free
    defender.state = State(dents, reaction and free, bonus_parry and not free, hurried)


def has_bonus_parry(fighter: Soldier) -> bool:
    if not fighter.state.bonus_parry:
        return False
    off = fighter.off_slot
    second_weapon = off is not None and fighter.fighter.weapons[off].parries
    return fighter.on_guard or second_weapon or fighter.shield is not None


def _ways(rules: Rules, blow: Blow, qualities: frozenset[Quality]) -> list[Way]:
    """The defender's ways out, the likeliest first."""
    defender = blow.defender
    if defender.unaware or (blow.is_shot and not MISSILE_EVASION.holds(rules)):
        return []
    common = (("Slow", 10 * (Quality.SLOW in qualities)), ("a shot", -20 * blow.is_shot))
    ways, bonus = [], has_bonus_parry(defender)
    ready = defender.shield is not None if blow.is_shot else defender.can_parry
    if ready and (bonus or defender.state.reaction):
        held = [defender.sheet.weapons[slot] for slot in defender.in_hands]
        terms = (
            ("WS", defender.sheet.ws),
            ("Defensive", 10 * any(Quality.DEFENSIVE in arm.qualities for arm in held)),
            ("Fast", -10 * (Quality.FAST in qualities)),
        )
        ways.append(Way(PARRY, terms + common, bonus))
    if defender.state.reaction:
        dodge = Way(DODGE, (("Ag", defender.sheet.ag), *common), free=False)
        better = ways and total(dodge.terms) > total(ways[0].terms)
        ways.insert(0 if better else 1, dodge)
    return ways


def try_to_evade(
    table: Table, blow: Blow, qualities: frozenset[Quality], attack_levels: int
) -> Evasion | None:
    defender = blow.defender
    ways = {way.decision.name: way for way in _ways(table.rules, blow, qualities)}
    if not ways:
        return None
    options = [
        Option(name, name.title(), _note(way) if table.telling else "", pays=True)
        for name, way in ways.items()
    ]
    answer = table.ask("evade", defender, "Evade the hit?", *options, _TAKE_IT)
    if answer == DECLINE:
        return None

    way = ways[answer]
    target, needed = total(way.terms), attack_levels if OPPOSED_EVASION.holds(table.rules) else 0

    def succeeds(roll: int) -> bool:
        levels = success_levels(roll, target)
        return levels is not None and levels >= needed

    roll = table.dice_of(defender, f"the {answer}").roll_for(100, succeeds)
    if table.telling:
        passed = success_levels(roll, target) is not None
        line = lines.EVADED if succeeds(roll) else lines.OUTCLASSED if passed else lines.NOT_EVADED
        verb = (
            answer if line is not lines.EVADED else {"parry": "parries", "dodge": "dodges"}[answer]
        )
        shown = Roll.of(100, roll)
        table.tell(
            line, who=defender, verb=verb, roll=shown, target=stated(way.terms), levels=needed
        )
    return Evasion(way.free, succeeds(roll))


def _note(way: Way) -> str:
    return f"{Sum(way.terms)}, {'bonus' if way.free else 'reaction'}"
