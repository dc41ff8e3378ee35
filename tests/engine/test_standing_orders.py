import pytest

from skirmish.engine.questions import DECLINE, Option, Question, standing_answer
from tests.engine.kit import duel

PAYS, WASTEFUL = True, False


def answer(orders, control, **offers):
    _, red, _ = duel({"orders": orders, "control": control})
    options = [Option(key, key, pays=pays) for key, pays in offers.items()]
    return standing_answer(Question("evade", red, "?", (*options, Option(DECLINE, "No"))))


@pytest.mark.parametrize("control", ["human", "computer"])
@pytest.mark.parametrize(
    ("order", "pays", "expected"),
    [
        ("always", WASTEFUL, "parry"),
        ("never", PAYS, DECLINE),
        ("when-it-pays", PAYS, "parry"),
        ("when-it-pays", WASTEFUL, DECLINE),
    ],
)
def test_a_standing_order_answers_for_humans_and_the_computer_alike(control, order, pays, expected):
    assert answer({"parry": order}, control, parry=pays) == expected


@pytest.mark.parametrize("orders", [{}, {"parry": "ask"}, {"dodge": "always"}])
@pytest.mark.parametrize(("pays", "expected"), [(PAYS, "parry"), (WASTEFUL, DECLINE)])
def test_without_an_order_a_human_is_asked_and_the_computer_does_what_pays(orders, pays, expected):
    assert answer(orders, "human", parry=pays) is None
    assert answer(orders, "computer", parry=pays) == expected


@pytest.mark.parametrize(
    ("orders", "control", "expected"),
    [
        ({}, "computer", "parry"),
        ({"parry": "never"}, "computer", "dodge"),
        ({"parry": "never"}, "human", None),
        ({"dodge": "always"}, "computer", "dodge"),
        ({"dodge": "always"}, "human", "dodge"),
        ({"parry": "always", "dodge": "always"}, "human", "parry"),
        ({"parry": "never", "dodge": "never"}, "human", DECLINE),
    ],
)
def test_among_two_offers_always_comes_first_and_then_the_better_one(orders, control, expected):
    assert answer(orders, control, parry=PAYS, dodge=PAYS) == expected
