import pytest

from skirmish.engine.combatant import Status
from tests.rules.dice_pool.kit import (
    BARE_HIT,
    HEAD,
    LEFT_ARM,
    LEFT_HAND,
    LEFT_LEG,
    ONE_PAIR,
    RIGHT_ARM,
    SHIELD,
    TWO_PAIRS,
    duel,
    exchange,
    next_round,
    wounds,
)

LOCATIONS = {
    2: "left foot",
    3: "left hand",
    4: "left leg",
    5: "left arm",
    6: "left torso",
    7: "head",
    8: "right torso",
    9: "right arm",
    10: "right leg",
    11: "right hand",
    12: "right foot",
}
MAIL = {"armour": ["harness-mail"]}
MARGIN = {"wounds_per_die": "margin"}


def two_dice(total):
    return total // 2, total - total // 2


def dice_against(blue, location=HEAD, count=1, **setting):
    bout, _, _ = duel(blue=blue, **setting)
    exchange(bout, *ONE_PAIR, *location, 1, *[1] * count)
    return bout.dice.sides_rolled[7:]


@pytest.mark.parametrize(("total", "part"), LOCATIONS.items())
def test_2d6_gives_the_location(total, part):
    bout, _, blue = duel()
    exchange(bout, *ONE_PAIR, *two_dice(total), 1)
    assert [blue.parts[index].name for index in blue.struck] == [part]


@pytest.mark.parametrize(("face", "part"), [(1, "head"), (3, "hindlegs"), (4, "body"), (8, "body")])
def test_another_shape_rolls_a_d8_for_the_location(face, part):
    bout, _, blue = duel(blue={"body": "hound-shape"})
    exchange(bout, *ONE_PAIR, face, 1)
    assert (bout.dice.sides_rolled[4], blue.parts[blue.struck[0]].name) == (8, part)


@pytest.mark.parametrize(
    ("piece", "sides"),
    [
        ({"material": "cloth"}, 4),
        ({"material": "leather"}, 6),
        ({"material": "boiled-leather"}, 8),
        ({"material": "mail"}, 10),
        ({"material": "plate"}, 12),
        ({"material": "plate", "dice-pool": {"die": "d6"}}, 6),
    ],
)
def test_each_material_has_its_armour_die(piece, sides):
    pack = {"armour": {"cap": {**piece, "covers": ["head"]}}}
    assert dice_against({"armour": ["cap"]}, pack=pack) == [sides]


@pytest.mark.parametrize(
    ("kind", "sides"), [("buckler", 4), ("small", 6), ("round", 8), ("kite", 10), ("tower", 12)]
)
def test_each_shield_has_its_die(kind, sides):
    assert dice_against({"off_hand": "board"}, pack={"shields": {"board": {"kind": kind}}}) == [
        sides
    ]


def test_a_slung_shield_rolls_no_die():
    assert dice_against({"weapons": ["watch-pike"], **SHIELD}, count=0) == []


def test_only_the_outermost_piece_rolls():
    assert dice_against({"armour": ["watch-helmet", "harness-mail", "harness-padding"]}) == [12]


@pytest.mark.parametrize("total", LOCATIONS)
def test_a_jacket_covers_both_halves_of_the_torso_and_the_arms_but_no_hand(total):
    covered = total in (5, 6, 8, 9)
    assert dice_against({"armour": ["watch-jacket"]}, two_dice(total), covered) == [6] * covered


@pytest.mark.parametrize(
    ("blue", "dice", "dealt"),
    [
        pytest.param({}, (1,), 1, id="a 1 beats nothing"),
        pytest.param(MAIL, (6, 1), 1, id="one wound, however far it wins"),
        pytest.param(MAIL, (4, 4), 0, id="equal to the armour"),
        pytest.param(SHIELD, (4, 4), 0, id="equal to the shield"),
        pytest.param(MAIL | SHIELD, (4, 3, 3), 1, id="above each, not their sum"),
        pytest.param(MAIL | SHIELD, (4, 5, 3), 0, id="above the shield only"),
        pytest.param(MAIL | SHIELD, (4, 3, 5), 0, id="above the armour only"),
    ],
)
def test_the_damage_die_wounds_if_it_is_higher_than_each_die_against_it(blue, dice, dealt):
    bout, _, victim = duel(blue=blue)
    exchange(bout, *ONE_PAIR, *HEAD, *dice)
    assert victim.hp == 10 - dealt


