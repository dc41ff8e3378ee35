import pytest

from skirmish.engine.movement import speed
from tests.rules.percentile.kit import SHIELD, WIGMAR, ap, duel

HARNESS = ["harness-padding", "harness-mail", "harness-plate"]


def numbers(fighter):
    sheet = fighter.sheet
    return sheet.ws, sheet.bs, sheet.ag, sheet.sb, sheet.tb, fighter.hp


def test_the_sheet_follows_from_ranks_and_scores():
    scores = {"melee": 1, "missile": 4, "agility": 13, "strength": 16, "constitution": 8}
    _, _, blue = duel(blue={**scores, "hp": None})
    assert numbers(blue) == (35, 65, 39, 5, 2, 8)


def test_sb_and_tb_are_at_least_1():
    _, _, blue = duel(blue={"strength": 3, "constitution": 3})
    assert (blue.sheet.sb, blue.sheet.tb) == (1, 1)


def test_every_number_can_be_overridden():
    sheet = {"ws": 58, "bs": 21, "ag": 47, "sb": 6, "tb": 0, "hp": 17}
    _, _, blue = duel(blue={"percentile": sheet})
    assert numbers(blue) == (58, 21, 47, 6, 0, 17)


def test_wigmar_has_4_ap_on_the_head_6_on_the_body_and_2_on_each_limb():
    bout, _, wigmar = duel(blue=WIGMAR)
    parts = ["head", "body", "left arm", "right arm", "left leg", "right leg"]
    assert [ap(bout, wigmar, part) for part in parts] == [4, 6, 2, 2, 2, 2]


@pytest.mark.parametrize(
    ("piece", "points"),
    [
        ({"material": "cloth"}, 1),
        ({"material": "leather"}, 2),
        ({"material": "boiled-leather"}, 4),
        ({"material": "mail"}, 4),
        ({"material": "plate"}, 4),
        ({"material": "plate", "percentile": {"ap": 7}}, 7),
    ],
)
def test_a_piece_gives_its_ap_with_no_layer_under_it(piece, points):
    pack = {"armour": {"piece": {**piece, "covers": ["body"]}}}
    bout, _, blue = duel(blue={"armour": ["piece"]}, pack=pack)
    assert (ap(bout, blue, "body"), ap(bout, blue, "head")) == (points, 0)


def test_layers_add_up_and_a_shield_adds_nothing():
    bout, _, blue = duel(blue={"armour": HARNESS, **SHIELD})
    assert ap(bout, blue, "left arm") == 2 + 4 + 4


def test_gloves_and_boots_protect_no_location():
    pack = {"armour": {"ends": {"material": "plate", "covers": ["hands", "feet"]}}}
    bout, _, blue = duel(blue={"armour": ["ends"]}, pack=pack)
    assert {ap(bout, blue, part.name) for part in blue.parts} == {0}


@pytest.mark.parametrize(
    ("keys", "squares"),
    [
        pytest.param({"armour": ["watch-breastplate"]}, 3, id="heavy on the body"),
        pytest.param({"armour": HARNESS, "gear": 20}, 3, id="only once, whatever the load"),
        pytest.param({"armour": ["watch-breastplate"], "talents": ["sturdy"]}, 4, id="sturdy"),
        pytest.param({"armour": ["shell"]}, 4, id="natural"),
        pytest.param({"armour": ["watch-helmet"]}, 4, id="heavy elsewhere"),
        pytest.param({"armour": ["harness-mail"], "gear": 20}, 4, id="medium and overloaded"),
        pytest.param({"armour": ["harness-plate"], "body": "hound-shape"}, 3, id="last part"),
    ],
)
def test_heavy_armour_on_the_body_costs_1_speed(keys, squares):
    bout, _, blue = duel(blue=keys)
    assert speed(bout.battle, blue) == squares


@pytest.mark.parametrize(
    ("red", "blue", "target"),
    [({}, {"armour": ["watch-helmet"]}, 40), ({"armour": ["watch-breastplate"]}, {}, 60)],
)
def test_the_helmet_costs_10_perception_and_the_breastplate_10_stealth(red, blue, target):
    for roll, unaware in ((target, False), (target + 1, True)):
        bout, _, victim = duel(red, blue, ambush="Red")
        bout.step(roll)
        assert victim.unaware is unaware
