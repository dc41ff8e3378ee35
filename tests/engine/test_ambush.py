import pytest

from tests.engine.kit import (
    PERCENTILE,
    POOL,
    SYSTEMS,
    TWIN,
    WIDE,
    finish_round,
    lined_up,
    man,
    start_in_list_order,
)

CLANKING, HELMED = ["watch-breastplate"], ["watch-helmet"]


@pytest.mark.parametrize(
    ("ambushers", "victim", "target"),
    [
        ([[]], [], 50),
        ([[]], HELMED, 40),
        ([[]], CLANKING, 50),
        ([HELMED], [], 50),
        ([[], CLANKING], [], 60),
        ([CLANKING, CLANKING], HELMED, 50),
        ([CLANKING, [*CLANKING, "bells"]], [], 75),
    ],
)
def test_a_fighter_is_unaware_above_fifty_plus_perception_less_the_worst_stealth(
    ambushers, victim, target
):
    pack = {"armour": {"bells": {"material": "cloth", "covers": ["legs"], "stealth": -15}}}
    sides = [man(armour=worn) for worn in ambushers], [man(armour=victim, count=2)]
    bout = lined_up(TWIN, *sides, ambush="Red", pack=pack)
    bout.step(target, target + 1)
    assert bout.dice.sides_rolled == [100, 100]
    assert [one.unaware for one in bout.fighters] == [False] * (len(ambushers) + 1) + [True]


def test_every_other_side_rolls():
    bout = lined_up(TWIN, [man()], [man()], [man()], ambush="Blue")
    bout.step(51, 51)
    assert [one.unaware for one in bout.fighters] == [True, False, True]


def test_those_still_to_arrive_neither_roll_nor_give_the_ambush_away():
    sides = [man(), man(armour=CLANKING, arrives=2)], [man(), man(arrives=2)]
    bout = lined_up(TWIN, *sides, ambush="Red")
    bout.step(51)
    assert [one.unaware for one in bout.fighters] == [False, False, True, False]


def sprung(ruleset):
    bout = lined_up(ruleset, [man(5, 5)], [man(6, 5)], ambush="Red")
    bout.step(100)
    start_in_list_order(bout)
    return bout, *bout.fighters


@pytest.mark.parametrize("ruleset", SYSTEMS)
def test_an_unaware_fighter_has_no_turn_in_the_first_round_only(ruleset):
    bout, _, _ = sprung(ruleset)
    assert finish_round(bout) == [0]
    start_in_list_order(bout)
    assert finish_round(bout) == [0, 1]


@pytest.mark.parametrize(("ruleset", "hit"), [(TWIN, (5, 5)), (PERCENTILE, (21, 1))])
def test_an_unaware_fighter_neither_parries_nor_dodges_until_round_two(ruleset, hit):
    bout, _, blue = sprung(ruleset)
    blue.hp = 30
    bout.do("engage", blue, hit)
    assert bout.asked == []
    bout.end_turn()
    start_in_list_order(bout)
    bout.do("engage", blue, hit)
    assert len(bout.asked) == 1


def test_an_unaware_fighter_strikes_no_parting_blow():
    bout, _, blue = sprung(TWIN)
    bout.do("engage", blue, WIDE)
    bout.do("move", (2, 5))
    assert "parting-blow" not in bout.kinds


def test_an_unaware_fighter_deals_no_hits_in_an_exchange():
    bout, red, blue = sprung(POOL)
    bout.do("engage", blue)
    bout.end_turn()
    bout.step(1, 1, 8, 8)
    assert red.hp == 5
