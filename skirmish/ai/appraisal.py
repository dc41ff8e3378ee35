"""How things stand for the fighter whose action it is, wherever and however he ends his turn."""

from typing import NamedTuple

from skirmish.ai.dangers import Dangers
from skirmish.ai.errands import errand_of
from skirmish.ai.stakes import K, Stakes, is_key
from skirmish.ai.survey import views_over, walks_to, within
from skirmish.engine.actions import wieldable
from skirmish.engine.battle import Battle
from skirmish.engine.combatant import Combatant
from skirmish.engine.movement import speed
from skirmish.model.spirit import NO_TEMPERAMENT
from skirmish.odds.gauge import AIMED, BESET, GANGED, GUARDED, HINDRANCE, SHOT

_MOST_ENEMIES, _MOST_FRIENDS = 5, 3  # the nearest: the rest are left to others
_LAST_CAREFUL_ROUND = 25
_HEEDLESS = 0.05  # the caution that is left when patience has run out
_A_FRIEND_BESIDE = 0.04


class Stance(NamedTuple):
    square: int
    held: int | None
    to_load: float  # actions
    aimed: bool
    guarded: bool


class Sights(NamedTuple):
    """The squares from which a weapon could shoot at an enemy."""

    possible: int
    long_range: int
    covering: int


