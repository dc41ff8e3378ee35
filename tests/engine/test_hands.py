import pytest

from tests.engine.kit import ONE_ROLL, PERCENTILE, POOL, TWIN, duel, held, next_round


def test_the_first_weapon_starts_in_hand_and_only_the_main_weapon_attacks():
    bout, red, blue = duel({"weapons": ["watch-dagger", "felling-axe"], "off_hand": "watch-sword"})
    assert held(red) == "watch-dagger"
    bout.do("engage", blue, (6, 5))
    assert blue.hp == 10 - (6 + 1)


def test_switching_costs_one_action_and_cannot_pick_the_weapon_in_hand():
    bout, red, blue = duel({"weapons": ["watch-sword", "watch-dagger"]})
    assert bout.refusal("switch", 0)
    bout.do("switch", 1)
    assert (held(red), red.actions) == ("watch-dagger", 1)
    bout.do("engage", blue, (6, 5))
    assert blue.hp == 3


def test_the_off_hand_weapon_can_become_main_and_returns_when_another_does():
    bout, red, _ = duel({"off_hand": "watch-dagger"})
    bout.do("switch", 1)
    assert (held(red), red.off_slot) == ("watch-dagger", None)
    bout.do("switch", 0)
    assert (held(red), red.off_slot) == ("watch-sword", 1)


def test_a_shield_is_slung_while_a_two_handed_weapon_is_in_hand():
    kit = {"weapons": ["watch-pike", "watch-sword"], "off_hand": "watch-shield", "hp": 30}
    bout, _, blue = duel(blue=kit)
    bout.do("engage", blue, (6, 5))
    assert blue.hp == 30 - 8
    bout.end_turn()
    bout.do("switch", 1)
    next_round(bout)
    bout.do("engage", blue, (6, 5))
    assert blue.hp == 30 - 8 - 7


@pytest.mark.parametrize(
    ("ruleset", "dice", "damage"),
    [
        (TWIN, (6, 5), 6),
        (PERCENTILE, (21, 7), 7 + 1 - 3),  # SB - 2, less TB
        (ONE_ROLL, (6, 5), 3),  # natural is +2 against no armour, and small multiplies by 1
    ],
)
@pytest.mark.parametrize("weapons", [["bow"], []])
def test_melee_without_a_melee_weapon_is_unarmed(ruleset, dice, damage, weapons):
    bout, _, blue = duel({"weapons": weapons}, ruleset=ruleset)
    bout.do("engage", blue, dice)
    assert blue.hp == 10 - damage


def test_unarmed_is_d4_and_d4_under_dice_pool():
    bout, _, blue = duel({"weapons": ["bow"]}, ruleset=POOL, rules={"melee_timing": "immediate"})
    bout.do("engage", blue, (4, 1, 1, 1, 3, 4, 2))
    assert bout.dice.sides_rolled == [4, 4, 8, 8, 6, 6, 4]


@pytest.mark.parametrize(("ruleset", "hit"), [(TWIN, (6, 5)), (PERCENTILE, (21, 1))])
@pytest.mark.parametrize(
    ("weapons", "off_hand", "parries"),
    [
        (["watch-sword"], None, True),
        (["watch-pike"], None, True),
        ([], "watch-shield", True),
        (["pistol"], "watch-dagger", True),
        ([], None, False),
        (["hound-bite"], None, False),
        (["pistol", "watch-sword"], None, False),
        (["bow"], "watch-shield", False),
        (["bow"], "watch-dagger", False),
    ],
)
def test_a_parry_needs_a_made_melee_weapon_or_a_shield_in_hand(
    ruleset, hit, weapons, off_hand, parries
):
    bout, _, blue = duel(blue={"weapons": weapons, "off_hand": off_hand}, ruleset=ruleset)
    bout.do("engage", blue, hit)
    offered = [option.key for question in bout.asked for option in question.options]
    assert ("parry" in offered) is parries
