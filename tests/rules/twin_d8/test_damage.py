import pytest

from skirmish.engine.combatant import Status
from tests.engine.kit import TWIN, duel, roll_needed

HARNESS = ["harness-padding", "harness-mail", "harness-plate"]
KNIGHT = {"armour": HARNESS, "off_hand": "watch-shield", "constitution": 14}
DOUBLE = {"critical": "double-damage"}


def damage(dice, red=None, blue=None, answers=(), **encounter):
    bout, _, blue = duel(red, {"hp": 40, **(blue or {})}, **encounter)
    bout.do("engage", blue, dice, answers)
    return 40 - blue.hp


@pytest.mark.parametrize("dice", [(7, 4), (4, 7), (7, 7)])
def test_damage_starts_from_the_higher_die(dice):
    assert damage(dice) == 7 + 2


@pytest.mark.parametrize(
    ("class_", "bonus", "to_hit"),
    [("unarmed", 0, 0), ("small", 1, 0), ("normal", 2, 0), ("big", 4, -1), ("long", 2, 1)],
)
def test_each_weapon_class_has_its_damage_and_to_hit(class_, bonus, to_hit):
    pack = {"weapons": {"tool": {TWIN: {"class": class_}}}}
    bout, _, blue = duel({"weapons": ["tool"]}, {"hp": 40}, pack=pack)
    assert roll_needed(bout, "engage", blue) == 10 - to_hit
    bout.do("engage", blue, (7, 6))
    assert blue.hp == 40 - 7 - bonus


def test_a_weapons_own_to_hit_and_bonus_add_to_its_class():
    pack = {"weapons": {"tool": {TWIN: {"class": "big", "to_hit": 3, "bonus": -1}}}}
    bout, _, blue = duel({"weapons": ["tool"]}, {"hp": 40}, pack=pack)
    assert roll_needed(bout, "engage", blue) == 8
    bout.do("engage", blue, (7, 6))
    assert blue.hp == 40 - 10


@pytest.mark.parametrize(("strength", "expected"), [(16, 11), (5, 7)])
def test_the_strength_modifier_applies_either_way(strength, expected):
    assert damage((7, 6), {"strength": strength}) == expected


@pytest.mark.parametrize(("constitution", "expected"), [(16, 7), (5, 9)])
def test_constitution_takes_damage_off_but_never_adds_any(constitution, expected):
    assert damage((7, 6), blue={"constitution": constitution}) == expected


def test_armour_above_the_damage_gives_none_and_never_heals():
    feeble = {"weapons": [], "strength": 3, "melee": 5}
    bout, _, blue = duel(feeble, {**KNIGHT, "start": {"hp": 5}})
    bout.do("engage", blue, (3, 2))
    assert part_struck(blue) == ["left leg"]
    assert (blue.hp, blue.damage_taken, sum(blue.wounds), blue.injuries) == (5, 0, 0, ())


def part_struck(fighter):
    return [fighter.parts[part].name for part in fighter.struck]


def test_a_critical_ignores_armour_and_shield_but_not_constitution():
    assert damage((8, 7), blue=KNIGHT) == 8 + 2 - 1 - 4
    assert damage((8, 8), blue=KNIGHT) == 8 + 2 - 1


def test_under_double_damage_armour_counts_and_a_critical_is_doubled():
    assert damage((8, 8), blue=KNIGHT, rules=DOUBLE) == 2 * (8 + 2 - 1 - 4)
    assert damage((7, 7), blue=KNIGHT, rules=DOUBLE) == 7 + 2 - 1 - 4


def test_under_double_damage_the_parry_comes_off_before_the_doubling():
    assert damage((8, 8, 8, 1), answers=["parry"], rules=DOUBLE) == 2 * (8 + 2 - 8)


@pytest.mark.parametrize(
    ("hp", "grades", "status"),
    [
        (10, [], Status.IN),
        (9, ["flesh"], Status.IN),
        (8, ["serious"], Status.IN),
        (7, ["mortal"], Status.DEAD),
        (0, ["mortal"], Status.DEAD),
    ],
)
def test_damage_beyond_the_hp_left_is_an_injury_at_that_location(hp, grades, status):
    bout, _, blue = duel(blue={"start": {"hp": hp}})
    bout.do("engage", blue, (3, 8))
    found = [(blue.parts[part].name, grade) for part, grade in blue.injuries]
    assert (blue.hp, found, blue.status) == (0, [("left leg", grade) for grade in grades], status)
