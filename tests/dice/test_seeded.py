from collections import Counter

import pytest

from skirmish.dice.seeded import RecordedDice, SeededDice
from skirmish.dice.source import Pool


def rolls(dice, count, sides=100):
    return [dice.roll(sides) for _ in range(count)]


def test_a_seed_always_gives_the_same_faces():
    # Python's stream for seed 1 starts 0.134, 0.847, 0.763, 0.255, 0.495. Saves depend on it.
    assert rolls(SeededDice(1), 5) == [14, 85, 77, 26, 50]


def test_another_seed_gives_other_faces():
    assert rolls(SeededDice(1), 20) != rolls(SeededDice(2), 20)


@pytest.mark.parametrize("sides", [2, 6, 12])
def test_every_face_comes_up_about_as_often(sides):
    counts = Counter(rolls(SeededDice(3), 1000 * sides, sides))
    assert sorted(counts) == list(range(1, sides + 1))
    assert all(abs(count - 1000) < 140 for count in counts.values())  # over 4 standard deviations


@pytest.mark.parametrize(
    ("start", "position"), [(0, 0), (0, 1), (5, 5), (5, 700), (700, 699), (700, 3), (9, 0)]
)
def test_seeking_either_way_goes_to_where_that_many_dice_have_been_rolled(start, position):
    stream = rolls(SeededDice(7), 720)
    dice = SeededDice(7)
    rolls(dice, start)
    dice.seek(position)
    assert rolls(dice, 20) == stream[position : position + 20]
    assert dice.position == position + 20


def test_the_position_does_not_depend_on_which_dice_were_rolled():
    dice, sought = SeededDice(7), SeededDice(7)
    dice.contest(Pool(3, 4), Pool(2, 12), fill=True)
    dice.roll_for(10, bool)
    sought.seek(6)
    assert rolls(dice, 20) == rolls(sought, 20)


def test_recorded_dice_note_every_face_in_order():
    dice = RecordedDice(SeededDice(7))
    dice.contest(Pool(2, 8), Pool(1, 8), fill=True)
    dice.roll_together(lambda inner: inner.roll(8), int)
    assert dice.faces == rolls(SeededDice(7), 4, 8)
