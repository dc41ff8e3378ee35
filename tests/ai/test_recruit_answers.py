import pytest

from skirmish.ai.recruit import Recruit
from tests.engine.kit import PERCENTILE, TWIN, duel, lined_up, man, next_round

COMPUTER = {"control": "computer"}


def answers(dice, red=None, blue=None, ruleset=TWIN):
    """What the recruit says to each question of one attack, as it is asked."""
    bout, _, blue = duel(COMPUTER | (red or {}), COMPUTER | (blue or {}), ruleset=ruleset)
    said = {}

    def note_and_decline(question):
        said[question.name] = Recruit().answer(question)
        return "decline"

    bout.table.chooser = note_and_decline
    bout.do("engage", blue, dice)
    return said


@pytest.mark.parametrize(
    ("hp", "orders", "answer"),
    [
        (7, {}, "parry"),
        (8, {}, "decline"),
        (7, {"parry": "never"}, "decline"),
        (8, {"parry": "always"}, "parry"),
    ],
)
def test_he_parries_a_blow_that_would_injure_unless_ordered_otherwise(hp, orders, answer):
    assert answers((6, 5), blue={"hp": hp, "orders": orders}) == {"parry": answer}


@pytest.mark.parametrize(
    ("dice", "orders", "answer"),
    [
        ((7, 3), {}, "switch"),
        ((3, 7), {}, "decline"),
        ((7, 3), {"switch": "never"}, "decline"),
        ((3, 7), {"switch": "always"}, "switch"),
    ],
)
def test_he_takes_the_die_that_avoids_armour_unless_ordered_otherwise(dice, orders, answer):
    red = {"talents": ["fighter"], "orders": orders}
    assert answers(dice, red, {"armour": ["watch-jacket"]})["switch"] == answer


@pytest.mark.parametrize(
    ("blue", "answer"),
    [
        ({"melee": 3}, "parry"),
        ({"agility": 18}, "dodge"),
        ({"melee": 3, "orders": {"parry": "never"}}, "dodge"),
        ({"orders": {"parry": "never", "dodge": "never"}}, "decline"),
    ],
)
def test_he_evades_by_the_likelier_way_that_his_orders_allow(blue, answer):
    assert answers((21, 1), blue=blue, ruleset=PERCENTILE) == {"evade": answer}


def test_he_deflects_a_critical_that_would_not_otherwise_injure():
    said = answers((22, 1, 1), blue={"armour": ["harness-mail"]}, ruleset=PERCENTILE)
    assert said["deflect"] == "deflect"


@pytest.mark.parametrize(("weapon", "actions_left"), [("pistol", 1), ("watch-rifle", 0)])
def test_he_hurries_a_reload_unless_it_would_spoil_a_slow_shot(weapon, actions_left):
    bout, red, blue = duel({"weapons": [weapon], **COMPUTER}, ruleset=PERCENTILE, apart=4)
    bout.do("shoot", blue, [99])
    next_round(bout)
    bout.table.chooser = Recruit().answer
    bout.do("reload", dice=[20])
    assert red.actions == actions_left


def test_playing_a_humans_fighter_he_answers_a_tie_with_one_of_its_options():
    bout = lined_up(TWIN, [man()], [man()], rules={"ties": "agreed"})
    bout.start_round(4, 4, answers=["0"])
    assert Recruit().answer(bout.asked[0]) in ("0", "1")


def test_playing_a_humans_fighter_he_still_parries_for_his_life():
    assert answers((6, 5), blue={"hp": 1, "control": "human"}) == {"parry": "parry"}
