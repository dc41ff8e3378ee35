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

    # lead[next][dealt] is how many pairs one side wins by filling its half as far as `next`,
    # where `dealt` pairs have their winner or are matched by this same face.
    most = max(ours.dice, theirs.dice) + 1
    lead = [[max(0, min(next_, pairs) - dealt) for dealt in range(most)] for next_ in range(most)]

    tables = {(0, 0): 1}
    for face in range(max(ours.sides, theirs.sides), 1, -1):
        our_deals, their_deals = _deals(ours, face), _deals(theirs, face)
        after: defaultdict[tuple[int, int], int] = defaultdict(int)
        for (our_dealt, their_dealt), table in tables.items():
            for our_next, our_ways in our_deals[our_dealt]:
                wins, matched = lead[our_next], our_next if our_next > their_dealt else their_dealt
                for their_next, their_ways in their_deals[their_dealt]:
                    won = wins[their_next if their_next > our_dealt else our_dealt]
                    shift = won * row + lead[their_next][matched] * width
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


def _deals(pool: Pool, face: int) -> list[list[tuple[int, int]]]:
    """For each number of dice dealt: how many can be once this face has been, and in what ways."""
    lefts = [pool.dice - dealt if face <= pool.sides else 0 for dealt in range(pool.dice + 1)]
    return [
        [(dealt + more, comb(left, more)) for more in range(left + 1)]
        for dealt, left in enumerate(lefts)
    ]