class Appraisal:
    def __init__(self, battle: Battle, squares: int) -> None:
        """Only `squares` may be asked about."""
        self.battle, self.me, self._squares = battle, (me := battle.actor), squares
        self.enemies = _nearest(battle, me, battle.enemies(me), _MOST_ENEMIES)
        side = [one for one in battle.combatants if one.side == me.side and one.is_in]
        friends = _nearest(battle, me, [one for one in side if one is not me], _MOST_FRIENDS)
        self.stakes = Stakes(battle, [me, *friends], self.enemies)
        self.dangers = Dangers(battle, self.stakes, me, friends, self.enemies, squares)
        self.errand = errand_of(battle, me)
        self.speed = speed(battle, me)
        self.weapons = [me.main, *wieldable(me)]

        temperament = me.fighter.temperament or NO_TEMPERAMENT
        lull = battle.round - battle.blooded - 1
        waiting = lull <= temperament.patience and battle.round <= _LAST_CAREFUL_ROUND
        self.sheltered = bool(friends) and is_key(battle, me)
        care = temperament.caution / 100 if waiting or self.sheltered else 0.0
        self.caution = K["caution"] * max(_HEEDLESS, care)
        self._backlash = min(1.0, care)
        self._company = battle.ground.around(sum([1 << one.square for one in friends]))
        self._loyalty = temperament.loyalty / 100
        self._skill = K["flesh"] ** me.flesh_wounds
        self._cruelty = temperament.cruelty / 100
        self._blows: dict[tuple[int, int | None, int], float] = {}
        self._sights: dict[tuple[int, int], Sights] = {}
        self._dangers: dict[tuple[int, int | None, bool], float] = {}
        self._prospects: dict[tuple[int, int | None, float, bool], tuple[float, int | None]] = {}

    def worth(self, stance: Stance) -> float:
        square = stance.square
        worth = self.prospect(stance)[0] - self.caution * self.danger(stance)
        if self.errand:
            worth += self.errand.worth(square)
        return worth + _A_FRIEND_BESIDE * self._loyalty * (self._company >> square & 1)

    def danger(self, stance: Stance) -> float:
        key = stance.square, stance.held, stance.guarded
        if (danger := self._dangers.get(key)) is None:
            danger = self._dangers[key] = self.dangers.at(*key)
        return danger

    def blow(self, enemy: Combatant, weapon: int | None, how: int) -> float:
        """What one attack of his is worth."""
        key = enemy.index, weapon, how
        if (worth := self._blows.get(key)) is None:
            me, stakes = self.me, self.stakes
            pressing = any(index != me.index for index in enemy.engaged)
            if how & SHOT:
                how += HINDRANCE * pressing
            else:
                beset = any(index != enemy.index for index in me.engaged)
                how |= GANGED * pressing | BESET * beset | GUARDED * enemy.on_guard
            dealt, suffered = stakes.read(me, weapon, enemy, enemy.main, how)
            worth = stakes.cost(dealt, enemy) * self._skill
            liking = self._cruelty * (dealt.share[enemy.hp] + 1 - enemy.hp / enemy.muster.max_hp)
            worth *= 1 + liking + self._loyalty * pressing
            if suffered:
                worth -= self._backlash * stakes.cost(suffered, me)
            self._blows[key] = worth
        return worth

    def sights(self, enemy: Combatant, weapon: int) -> Sights:
        if (sights := self._sights.get((enemy.index, weapon))) is None:
            ground, range_ = self.battle.ground, self.me.fighter.weapons[weapon].range
            possible = within(ground, enemy.square, 2 * range_) & self._squares
            view = views_over(ground).of(possible, enemy.square)
            possible &= view.clear
            far = possible & ~within(ground, enemy.square, range_)
            sights = Sights(possible, far, possible & view.covering)
            self._sights[enemy.index, weapon] = sights
        return sights

    def shot(self, enemy: Combatant, weapon: int, square: int, aimed: bool) -> float | None:
        possible, long_range, covering = self.sights(enemy, weapon)
        if not possible >> square & 1:
            return None
        hindrances = (long_range >> square & 1) + (covering >> square & 1)
        return self.blow(enemy, weapon, SHOT | aimed | HINDRANCE * hindrances)

    def to_load(self, weapon: int | None) -> float:
        if weapon is None or (slot := self.me.slots[weapon]).loaded or not slot.shots:
            return 0.0
        return self.stakes.loading_time(self.me, weapon, slot.progress)

    def prospect(self, stance: Stance) -> tuple[float, int | None]:
        """What his coming attacks are worth from there, and on whom they would be."""
        key = stance[:4]
        if (found := self._prospects.get(key)) is None:
            found = self._prospects[key] = self._prospect(stance)
        return found

    def _prospect(self, stance: Stance) -> tuple[float, int | None]:
        """The best attack that he could work toward, for less the more actions away it is."""
        me, square, ground = self.me, stance.square, self.battle.ground
        delta, horizon = K["delta"], K["horizon"]
        best, mark = 0.0, None
        pressed = ground.neighbours(square) & self.battle.held_against(me.side)
        moves = [
            (walks_to(ground, 1 << enemy.square).cost(square) - 1)
            / self.speed
            * (not ground.neighbours(square) >> enemy.square & 1)
            for enemy in self.enemies
        ]
        for slot in self.weapons:
            ready = slot == stance.held
            if slot is None and not ready:
                continue
            if slot is None or me.fighter.weapons[slot].melee or not me.slots[slot].shots:
                lasting = 1 + horizon * me.muster.attacks
                for enemy, away in zip(self.enemies, moves, strict=True):
                    delay = (not ready) + (away and away + K["late"])
                    blow = max(1e-3, self.blow(enemy, slot, 0))
                    worth = blow * lasting * delta**delay
                    if stance.aimed and not delay:
                        worth += self.blow(enemy, slot, AIMED) - blow
                    if worth > best:
                        best, mark = worth, enemy.index
            if (
                slot is None
                or not me.slots[slot].shots
                or pressed
                or (stance.to_load < 0 and ready)
            ):
                continue
            wait = stance.to_load if ready else 1 + self.to_load(slot)
            lasting = 1 + horizon * self.stakes.rate(me, slot, SHOT)
            for enemy, away in zip(self.enemies, moves, strict=True):
                shot = self.shot(enemy, slot, square, False)
                if shot is None:
                    worth = (
                        self.blow(enemy, slot, SHOT + HINDRANCE)
                        * lasting
                        * delta ** (wait + 1 + away / 2)
                    )
                else:
                    worth = shot * lasting * delta**wait
                    if stance.aimed and not wait:
                        worth += (self.shot(enemy, slot, square, True) or 0.0) - shot
                if worth > best:
                    best, mark = worth, enemy.index
        return K["gamma"] * best * (0.1 if self.sheltered else 1), mark


def _nearest(battle: Battle, me: Combatant, others: list[Combatant], most: int) -> list[Combatant]:
    """A ward or a leader is never overlooked, nor is anyone within arm's length."""
    if len(others) <= most:
        return others
    distance, square = battle.ground.distance, me.square
    ranked = sorted(others, key=lambda one: distance(square, one.square))
    return [
        one
        for place, one in enumerate(ranked)
        if place < most or distance(square, one.square) == 1 or is_key(battle, one)
    ]
