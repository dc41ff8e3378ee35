"""What the enemy could do to a fighter before his next turn, wherever he ends this one."""

from typing import NamedTuple

from skirmish.ai.stakes import K, Stakes
from skirmish.ai.survey import views_over, within
from skirmish.engine.battle import Battle
from skirmish.engine.combatant import Combatant
from skirmish.engine.movement import rings, speed
from skirmish.odds.gauge import GANGED, GUARDED, HINDRANCE, SHOT


class Menace(NamedTuple):
    """One enemy, and the squares at which he could attack."""

    enemy: Combatant
    blade: int | None  # what he would strike with
    beside: int
    charge: int
    in_range: int
    long_range: int
    covered: int
    keenness: float  # of his leaving where he is


class Dangers:
    def __init__(
        self,
        battle: Battle,
        stakes: Stakes,
        me: Combatant,
        friends: list[Combatant],
        enemies: list[Combatant],
        squares: int,
    ) -> None:
        """Only `squares` may be asked about."""
        self._battle, self._stakes, self._me = battle, stakes, me
        self._approaches = 0  # where enemies stand or could
        squares |= sum([1 << friend.square for friend in friends])
        self.menaces = [self._menace(enemy, squares) for enemy in enemies]
        # An enemy who does not attack him will attack a friend, so only the excess is a loss.
        self._elsewhere = [
            K["alt"]
            * max(
                [self._attack(menace, one, one.square, one.main, False) for one in friends],
                default=0.0,
            )
            for menace in self.menaces
        ]

    def _menace(self, enemy: Combatant, squares: int) -> Menace:
        battle, me, ground = self._battle, self._me, self._battle.ground
        here, weapons, blade = 1 << enemy.square, enemy.fighter.weapons, enemy.melee_slot
        standing = here
        if blade is None:
            blades = (n for n, one in enumerate(weapons) if one.melee and enemy.slots[n].carried)
            blade = next(blades, None)
        if blade == enemy.main:
            others = battle.held_against(enemy.side) & ~(1 << me.square)
            passable = sum(rings(ground, here, speed(battle, enemy), others))
            standing |= passable & ~(others | battle.held[enemy.side])
        self._approaches |= standing

        near = far = covered = 0
        if enemy.main is not None and enemy.slots[enemy.main].shots and not enemy.engaged:
            slot, weapon = enemy.slots[enemy.main], weapons[enemy.main]
            if slot.loaded or self._stakes.loading_time(enemy, enemy.main, slot.progress) <= 1:
                far = within(ground, enemy.square, 2 * weapon.range) & squares
                view = views_over(ground).of(far, enemy.square)
                far, covered = far & view.clear, far & view.covered
                near = far & within(ground, enemy.square, weapon.range)
        tied = any(index != me.index for index in enemy.engaged)
        beside, charge = ground.neighbours(enemy.square), ground.around(standing)
        return Menace(
            enemy, blade, beside, charge, near, far & ~near, covered, K["tied"] if tied else 1.0
        )

    def _attack(
        self, menace: Menace, victim: Combatant, square: int, held: int | None, guarded: bool
    ) -> float:
        enemy, blade, beside, charge, in_range, long_range, covered, keenness = menace
        stakes, best = self._stakes, 0.0
        if charge >> square & 1:
            ganged = any(index != enemy.index for index in victim.engaged)
            dealt, suffered = stakes.read(
                enemy, blade, victim, held, GUARDED * guarded | GANGED * ganged
            )
            best = stakes.cost(dealt, victim) - (
                stakes.cost(suffered, enemy) * K["back"] if suffered else 0
            )
            best *= enemy.muster.attacks if beside >> square & 1 else keenness
        if (in_range | long_range) >> square & 1:
            hindrances = (long_range >> square & 1) + (covered >> square & 1)
            hindrances += bool(victim.engaged)
            dealt, _ = stakes.read(enemy, enemy.main, victim, held, SHOT + HINDRANCE * hindrances)
            best = max(best, stakes.cost(dealt, victim))
        return best

    def at(self, square: int, held: int | None, guarded: bool) -> float:
        """Only so many can get at him as there are ways in: hence the worth of a doorway."""
        blows, shots = [], 0.0
        for menace, elsewhere in zip(self.menaces, self._elsewhere, strict=True):
            if (menace.charge | menace.in_range | menace.long_range) >> square & 1:
                excess = self._attack(menace, self._me, square, held, guarded) - elsewhere
                if excess > 0 and menace.charge >> square & 1:
                    blows.append(excess)
                elif excess > 0:
                    shots += excess
        if len(blows) > 1:
            ways_in = (self._battle.ground.neighbours(square) & self._approaches).bit_count()
            blows = sorted(blows, reverse=True)[:ways_in]
        return sum(blows) + shots
