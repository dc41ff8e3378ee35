import pytest

from tests.rules.dice_pool.kit import (
    BARE_HIT,
    ONE_PAIR,
    TWO_PAIRS,
    duel,
    exchange,
    pass_to_melee,
    pool,
    wounds,
)


@pytest.mark.parametrize(
    ("ours", "theirs", "taken"),
    [
        pytest.param((2, 7), (6, 1), (0, 2), id="paired from the highest, not as rolled"),
        pytest.param((7, 3), (6, 3), (0, 1), id="equal dice win for nobody"),
        pytest.param((5, 3), (5, 3), (0, 0), id="all equal"),
        pytest.param((8, 2), (4, 3), (0, 0), id="one pair each"),
        pytest.param((8, 7, 2), (6, 5, 4), (0, 2), id="a hit for each pair won, not the margin"),
        pytest.param((8, 2, 2), (6, 5, 4), (2, 0), id="the defender can win"),
        pytest.param((5, 4, 2), (6,), (0, 2), id="spare dice face 1s"),
        pytest.param((7, 1, 1), (6,), (0, 1), id="a spare 1 does not beat a 1"),
        pytest.param((7,), (6, 2, 2), (2, 0), id="the attacker's pool is filled too"),
    ],
)
def test_whoever_wins_more_pairs_deals_a_hit_for_each(ours, theirs, taken):
    bout, _, _ = duel(pool(len(ours)), pool(len(theirs)))
    exchange(bout, *ours, *theirs, *BARE_HIT * sum(taken))
    assert wounds(bout) == taken


@pytest.mark.parametrize(
    ("ours", "theirs", "taken"),
    [((2, 4, 5), (6,), (1, 0)), ((2, 7, 4), (6,), (0, 1)), ((7,), (2, 6, 2), (0, 1))],
)
def test_with_unpaired_dice_dropped_the_lowest_are_left_out(ours, theirs, taken):
    bout, _, _ = duel(pool(len(ours)), pool(len(theirs)), rules={"unpaired_dice": "dropped"})
    exchange(bout, *ours, *theirs, *BARE_HIT)
    assert wounds(bout) == taken


@pytest.mark.parametrize(("pools", "damage_die"), [(ONE_PAIR, 6), ((1, 1, 9, 1), 4)])
def test_the_winner_rolls_his_own_damage_die(pools, damage_die):
    bout, _, _ = duel()
    exchange(bout, *pools, *BARE_HIT)
    assert bout.dice.sides_rolled[4:] == [6, 6, damage_die]


def test_each_engage_buys_one_exchange_at_the_end_of_the_round():
    bout, _, blue = duel()
    bout.do("engage", blue)
    bout.do("engage", blue)
    pass_to_melee(bout)
    bout.step(*ONE_PAIR, *BARE_HIT)
    bout.step(*TWO_PAIRS, *BARE_HIT * 2)
    assert (wounds(bout), bout.battle.declared) == ((0, 3), ())


def test_aiming_adds_a_die():
    bout, _, _ = duel()
    bout.do("aim")
    exchange(bout, *[1] * 5)
    assert bout.dice.sides_rolled == [8, 8, 8, 10, 10]


def test_the_unaware_roll_their_pool_but_deal_no_hits():
    bout, _, _ = duel(ambush="Red")
    bout.step(100)
    bout.start_round(2, 1)
    exchange(bout, 1, 1, 9, 9)
    assert wounds(bout) == (0, 0)
