import pytest

from skirmish.engine.combatant import Status
from skirmish.engine.movement import speed
from tests.engine.kit import ONE_ROLL, PERCENTILE, POOL, TWIN, carried, duel, held, roll_needed

PARTS = ["head", "tail", "claws", "legs", "trunk", "trunk", "trunk", "trunk"]
HEAD, TAIL, CLAWS, LEGS = 1, 2, 3, 4
AT_ONCE = {"melee_timing": "immediate"}


def struck(ruleset, face, hp, **beast):
    """A hit on this face of the d8. At 8 HP, or 4 under dice-pool, it is a grave one."""
    dice = {
        TWIN: (face, 8),
        POOL: (8, 1, 1, 1, face, 6),
        PERCENTILE: (21, face, 7, *([6] if hp == 8 else [])),
    }
    hp = hp // 2 if ruleset == POOL else hp
    blue = {"body": "beast", "hp": hp, **beast}
    bout, _, blue = duel({"melee": 1}, blue, ruleset=ruleset, rules=AT_ONCE)
    bout.do("engage", blue, dice[ruleset])
    return bout, blue


@pytest.mark.parametrize("ruleset", [TWIN, POOL, PERCENTILE])
@pytest.mark.parametrize("face", [1, 2, 4, 5, 8])
def test_face_n_is_part_n_and_the_last_part_takes_the_rest(ruleset, face):
    _, blue = struck(ruleset, face, hp=40)
    wounded = [part.name for part, wounds in zip(blue.parts, blue.wounds, strict=True) if wounds]
    assert wounded == [PARTS[face - 1]]


@pytest.mark.parametrize(("ruleset", "place"), [(POOL, 4), (PERCENTILE, 1)])
def test_dice_pool_and_percentile_roll_a_fresh_d8(ruleset, place):
    bout, _ = struck(ruleset, TAIL, hp=40)
    assert bout.dice.sides_rolled[place] == 8


@pytest.mark.parametrize(("covers", "needed"), [("trunk", 12), ("head", 8)])
def test_one_roll_takes_the_armour_class_from_the_last_part(covers, needed):
    pack = {"armour": {"shell": {"material": "plate", "covers": [covers]}}}
    bout, _, blue = duel(blue={"body": "beast", "armour": ["shell"]}, ruleset=ONE_ROLL, pack=pack)
    assert roll_needed(bout, "engage", blue) == needed


@pytest.mark.parametrize("ruleset", [TWIN, POOL, PERCENTILE])
def test_a_disabled_arm_loses_the_creature_its_first_weapon(ruleset):
    _, blue = struck(ruleset, CLAWS, hp=8, weapons=["watch-sword", "hound-bite"])
    assert (held(blue), carried(blue), blue.is_in) == (None, ["hound-bite"], True)


@pytest.mark.parametrize("ruleset", [TWIN, POOL, PERCENTILE])
def test_a_weapon_tied_to_a_part_is_lost_with_it_and_the_others_are_not(ruleset):
    _, blue = struck(ruleset, TAIL, hp=8, weapons=["hound-bite", "sting", "watch-sword"])
    assert (held(blue), carried(blue)) == ("hound-bite", ["hound-bite", "watch-sword"])


def test_a_weapon_tied_to_another_part_outlasts_a_disabled_arm():
    _, blue = struck(TWIN, CLAWS, hp=8, weapons=["sting", "hound-bite"])
    assert (held(blue), carried(blue)) == ("sting", ["sting"])


def test_an_arm_with_a_weapon_of_its_own_takes_only_that_one():
    pack = {"weapons": {"talon": {"like": "hound-bite", "part": "claws"}}}
    beast = {"body": "beast", "hp": 8, "weapons": ["hound-bite", "talon"]}
    bout, _, blue = duel(blue=beast, pack=pack)
    bout.do("engage", blue, (CLAWS, 8))
    assert carried(blue) == ["hound-bite"]


@pytest.mark.parametrize(("face", "left"), [(4, ["kick"]), (2, [])], ids=["right arm", "right leg"])
def test_a_humans_weapon_tied_to_a_part_is_lost_with_that_part_alone(face, left):
    pack = {"weapons": {"kick": {"like": "hound-bite", "part": "right-leg"}}}
    bout, _, blue = duel(blue={"hp": 8, "weapons": ["kick"]}, pack=pack)
    bout.do("engage", blue, (face, 8))
    assert blue.maimed
    assert carried(blue) == left


@pytest.mark.parametrize(
    ("face", "status", "squares"),
    [(HEAD, Status.DOWN, 4), (TAIL, Status.IN, 4), (LEGS, Status.IN, 2)],
)
def test_a_serious_injury_follows_the_role_of_the_part(face, status, squares):
    bout, blue = struck(TWIN, face, hp=8)
    assert (blue.status, speed(bout.battle, blue), held(blue)) == (status, squares, "watch-sword")
