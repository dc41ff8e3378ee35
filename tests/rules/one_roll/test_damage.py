import pytest

from skirmish.engine.combatant import Status
from tests.rules.one_roll.kit import SHIELD, damage, duel, weapon

STRONG, WEAK = {"strength": 16}, {"strength": 3}
BONUSES_FIRST = {"bonuses_first": True}


@pytest.mark.parametrize(
    ("blue", "hp"), [({"constitution": 13}, 13), ({"constitution": 13, "one-roll": {"hp": 9}}, 9)]
)
def test_hp_is_the_constitution_score_unless_overridden(blue, hp):
    assert duel(blue={**blue, "hp": None}).fighters[1].hp == hp


@pytest.mark.parametrize(("dice", "degrees"), [((4, 5), 1), ((5, 5), 2), ((6, 5), 3)])
def test_the_degrees_are_the_total_less_10(dice, degrees):
    assert damage(duel(arm=weapon("small")), *dice) == degrees


@pytest.mark.parametrize(
    ("size", "dealt"), [("tiny", 2), ("small", 4), ("medium", 8), ("large", 12), ("huge", 16)]
)
def test_damage_is_the_degrees_times_the_size(size, dealt):
    red = {"melee": 2 if size == "large" else 1, "talents": ["gigantic"]}
    assert damage(duel(red, arm=weapon(size)), 6, 5) == dealt  # 4 degrees


def test_a_tiny_weapon_at_one_degree_does_1():
    assert damage(duel(arm=weapon("tiny")), 4, 5) == 1


@pytest.mark.parametrize(("dice", "product"), [((4, 5), 1), ((6, 5), 2)])
def test_the_product_is_rounded_up_before_strength_is_added(dice, product):
    assert damage(duel(STRONG, arm=weapon("tiny")), *dice) == product + 2


def test_strength_and_the_bonus_come_after_the_multiplier():
    assert damage(duel(STRONG, arm=weapon(bonus=3)), 5, 5) == 2 * 2 + 2 + 3


@pytest.mark.parametrize(("thrown", "strength"), [(True, 2), (False, 0)])
def test_only_a_thrown_missile_adds_strength(thrown, strength):
    bout = duel(STRONG, arm=weapon(range=6, thrown=thrown, bonus=1))
    assert damage(bout, 5, 5, deed="shoot") == 4 + strength + 1


@pytest.mark.parametrize("rules", [{}, BONUSES_FIRST])
def test_a_hit_does_at_least_1(rules):
    assert damage(duel(WEAK, rules=rules), 4, 5) == 1


def test_a_negative_strength_modifier_applies():
    assert damage(duel(WEAK), 6, 5) == 3 * 2 - 3


def test_unarmed_is_small_and_natural():
    bout = duel({"melee": 5}, {"armour": ["harness-plate"]}, arm=weapon("large", range=6))
    assert damage(bout, 6, 5) == 11 + 5 - 2 - 10


def test_a_double_6_adds_2d6_to_the_degrees():
    assert damage(duel(), 6, 6, 2, 3) == (4 + 5) * 2


def test_a_double_6_always_hits_with_at_least_one_degree():
    assert damage(duel(blue={"one-roll": {"defence": 12}}), 6, 6, 2, 3) == (1 + 5) * 2


def test_the_extra_dice_do_not_roll_on():
    assert damage(duel(), 6, 6, 6, 6) == (4 + 12) * 2


def test_a_double_1_can_hit():
    assert damage(duel({"one-roll": {"melee": 7}}), 1, 1) == 2


def test_a_hit_brings_no_reaction_location_or_injury():
    bout = duel(blue=SHIELD)
    assert damage(bout, 6, 5) == 4
    blue = bout.fighters[1]
    assert (bout.asked, blue.struck, blue.injuries) == ([], (), ())


def test_at_0_hp_a_fighter_is_down():
    bout = duel(blue={"hp": 3})
    blue = bout.fighters[1]
    damage(bout, 4, 5)
    assert (blue.hp, blue.status) == (1, Status.IN)
    damage(bout, 6, 5, 6)  # and the d6 for his life
    assert (blue.hp, blue.status, blue.injuries) == (0, Status.DOWN, ())


@pytest.mark.parametrize(("size", "dealt"), [("medium", 14), ("tiny", 4)])
def test_bonuses_first_adds_them_to_the_degrees(size, dealt):
    bout = duel(STRONG, arm=weapon(size, bonus=3), rules=BONUSES_FIRST)
    assert damage(bout, 5, 5) == dealt  # 2 + 2 + 3 degrees


def test_bonuses_first_makes_no_hit_of_a_miss():
    assert damage(duel(STRONG, rules=BONUSES_FIRST), 4, 4) == 0


def test_boxcar_dice_1_adds_one_d6():
    assert damage(duel(rules={"boxcar_dice": 1}), 6, 6, 3) == (4 + 3) * 2
