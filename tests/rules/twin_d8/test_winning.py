import pytest

from skirmish.engine.combat import engage
from tests.engine.kit import TWIN, WIDE, duel, fight, man, next_round, roll_needed

STOUT = {"hp": 90}
PIKE = {"weapons": ["watch-pike"], **STOUT}
HIT = (6, 5)


def after(*rolls, red=STOUT, **encounter):
    """Red has made one attack a round, and it is his turn again."""
    bout, red, blue = duel(red, STOUT, **encounter)
    for dice in rolls:
        bout.do("engage", blue, dice)
        next_round(bout)
    return bout, red, blue


@pytest.mark.parametrize(
    ("rolls", "plain", "stacking"),
    [([WIDE], 10, 10), ([HIT], 9, 9), ([HIT] * 3, 9, 7), ([HIT, WIDE, HIT], 9, 8)],
)
def test_a_hit_gives_one_to_hit_and_each_does_under_winning_stacks(rolls, plain, stacking):
    for stacks, needed in ((False, plain), (True, stacking)):
        bout, _, blue = after(*rolls, rules={"winning_stacks": stacks})
        assert roll_needed(bout, "engage", blue) == needed


def test_winning_is_shown():
    bout, red, blue = after(HIT)
    assert bout.battle.system.conditions(bout.battle, red) == [f"Winning against {blue.name}"]
    assert bout.battle.system.conditions(bout.battle, blue) == []


def test_a_hit_for_no_damage_makes_him_winning():
    bout, _, blue = duel()
    bout.do("engage", blue, (*HIT, *HIT, *WIDE), ["parry"])
    assert blue.hp == 10
    next_round(bout)
    assert roll_needed(bout, "engage", blue) == 9


@pytest.mark.parametrize(("reply", "needed"), [(HIT, 10), (WIDE, 8)])
def test_winning_ends_when_the_opponent_hits_him_in_melee(reply, needed):
    bout, red, blue = after(HIT, HIT, rules={"winning_stacks": True})
    bout.end_turn()
    bout.do("engage", red, reply)
    next_round(bout)
    assert roll_needed(bout, "engage", blue) == needed


def test_a_riposte_that_hits_turns_the_tables():
    bout, red, blue = duel(STOUT)
    bout.do("engage", blue, HIT * 3, ["parry"])
    bout.end_turn()
    assert roll_needed(bout, "engage", red) == 9
    next_round(bout)
    assert roll_needed(bout, "engage", blue) == 10


def test_winning_ends_with_the_engagement():
    bout, red, blue = after(HIT)
    bout.end_turn()
    bout.do("move", (6, 6), WIDE)
    bout.do("engage", red, WIDE)
    next_round(bout)
    assert roll_needed(bout, "engage", blue) == 10


def test_winning_is_against_one_opponent_and_another_cannot_end_it():
    bout = fight(TWIN, [man(5, 5, **STOUT)], [man(6, 5), man(4, 5)])
    red, beaten, other = bout.fighters
    bout.do("engage", beaten, HIT)
    bout.end_turn()
    bout.end_turn()
    bout.do("engage", red, HIT)
    next_round(bout)
    assert [roll_needed(bout, "engage", one) for one in (beaten, other)] == [9, 10]


@pytest.mark.parametrize(("first", "needed", "bonus"), [(WIDE, 10, 1), (HIT, 8, 2)])
def test_once_engaged_a_long_weapon_keeps_its_edge_only_while_winning(first, needed, bonus):
    bout, _, blue = after(first, red=PIKE)
    assert roll_needed(bout, "engage", blue) == needed
    before = blue.hp
    bout.do("engage", blue, HIT)
    assert before - blue.hp == 6 + bonus


def test_unengaged_means_engaged_with_nobody_and_winning_means_against_this_target():
    bout = fight(TWIN, [man(5, 5, **PIKE)], [man(6, 5), man(4, 5)])
    bout.do("engage", bout.fighters[1], HIT)
    next_round(bout)
    assert roll_needed(bout, "engage", bout.fighters[2]) == 10


def test_a_long_weapons_parting_blow_is_struck_while_engaged():
    bout, red, blue = duel(blue=PIKE)
    engage(red, blue)
    bout.do("move", (2, 5), HIT)
    assert red.hp == 10 - 7


def test_unengaged_is_judged_just_before_the_attack_was_declared():
    bout, red, blue = duel(PIKE, PIKE, rules={"melee_timing": "end-of-round"})
    for target in (blue, red):
        bout.do("engage", target)
        bout.end_turn()
    bout.step(4, 5)
    bout.step(4, 5)
    assert (blue.hp, red.hp) == (90 - 7, 90)
