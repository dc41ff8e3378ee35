import pytest

from skirmish.model.scores import initiative_die, modifier


@pytest.mark.parametrize(
    ("low", "high", "expected"),
    [(3, 3, -3), (4, 5, -2), (6, 8, -1), (9, 12, 0), (13, 15, 1), (16, 17, 2), (18, 19, 3),
     (20, 21, 4), (22, 30, 5)],
)  # fmt: skip
def test_each_band_of_scores_has_its_modifier(low, high, expected):
    assert {modifier(score) for score in range(low, high + 1)} == {expected}


@pytest.mark.parametrize(
    ("low", "high", "sides"), [(3, 5, 4), (6, 8, 6), (9, 12, 8), (13, 15, 10), (16, 30, 12)]
)
def test_the_initiative_die_follows_the_agility_modifier(low, high, sides):
    assert {initiative_die(agility) for agility in range(low, high + 1)} == {sides}
