import pytest

from tests.rules.dice_pool.kit import SHOOTER, duel, exchange


@pytest.mark.parametrize(("rank", "dice"), [(0, 2), (1, 2), (2, 3), (3, 3), (4, 4), (5, 4)])
def test_a_pool_is_2_and_half_the_rank(rank, dice):
    _, red, blue = duel({"melee": rank}, {"missile": rank})
    assert (red.sheet.pool, red.sheet.missile_pool) == (dice, 2)
    assert (blue.sheet.pool, blue.sheet.missile_pool) == (2, dice)


@pytest.mark.parametrize(("constitution", "hp"), [(3, 1), (11, 5), (12, 6)])
def test_hp_is_half_the_constitution_rounded_down(constitution, hp):
    _, red, _ = duel({"constitution": constitution, "hp": None})
    assert red.hp == hp


def test_a_fighters_own_hp_is_halved_too():
    _, red, _ = duel({"hp": 15})
    assert red.hp == 7


def test_pools_and_hp_can_be_overridden():
    _, red, _ = duel({"dice-pool": {"pool": 6, "missile_pool": 1, "hp": 9}})
    assert (red.sheet.pool, red.sheet.missile_pool, red.hp) == (6, 1, 9)


def test_each_rolls_his_pool_of_his_own_attack_die():
    bout, _, _ = duel({"melee": 2})
    exchange(bout, 1, 1, 1, 1, 1)
    assert bout.dice.sides_rolled == [8, 8, 8, 10, 10]


@pytest.mark.parametrize("held", [{"weapons": []}, SHOOTER])
def test_without_a_melee_weapon_both_dice_are_d4(held):
    bout, _, _ = duel(held, held)
    exchange(bout, 4, 1, 1, 1, 3, 4, 1)
    assert bout.dice.sides_rolled == [4, 4, 4, 4, 6, 6, 4]
