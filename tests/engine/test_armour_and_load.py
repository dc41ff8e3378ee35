from itertools import permutations

import pytest

from skirmish.engine.movement import speed
from tests.engine.kit import ONE_ROLL, PERCENTILE, POOL, SYSTEMS, TWIN, duel, lined_up, man
from tests.support.content import example

HARNESS = ["harness-padding", "harness-mail", "harness-plate"]


def armour_by_part(bout, fighter):
    protection = bout.battle.system.protection
    return [protection(fighter, part).value for part in range(len(fighter.parts))]


def wearing(ruleset, material, covers):
    pack = {"armour": {"piece": {"material": material, "covers": covers, "natural": True}}}
    bout, red, _ = duel({"armour": ["piece"]}, ruleset=ruleset, pack=pack)
    return armour_by_part(bout, red)


@pytest.mark.parametrize(
    ("material", "values"),
    [
        ("cloth", [1, 4, 1, "light"]),
        ("leather", [1, 6, 2, "light"]),
        ("boiled-leather", [1, 8, 4, "medium"]),
        ("mail", [1, 10, 4, "medium"]),
        ("plate", [1, 12, 4, "heavy"]),
    ],
)
def test_each_material_has_its_value_in_each_system(material, values):
    found = [set(wearing(ruleset, material, ["all"])) for ruleset in SYSTEMS]
    assert found == [{value} for value in values]


@pytest.mark.parametrize("ruleset", [TWIN, PERCENTILE])
def test_six_locations_ignore_what_covers_hands_and_feet(ruleset):
    assert wearing(ruleset, "mail", ["hands", "feet"]) == [0] * 6


def test_dice_pool_knows_eleven_locations_and_body_covers_both_halves_of_the_torso():
    assert wearing(POOL, "mail", ["body", "hands"]) == [0, 10, 0, 0, 10, 0, 10, 0, 0, 10, 0]


@pytest.mark.parametrize(
    ("ruleset", "value"), [(TWIN, 3), (POOL, 12), (PERCENTILE, 10), (ONE_ROLL, "heavy")]
)
def test_the_order_in_which_armour_is_listed_changes_nothing(ruleset, value):
    wearers = [man(armour=list(order)) for order in permutations(HARNESS)]
    bout = lined_up(ruleset, wearers[:3], wearers[3:])
    for wearer in bout.fighters:
        assert set(armour_by_part(bout, wearer)) == {value}
        assert wearer.load == 19


def test_two_pieces_in_one_layer_on_one_part_are_a_content_error(tmp_path):
    pack = tmp_path / "pack.yaml"
    pack.write_text("fighters: {muffled: {armour: [watch-jacket, watch-leathers]}}")
    [fault] = example().copy().add(pack).faults
    assert "light layer" in str(fault)


def test_load_counts_armour_weapons_shield_and_gear_but_nothing_natural():
    kit = {
        "weapons": ["watch-sword", "bow", "hound-bite"],
        "off_hand": "watch-shield",
        "armour": ["hound-pelt", "watch-helmet"],
        "gear": 5,
    }
    _, red, _ = duel(kit)
    assert red.load == 2 + 1 + 1 + 5


@pytest.mark.parametrize("ruleset", [TWIN, POOL, ONE_ROLL])
def test_every_four_items_over_capacity_or_part_of_four_cost_one_speed_down_to_one(ruleset):
    speeds = {1: 4, 10: 4, 11: 3, 14: 3, 15: 2, 18: 2, 19: 1, 60: 1}
    bout = lined_up(ruleset, [man(gear=load - 1) for load in speeds], [man()])
    assert {one.load: speed(bout.battle, one) for one in bout.fighters} == speeds


def test_strength_and_sturdy_raise_what_is_carried_at_full_speed():
    kit = {"strength": 13, "talents": ["sturdy"]}
    bout, red, blue = duel({**kit, "gear": 16}, {**kit, "gear": 17})
    assert (speed(bout.battle, red), speed(bout.battle, blue)) == (4, 3)


def test_percentile_shows_the_load_but_slows_by_its_own_rule():
    bout, mule, plated = duel({"gear": 30}, {"armour": ["watch-breastplate"]}, ruleset=PERCENTILE)
    assert (mule.load, speed(bout.battle, mule)) == (31, 4)
    assert (plated.load, speed(bout.battle, plated)) == (2, 3)
