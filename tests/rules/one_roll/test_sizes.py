import pytest
import yaml

from tests.rules.one_roll.kit import DAGGER, SHIELD, damage, duel, roll_modifier, weapon
from tests.support.content import example

GIANT = {"talents": ["gigantic"]}
NATURAL = {"off_hand_critical": "natural"}


@pytest.mark.parametrize("red", [{}, GIANT])
def test_a_large_weapon_costs_1_on_the_roll_even_to_a_giant(red):
    bout = duel(red, arm=weapon("large"))
    assert [damage(bout, 4, 5), damage(bout, 5, 5)] == [0, 3]


def test_a_large_missile_weapon_costs_nothing():
    assert damage(duel(arm=weapon("large", range=6)), 4, 5, deed="shoot") == 3


def test_a_huge_weapon_costs_a_giant_nothing():
    assert damage(duel(GIANT, arm=weapon("huge")), 4, 5) == 4


@pytest.mark.parametrize(("held", "shield"), [("large", 0), ("watch-pike", 0), ("huge", 1)])
def test_a_shield_is_slung_beside_a_large_or_two_handed_weapon(held, shield):
    assert roll_modifier(duel(blue={"weapons": [held], **SHIELD, **GIANT})) == 2 - shield


def test_a_large_weapon_that_is_only_carried_slings_no_shield():
    assert roll_modifier(duel(blue={"weapons": ["spike", "large"], **SHIELD})) == 1


def test_a_huge_weapon_without_gigantic_is_a_content_error(tmp_path):
    pack = {"weapons": {"trunk": weapon("huge")}, "fighters": {"boy": {"weapons": ["trunk"]}}}
    path = tmp_path / "pack.yaml"
    path.write_text(yaml.safe_dump(pack), encoding="utf-8")
    (fault,) = example().copy().add(path).faults
    assert "gigantic" in str(fault)


@pytest.mark.parametrize("main", ["tiny", "small", "spike"])
def test_two_weapons_give_1_defence_in_melee(main):
    assert roll_modifier(duel(blue={"weapons": [main], **DAGGER})) == 1


def test_two_weapons_give_no_defence_against_a_shot():
    assert roll_modifier(duel(blue=DAGGER, arm=weapon(range=6)), "shoot") == 2


@pytest.mark.parametrize(
    ("main", "off"),
    [
        pytest.param(["large"], "small", id="large main"),
        pytest.param(["huge"], "small", id="huge main"),
        pytest.param(["watch-pike"], "small", id="two-handed main"),
        pytest.param(["dart"], "small", id="missile main"),
        pytest.param([], "small", id="empty main"),
        pytest.param(["spike"], "tiny", id="tiny off"),
        pytest.param(["spike"], "spike", id="medium off"),
        pytest.param(["spike"], "dart", id="missile off"),
        pytest.param(["spike"], None, id="empty off"),
    ],
)
def test_other_pairs_are_not_two_weapons(main, off):
    assert roll_modifier(duel(blue={"weapons": main, "off_hand": off, **GIANT})) == 2


def test_two_weapons_raise_the_multiplier_from_a_total_of_12():
    bout = duel(DAGGER)
    assert [damage(bout, 4, 5), damage(bout, 5, 5)] == [1 * 2, 2 * 3]


def test_two_weapons_raise_a_tiny_multiplier_to_one_and_a_half():
    assert damage(duel(DAGGER, arm=weapon("tiny")), 6, 5) == 5


def test_one_weapon_gains_nothing_from_a_critical():
    assert damage(duel(), 5, 5) == 2 * 2


def test_the_critical_is_judged_before_the_double_6_dice():
    bout = duel(DAGGER, {"one-roll": {"defence": 3}})
    assert damage(bout, 6, 6, 3, 3) == (1 + 6) * 2


def test_a_throw_gains_nothing_from_two_weapons():
    bout = duel(DAGGER, arm=weapon(range=3, thrown=True, melee=True))
    assert damage(bout, 5, 5, deed="shoot") == 2 * 2


def test_a_natural_off_hand_critical_needs_a_double_6():
    assert damage(duel(DAGGER, rules=NATURAL), 6, 5) == 3 * 2


def test_a_natural_off_hand_critical_needs_no_total():
    bout = duel(DAGGER, {"one-roll": {"defence": 3}}, rules=NATURAL)
    assert damage(bout, 6, 6, 3, 3) == (1 + 6) * 3
