import pytest

from skirmish.engine.combatant import Status
from skirmish.engine.movement import speed
from tests.engine.kit import PERCENTILE, POOL, carried, duel, held, next_round

# twin-d8 location faces. Beside an 8, each does 10 damage: a serious injury at 8 HP.
HEAD, RIGHT_LEG, LEFT_LEG, RIGHT_ARM, LEFT_ARM, BODY = range(1, 7)
AT_ONCE = {"melee_timing": "immediate"}


def seriously_hurt(face, **victim):
    bout, _, blue = duel({"melee": 1}, {"hp": 8, **victim})
    blue.hp -= blue.shield is not None  # which takes 1 off the damage
    bout.do("engage", blue, (face, 8))
    return bout, blue


def test_a_fighter_at_exactly_no_hp_is_unhurt_and_still_in():
    _, blue = seriously_hurt(HEAD, hp=10)
    assert (blue.hp, blue.injuries, blue.is_in) == (0, (), True)


@pytest.mark.parametrize("face", [HEAD, BODY])
def test_a_serious_injury_to_a_vital_part_downs(face):
    _, blue = seriously_hurt(face)
    assert (blue.hp, blue.status, blue.maimed) == (0, Status.DOWN, True)


def test_a_flesh_wound_does_not_maim():
    _, blue = seriously_hurt(HEAD, hp=9)
    assert (blue.flesh_wounds, blue.is_in, blue.maimed) == (1, True, False)


@pytest.mark.parametrize("first", ["right-leg", "left-arm"])
def test_a_second_serious_injury_anywhere_downs(first):
    _, blue = seriously_hurt(RIGHT_LEG, start={"injuries": {first: ["serious"]}})
    assert blue.status is Status.DOWN


@pytest.mark.parametrize("face", [RIGHT_LEG, LEFT_LEG])
@pytest.mark.parametrize(("before", "after"), [(4, 2), (5, 2), (1, 1)])
def test_a_disabled_leg_halves_speed_rounding_down(face, before, after):
    bout, blue = seriously_hurt(face, speed=before)
    assert (blue.is_in, blue.maimed, speed(bout.battle, blue)) == (True, True, after)


def test_load_is_taken_off_speed_before_it_is_halved():
    bout, blue = seriously_hurt(LEFT_LEG, speed=8, gear=17)
    assert speed(bout.battle, blue) == 3


def test_each_of_two_disabled_legs_halves_speed():
    lame = {"speed": 9, "hp": 8, "start": {"injuries": {"left-leg": "serious"}}}
    bout, _, blue = duel(blue=lame, ruleset=POOL, rules=AT_ONCE)
    assert speed(bout.battle, blue) == 4
    bout.do("engage", blue, (8, 8, 1, 1, 5, 5, 1, 6, 6, 1))  # the right leg and the right foot
    assert speed(bout.battle, blue) == 2


def test_a_disabled_right_arm_drops_the_weapon_for_good_and_keeps_the_shield():
    bout, blue = seriously_hurt(RIGHT_ARM, off_hand="watch-shield")
    assert (held(blue), carried(blue), blue.load) == (None, [], 1)
    assert blue.shield
    bout.end_turn()
    assert bout.refusal("switch", 0)


def test_a_one_handed_weapon_goes_into_the_left_hand_in_place_of_what_it_held():
    weapons = ["watch-sword", "watch-pike", "watch-dagger"]
    bout, blue = seriously_hurt(RIGHT_ARM, weapons=weapons, off_hand="watch-shield")
    bout.end_turn()
    assert bout.refusal("switch", 1)
    bout.do("switch", 2)
    assert (held(blue), blue.shield, blue.load) == ("watch-dagger", None, 3)


@pytest.mark.parametrize("off_hand", ["watch-shield", "watch-dagger"])
def test_a_disabled_left_arm_drops_the_off_hand_item(off_hand):
    _, blue = seriously_hurt(LEFT_ARM, off_hand=off_hand)
    assert (held(blue), blue.shield, blue.off_slot, blue.load) == ("watch-sword", None, None, 1)


@pytest.mark.parametrize("face", [RIGHT_ARM, LEFT_ARM])
def test_a_two_handed_weapon_needs_both_arms(face):
    bout, blue = seriously_hurt(face, weapons=["watch-pike", "felling-axe", "watch-sword"])
    assert (held(blue), carried(blue)) == (None, ["felling-axe", "watch-sword"])
    bout.end_turn()
    assert bout.refusal("switch", 1)
    assert bout.refusal("switch", 2) is None


def test_a_slung_shield_is_of_no_use_on_a_disabled_left_arm():
    bout, blue = seriously_hurt(
        LEFT_ARM, weapons=["watch-pike", "watch-sword"], off_hand="watch-shield"
    )
    bout.end_turn()
    bout.do("switch", 1)
    assert blue.shield is None


def test_losing_the_left_arm_too_drops_the_weapon_that_was_moved_to_it():
    kit = {"weapons": ["watch-sword"] * 3, "hp": 8, "start": {"injuries": {"right-arm": "serious"}}}
    bout, _, blue = duel(blue=kit, ruleset=POOL, rules=AT_ONCE)
    bout.end_turn()
    bout.do("switch", 1)
    next_round(bout)
    bout.do("engage", blue, (8, 8, 1, 1, 2, 3, 1, 1, 2, 1))  # the left arm and the left hand
    assert (held(blue), len(carried(blue))) == (None, 1)
    bout.end_turn()
    assert bout.refusal("switch", 2)


@pytest.mark.parametrize(
    ("roll", "injury", "status", "weapon", "flesh_wounds"),
    [
        (12, 3, Status.IN, "watch-sword", 1),  # 21 is the right arm
        (12, 4, Status.IN, None, 0),
        (10, 4, Status.DOWN, "watch-sword", 0),  # 01 is the head
        (12, 7, Status.DEAD, "watch-sword", 0),
    ],
)
def test_percentile_uses_the_same_three_grades(roll, injury, status, weapon, flesh_wounds):
    bout, _, blue = duel(blue={"start": {"hp": 0}}, ruleset=PERCENTILE)
    bout.do("engage", blue, (roll, 1, injury))  # 3 damage, all of it beyond his HP
    assert (blue.status, held(blue), blue.flesh_wounds) == (status, weapon, flesh_wounds)
    assert blue.hp == 0
