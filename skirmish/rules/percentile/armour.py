"""Armour points at a location, and the dents that lower them."""

from skirmish.engine.events import Line
from skirmish.engine.table import Table
from skirmish.rules.percentile.sheet import Plating, Soldier


def points_left(wearer: Soldier, part: int) -> list[tuple[Plating, int]]:
    """Each piece with the AP that it has left, outermost first: the order in which dents fall."""
    dents, left = wearer.state.dents[part], []
    for plating in reversed(wearer.sheet.armour[part]):
        lost = dents and min(dents, plating.points)
        dents -= lost
        left.append((plating, plating.points - lost))
    return left


def points(wearer: Soldier, part: int, past_gaps: bool = False) -> int:
    """`past_gaps` leaves out the pieces that a critical gets round."""
    found = 0
    for plating, left in points_left(wearer, part):
        if not (past_gaps and plating.has_gaps):
            found += left
    return found


def dent(table: Table, wearer: Soldier, part: int, line: Line) -> None:
    """Takes a point from the outermost piece that has one."""
    for plating, left in points_left(wearer, part):
        if left:
            dents = wearer.state.dents
            dents = (*dents[:part], dents[part] + 1, *dents[part + 1 :])
            wearer.state = wearer.state._replace(dents=dents)
            table.tell(line, who=wearer, piece=plating.piece.name, before=left, after=left - 1)
            return
