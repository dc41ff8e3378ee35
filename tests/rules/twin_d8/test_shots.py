import pytest

from tests.engine.kit import TWIN, duel, next_round, roll_needed

STOUT = {"hp": 40}


@pytest.mark.parametrize(
    ("weapon", "strength", "damage"),
    [("bow", 18, 9), ("bow", 3, 9), ("reed-javelin", 18, 11), ("reed-javelin", 5, 6)],
)
def test_only_thrown_weapons_add_strength(weapon, strength, damage):
    bout, _, blue = duel({"weapons": [weapon], "strength": strength}, STOUT, apart=3)
    bout.do("shoot", blue, (7, 6))
    assert blue.hp == 40 - damage


def test_a_shot_uses_the_weapons_class_and_meets_armour_and_shield():
    target = {**STOUT, "armour": ["watch-jacket"], "off_hand": "watch-shield"}
    bout, _, blue = duel({"weapons": ["watch-rifle"]}, target, apart=3)
    assert roll_needed(bout, "shoot", blue) == 11
    bout.do("shoot", blue, (7, 6))
    assert blue.hp == 40 - (7 + 4 - 2)


def test_a_long_weapon_that_is_thrown_counts_as_normal():
    pack = {"weapons": {"spear": {"like": "hatchet", TWIN: {"class": "long"}}}}
    bout, _, blue = duel({"weapons": ["spear"]}, STOUT, apart=3, pack=pack)
    assert roll_needed(bout, "shoot", blue) == 10
    bout.do("shoot", blue, (7, 6))
    assert blue.hp == 40 - 9


def test_a_shot_cannot_be_parried():
    bout, _, blue = duel({"weapons": ["bow"]}, {"off_hand": "watch-shield"})
    bout.do("shoot", blue, (7, 6))
    assert (bout.asked, blue.hp) == ([], 2)


def test_a_fumbled_shot_misses_without_overextending():
    bout, _, blue = duel({"weapons": ["bow"], "attacks": 2, TWIN: {"missile": 20}})
    bout.do("shoot", blue, (1, 1))
    assert (blue.hp, bout.refusal("shoot", blue)) == (10, None)


def test_a_shot_neither_starts_nor_ends_nor_gains_from_winning():
    bout, red, blue = duel({"weapons": ["hatchet"], **STOUT}, {"weapons": ["pistol"], **STOUT})
    bout.do("engage", blue, (6, 5))
    bout.end_turn()
    bout.do("shoot", red, (6, 5))
    next_round(bout)
    assert (roll_needed(bout, "engage", blue), roll_needed(bout, "shoot", blue)) == (9, 10)
    bout.end_turn()
    assert roll_needed(bout, "engage", red) == 10
