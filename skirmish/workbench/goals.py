"""Giving a side an objective that is ready to play, and moving its place."""

from dataclasses import replace

from skirmish.model.encounter import Encounter
from skirmish.model.objective import Corner, Goal, Objective
from skirmish.packs.objectives import corners

_ROUNDS_TO_HOLD = 3


def first_objective(goal: Goal, encounter: Encounter, side: int) -> Objective:
    """To hold the middle of the map, or to reach the edge that is far from the side's start."""
    width, height = len(encounter.map[0]), len(encounter.map)
    if goal is Goal.HOLD:
        top_left = max(1, width // 2), max(1, height // 2)
        bottom_right = width + 1 - top_left[0], height + 1 - top_left[1]
        return Objective(goal, corners(top_left, bottom_right), _ROUNDS_TO_HOLD)
    if goal is Goal.BREAK_THROUGH:
        column = width if _starts_on_the_left(encounter, side) else 1
        return Objective(goal, ((column, 1), (column, height)))
    return Objective(goal)


def _starts_on_the_left(encounter: Encounter, side: int) -> bool:
    columns = [row.index(mark) for row in encounter.map if (mark := str(side + 1)) in row]
    return 2 * columns[0] < len(encounter.map[0]) if columns else side == 0


def with_corner(objective: Objective, corner: Corner) -> Objective:
    """A place of one square is stretched to it. Any other begins again there."""
    first, last = objective.place or ((0, 0), (1, 1))
    return replace(objective, place=corners(corner, first if first == last else None))