@pytest.mark.parametrize(
    ("blue", "dice", "dealt"),
    [
        ({}, (5,), 5),
        (MAIL, (5, 2), 3),
        (MAIL, (2, 5), 0),
        (MAIL | SHIELD, (6, 4, 1), 2),
        (MAIL | SHIELD, (6, 1, 4), 2),
    ],
)
def test_wounds_by_margin_are_the_damage_die_less_the_highest_against_it(blue, dice, dealt):
    bout, _, _ = duel(blue=blue, rules=MARGIN)
    exchange(bout, *ONE_PAIR, *HEAD, *dice)
    assert wounds(bout) == (0, dealt)


def test_hits_land_together_so_a_shield_meets_them_all():
    bout, _, blue = duel(blue={"hp": 4, **SHIELD})
    exchange(bout, *TWO_PAIRS, *LEFT_ARM, 6, 1, *HEAD, 2, 8)
    assert (blue.hp, blue.disabled, blue.shield) == (1, ("left-arm",), None)


def test_hits_land_together_so_the_fallen_takes_them_all():
    bout, _, blue = duel(blue={"hp": 2})
    exchange(bout, *TWO_PAIRS, *BARE_HIT * 2, 6)  # and the d6 for his life
    assert (blue.damage_taken, blue.hp, blue.status) == (2, 0, Status.DOWN)


def test_the_attacker_can_go_down_in_his_own_exchange():
    bout, red, _ = duel({"hp": 2})
    exchange(bout, 1, 1, 9, 1, *BARE_HIT, 6)
    assert (red.status, bout.battle.outcome.winner) == (Status.DOWN, 1)


@pytest.mark.parametrize(("hp", "needed"), [(4, 2), (5, 3), (6, 3)])
def test_a_limb_is_disabled_at_half_the_full_hp_rounded_up(hp, needed):
    bout, _, blue = duel(blue={"dice-pool": {"hp": hp}})
    for _ in range(needed):
        assert blue.disabled == ()
        exchange(bout, *ONE_PAIR, *RIGHT_ARM, 1)
        next_round(bout)
    assert (blue.disabled, blue.weapon, blue.status) == (("right-arm",), None, Status.IN)


@pytest.mark.parametrize(
    ("first", "second", "disabled"),
    [
        (LEFT_ARM, LEFT_HAND, ("left-arm",)),
        (LEFT_LEG, (1, 1), ("left-leg",)),
        (RIGHT_ARM, (5, 6), ("right-arm",)),
        ((5, 5), (6, 6), ("right-leg",)),
        (LEFT_ARM, RIGHT_ARM, ()),
        (LEFT_ARM, LEFT_LEG, ()),
        (HEAD, HEAD, ()),
        ((3, 3), (4, 4), ()),
    ],
)
def test_a_hand_counts_with_its_arm_and_a_foot_with_its_leg(first, second, disabled):
    bout, _, blue = duel(blue={"hp": 8})
    exchange(bout, *TWO_PAIRS, *first, 1, *second, 1)
    assert (blue.disabled, blue.status) == (disabled, Status.IN)


@pytest.mark.parametrize(("role", "disabled"), [("other", ("tail",)), ("vital", ())])
def test_any_part_that_is_not_vital_can_be_disabled(role, disabled):
    pack = {"bodies": {"worm": {"parts": [{"name": "tail", "role": role}]}}}
    bout, _, blue = duel(blue={"hp": 4, "body": "worm"}, pack=pack)
    exchange(bout, *ONE_PAIR, 1, 1)
    assert blue.disabled == disabled
