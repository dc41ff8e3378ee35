"""Where fighters stand when they enter."""

from skirmish.engine.battle import Battle
from skirmish.engine.combatant import WAITING, Combatant, Status
from skirmish.engine.ground import Ground, squares_in
from skirmish.model.encounter import Encounter, Entrant


def entrants(encounter: Encounter) -> list[tuple[int, Entrant]]:
    """Everyone with his side, in the order of the battle's combatants."""
    sides = enumerate(encounter.sides)
    return [(number, entrant) for number, side in sides for entrant in side.entrants]


def starting_squares(ground: Ground, side: int, fighters: int) -> list[int]:
    """Those marked for the side, or else a line across its end of the map."""
    if marked := ground.marked(str(side + 1)):
        return list(squares_in(marked))
    upright = side < 2
    length, depth = (ground.height, ground.width) if upright else (ground.width, ground.height)
    inset = 1 if depth > 4 else 0
    line = depth - 1 - inset if side % 2 else inset
    count = min(fighters, length)
    places = range((length - count) // 2, (length - count) // 2 + count)
    return [ground.square(line, at) if upright else ground.square(at, line) for at in places]


def deploy(battle: Battle, round_: int) -> list[Combatant]:
    """Brings on all who are due by this round and find room, and returns them."""
    due = [
        one for one in battle.combatants if one.status is WAITING and one.muster.arrives <= round_
    ]
    if not due:
        return []
    ground, everyone = battle.ground, entrants(battle.encounter)
    wishes = {}
    for combatant in due:
        at = everyone[combatant.index][1].at
        fellows = sum(other.side == combatant.side for other in due)
        wishes[combatant.index] = (
            [ground.square(at[0] - 1, at[1] - 1)]
            if at
            else starting_squares(ground, combatant.side, fellows)
        )

    # Named squares go first, then starting squares, and only then what is near them.
    for combatant in sorted(due, key=lambda one: everyone[one.index][1].at is None):
        free = battle.free
        _enter(battle, combatant, next((s for s in wishes[combatant.index] if free >> s & 1), None))
    for combatant in due:
        if not combatant.is_in:
            _enter(battle, combatant, _nearest_free(battle, wishes[combatant.index]))
    return [combatant for combatant in due if combatant.is_in]


def _enter(battle: Battle, combatant: Combatant, square: int | None) -> None:
    if square is not None:
        combatant.status = Status.IN
        battle.place(combatant, square)


def _nearest_free(battle: Battle, wished: list[int]) -> int | None:
    ground = battle.ground
    near = sum(1 << square for square in wished)
    while not near & ground.walkable and near & ground.everywhere != ground.everywhere:
        near |= (
            near << 1 | near >> 1 | near << ground.stride | near >> ground.stride
        ) & ground.everywhere
    near &= ground.walkable
    while not (free := near & ~battle.occupied):
        if (wider := near | ground.around(near)) == near:
            return None
        near = wider

    def preference(square: int) -> tuple[int, int]:
        """Close to his own line, and then the rear: both are the same for mirrored sides."""
        column, row = ground.position(square)
        apart = min(ground.steps_apart(square, wish) for wish in wished)
        return apart, -abs(2 * column + 1 - ground.width) - abs(2 * row + 1 - ground.height)

    return min(squares_in(free), key=preference)
