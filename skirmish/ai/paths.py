"""Finding the way to the enemy."""

from itertools import islice

from skirmish.dice.source import Dice
from skirmish.engine.battle import Battle
from skirmish.engine.combatant import Combatant
from skirmish.engine.ground import Ground, squares_in
from skirmish.engine.movement import reach


def any_square(squares: int, whims: Dice) -> int:
    """Chosen by lot: to take the first would favour one end of the map."""
    return next(islice(squares_in(squares), whims.pick(squares.bit_count()), None))


def approach(battle: Battle, mover: Combatant) -> int:
    """The squares within one Move that bring him nearest to melee, or none if none helps."""
    ground, enemies = battle.ground, battle.held_against(mover.side)
    here, within = 1 << mover.square, reach(battle, mover)
    beside = ground.around(enemies) & ~enemies
    free = beside & (~battle.occupied | here)
    # Where friends fill every way in, he closes up behind them instead.
    found = _nearest(ground, free, ~(enemies | beside), within | here) or _nearest(
        ground, beside, ~enemies, within | here
    )
    return 0 if found & here else found


def _nearest(ground: Ground, goals: int, passable: int, candidates: int) -> int:
    """Spreads out from the goals, at the ground's cost, until it meets a candidate."""
    ring, seen, in_rough = goals, goals, 0
    while not ring & candidates and (ring or in_rough):
        leaving = ring & ~ground.rough | in_rough
        in_rough = ring & ground.rough
        ring = ground.around(leaving) & (passable | candidates) & ~seen
        seen |= ring
    return ring & candidates
