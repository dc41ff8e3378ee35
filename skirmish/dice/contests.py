"""The exact table of one pool of dice against another."""

from collections import defaultdict
from functools import cache
from math import comb

from skirmish.dice.source import Contest, Pool


@cache
def contest_table(ours: Pool, theirs: Pool, fill: bool) -> tuple[tuple[Contest, int], ...]:
    """In how many ways each side wins by each number of pairs, or neither does."""
    ways: defaultdict[tuple[int, int], int] = defaultdict(int)
    for (won, lost), count in _pairs_won(ours, theirs, fill).items():
        ways[won if won > lost else 0, lost if lost > won else 0] += count
    return tuple((Contest((), (), won, lost), count) for (won, lost), count in ways.items())


def _pairs_won(ours: Pool, theirs: Pool, fill: bool) -> dict[tuple[int, int], int]:
    """Deals the faces from the highest down: a pair goes to whoever fills his half of it first.

    The counts for every (won, lost) are fields of one long integer, so that a whole table is
    shifted and added at once.
    """
    pairs = (max if fill else min)(ours.dice, theirs.dice)
    width = (ours.sides**ours.dice * theirs.sides**theirs.dice).bit_length()
    row = width * (pairs + 1)

    tables = {(0, 0): 1}
    for face in range(max(ours.sides, theirs.sides), 1, -1):
        after: defaultdict[tuple[int, int], int] = defaultdict(int)
        for (our_dealt, their_dealt), table in tables.items():
            their_deals = _deals(theirs, their_dealt, face)
            for our_next, our_ways in _deals(ours, our_dealt, face):
                for their_next, their_ways in their_deals:
                    won = max(0, min(our_next, pairs) - max(our_dealt, their_next))
                    lost = max(0, min(their_next, pairs) - max(their_dealt, our_next))
                    shift = won * row + lost * width
                    after[our_next, their_next] += table * (our_ways * their_ways) << shift
        tables = after

    # Every die still undealt shows a 1, which wins no pair.
    total, field = sum(tables.values()), (1 << width) - 1
    return {
        (won, lost): count
        for won in range(pairs + 1)
        for lost in range(pairs + 1)
        if (count := total >> (won * row + lost * width) & field)
    }


def _deals(pool: Pool, dealt: int, face: int) -> list[tuple[int, int]]:
    """How many dice can be dealt once this face has been, and in how many ways."""
    left = pool.dice - dealt if face <= pool.sides else 0
    return [(dealt + more, comb(left, more)) for more in range(left + 1)]
