"""An exchange under dice-pool, which either side can win."""

from typing import NamedTuple

from skirmish.dice.source import Contest, Pool
from skirmish.engine.attack import Kind, Result
from skirmish.engine.events import Die, Look, Roll, Sum, Term, total
from skirmish.engine.house_rules import HouseRule
from skirmish.engine.table import Table
from skirmish.rules.dice_pool import hits, lines
from skirmish.rules.dice_pool.blocks import UNARMED, WeaponBlock
from skirmish.rules.dice_pool.sheet import Exchange, Fencer

UNPAIRED_DICE = HouseRule(
    "unpaired_dice",
    ("face-ones", "dropped"),
    "The longer pool's spare dice face 1s, or its lowest dice are left out.",
)

_AGAINST_A_SHOT = Pool(3, 6)


class Hand(NamedTuple):
    """The dice that one side brings."""

    base: int
    changes: tuple[Term, ...]
    weapon: WeaponBlock

    @property
    def pool(self) -> Pool:
        return Pool(max(1, self.base + total(self.changes)), self.weapon.attack)

    def __str__(self) -> str:
        dice, changes = self.pool, Sum(self.changes, continues=True)
        return f"{dice.dice}d{dice.sides}" + (f" ({self.base}{changes})" if str(changes) else "")


def hands(exchange: Exchange) -> tuple[Hand, Hand]:
    attacker, defender = exchange.attacker, exchange.defender
    weapon, aimed = _weapon(attacker, exchange.slot), ("aimed", int(exchange.aimed))
    if exchange.is_shot:
        luck = WeaponBlock(_AGAINST_A_SHOT.sides, UNARMED.damage)
        return (
            Hand(attacker.sheet.missile_pool, (aimed,), weapon),
            Hand(_AGAINST_A_SHOT.dice, exchange.hindered(1), luck),
        )
    guard = ("on guard", int(defender.on_guard))
    return (
        Hand(attacker.sheet.pool, (aimed, _outnumbered(exchange.rivals)), weapon),
        Hand(
            defender.sheet.pool,
            (guard, _outnumbered(exchange.allies)),
            _weapon(defender, defender.melee_slot),
        ),
    )


def _weapon(fighter: Fencer, slot: int | None) -> WeaponBlock:
    return UNARMED if slot is None else fighter.sheet.weapons[slot]


def _outnumbered(others: int) -> Term:
    return "outnumbered", -1 if others else 0


def fight(table: Table, exchange: Exchange) -> Result:
    attacker, defender = exchange.attacker, exchange.defender
    contest, our_damage, their_damage = table.dice.settle(lambda: _roll_pools(table, exchange))
    if contest.won > contest.lost:
        hits.deal(table, attacker, defender, contest.won, our_damage)
        return Result.HIT
    if contest.lost > contest.won and (count := _counter_hits(table, exchange, contest.lost)):
        attacker.struck = ()
        hits.deal(table, defender, attacker, count, their_damage)
        return Result.BEATEN
    return Result.MISS


def _roll_pools(table: Table, exchange: Exchange) -> tuple[Contest, int, int]:
    """The pairs, and each side's damage die."""
    ours, theirs = hands(exchange)
    fill = UNPAIRED_DICE.value(table.rules) == "face-ones"
    dice = table.dice_of(exchange.attacker, "the pool", exchange.defender)
    contest = dice.contest(ours.pool, theirs.pool, fill=fill)
    if table.telling:
        _tell(table, exchange, ours, theirs, contest, fill)
    return contest, ours.weapon.damage, theirs.weapon.damage


def _counter_hits(table: Table, exchange: Exchange, pairs: int) -> int:
    """How many hits a defender deals for winning so many pairs."""
    defender = exchange.defender
    if exchange.is_shot:
        reason, count = "Shot at", 0
    elif exchange.kind is Kind.PARTING_BLOW:
        reason, count = "Leaving", 0
    elif defender.unaware:
        reason, count = "Unaware", 0
    elif defender.on_guard and pairs > 1:
        reason, count = "On guard", 1
    else:
        return pairs
    table.tell(lines.HELD_BACK, reason=reason, who=defender, hits="one hit" if count else "no hits")
    return count


def _tell(
    table: Table, exchange: Exchange, ours: Hand, theirs: Hand, contest: Contest, fill: bool
) -> None:
    for who, hand, faces, against in (
        (exchange.attacker, ours, contest.ours, contest.theirs),
        (exchange.defender, theirs, contest.theirs, contest.ours),
    ):
        table.tell(lines.POOL, who=who, pool=str(hand), roll=_paired(hand, faces, against, fill))
    won, lost = max(contest.won, contest.lost), min(contest.won, contest.lost)
    winner = exchange.attacker if contest.won > contest.lost else exchange.defender
    table.tell(lines.EVEN if won == lost else lines.WON, who=winner, won=won, lost=lost)


def _paired(hand: Hand, faces: tuple[int, ...], against: tuple[int, ...], fill: bool) -> Roll:
    """One pool, with the dice that won their pairs marked."""
    dice = []
    for place, face in enumerate(faces):
        wins = face > against[place] if place < len(against) else fill and face > 1
        dice.append(Die(hand.weapon.attack, face, Look.WINNING if wins else Look.SPENT))
    fillers = len(against) - len(faces) if fill else 0
    return Roll((*dice, *[Die(1, 1, Look.SPENT)] * fillers))
