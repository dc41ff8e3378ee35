"""The ways in which the actor could spend the rest of his turn, each with what it is worth."""

from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter

from skirmish.ai.appraisal import Appraisal, Stance
from skirmish.ai.paths import any_square
from skirmish.ai.prospects import NO_SHOTS
from skirmish.ai.survey import walks_to
from skirmish.dice.source import Dice
from skirmish.engine.actions import why_not
from skirmish.engine.battle import Battle
from skirmish.engine.deeds import Action, Deed, known_action
from skirmish.engine.movement import parting_strikers, passage, reach, rings, speed
from skirmish.odds.gauge import AIMED

_AIM, _GUARD, _RELOAD = Action(Deed.AIM), Action(Deed.PARRY), Action(Deed.RELOAD)
_END_TURN = Action(Deed.END_TURN)
_MOST_SQUARES = 12
_CLOSELY_WEIGHED = 2  # squares
_EFFORT = 1e-4  # so that he does nothing for nothing
_worth = attrgetter("worth")


@dataclass(slots=True)
class Plan:
    worth: float
    actions: tuple[Action, ...]
    gain: float  # from its attacks, less what it costs to get away
    stance: Stance  # at its end
    attacks: int  # those left


class Planner:
    def __init__(self, battle: Battle, whims: Dice) -> None:
        self._battle, self._whims, self._me = battle, whims, (me := battle.actor)
        self._foes = battle.held_against(me.side)
        restless = not me.engaged or _has_business_elsewhere(battle)
        self._near = reach(battle, me) if restless else 0
        self._far = 0
        if me.actions > 1 and self._near and not me.engaged:
            passable = sum(rings(battle.ground, self._near, speed(battle, me), self._foes))
            self._far = passable & ~battle.occupied & ~self._near
        self.appraisal = look = Appraisal(battle, self._near | self._far | 1 << me.square)
        to_load = look.prospects.to_load(me.main)
        stance = Stance(me.square, me.main, to_load, me.aim > 0, me.on_guard)
        worth = look.worth(stance._replace(aimed=me.aim > 1))  # an older aim lapses with this turn
        self.standing = Plan(worth, (), 0.0, stance, me.attacks)

    def plans(self) -> list[Plan]:
        """The best first."""
        standing = self.standing
        deeds = sorted(self._deeds(standing), key=_worth, reverse=True)
        squares = self._squares(self._near)
        moves = sorted([self._move(standing, one) for one in squares], key=_worth, reverse=True)
        plans = [Plan(standing.worth, (_END_TURN,), 0.0, standing.stance, 0)]
        if self._me.actions == 1:
            return sorted(plans + deeds + moves, key=_worth, reverse=True)

        best_squares = [move.stance.square for move in moves[:_CLOSELY_WEIGHED]]
        for deed in deeds:
            plans += [deed, *self._deeds(deed)]
            if deed.actions[0] not in (_AIM, _GUARD):
                plans += [self._move(deed, square) for square in best_squares]
        for place, move in enumerate(moves):
            plans += self._deeds(move) if place < _CLOSELY_WEIGHED else self._attacks(move)
        if self._me.engaged:
            plans += [
                self._go(standing, (Action(Deed.WITHDRAW, one),), one) for one in best_squares
            ]
        else:
            plans += moves[:1] + [self._run(square) for square in self._squares(self._far)]
        return sorted(plans, key=_worth, reverse=True)

    def following(self, action: Action) -> list[Plan]:
        """The plans that begin with this, even if he would never have thought of it."""
        if action.deed not in (Deed.MOVE, Deed.WITHDRAW):
            return [plan for plan in self.plans() if plan.actions[0] == action]
        if not self._near:
            return []  # he has not weighed leaving this melee
        if action.deed is Deed.WITHDRAW:
            return [self._go(self.standing, (action,), action.target)]
        move = self._move(self.standing, action.target)
        if self._me.actions == 1:
            return [move]
        pace = self.appraisal.prospects.speed
        onward = passage(self._battle.ground, action.target, pace, self._foes)
        further = self._squares(onward & (self._near | self._far))
        runs = [self._go(move, (Action(Deed.MOVE, one),), one) for one in further]
        return [move, *self._deeds(move), *runs]

    def _then(
        self, plan: Plan, action: Action, stance: Stance, gain: float = 0.0, attacks: int = 0
    ) -> Plan:
        gain += plan.gain - _EFFORT
        worth = gain + self.appraisal.worth(stance)
        return Plan(worth, (*plan.actions, action), gain, stance, plan.attacks - attacks)

    def _deeds(self, plan: Plan) -> Iterator[Plan]:
        """All that he can usefully do next without moving."""
        yield from self._attacks(plan)
        square, held, to_load, aimed, guarded = plan.stance
        prospects = self.appraisal.prospects
        if not guarded and self.appraisal.dangers.at(square, held, False):
            yield self._then(plan, _GUARD, Stance(square, held, to_load, False, True))
        if not aimed or (not plan.actions and self._me.aim == 1):
            yield self._then(plan, _AIM, Stance(square, held, to_load, True, guarded))
        if to_load > 0 and self._may_reload(plan):
            left = max(0.0, to_load - 1)
            yield self._then(plan, _RELOAD, Stance(square, held, left, False, guarded))
        if held == self._me.main:
            for slot in prospects.others:
                stance = Stance(square, slot, prospects.to_load(slot), False, guarded)
                yield self._then(plan, known_action(Deed.SWITCH, slot), stance)

    def _may_reload(self, plan: Plan) -> bool:
        return not (self._me.engaged if plan.actions else why_not(self._battle, Deed.RELOAD))

    def _attacks(self, plan: Plan) -> Iterator[Plan]:
        if not plan.attacks:
            return
        me, look, (square, held, to_load, aimed, guarded) = self._me, self.appraisal, plan.stance
        if beside := self._battle.ground.neighbours(square) & self._foes:
            after = Stance(square, held, to_load, False, guarded)
            for enemy in look.enemies:
                if beside >> enemy.square & 1:
                    blow = look.prospects.blow(enemy, held, AIMED * aimed, now=True)
                    yield self._then(plan, known_action(Deed.ENGAGE, enemy.index), after, blow, 1)
        if held is None or to_load:
            return
        weapon, last = me.fighter.weapons[held], me.slots[held].shots == 1
        if me.engaged and square == me.square and weapon.hands == 2:
            return
        to_load = NO_SHOTS if last else look.stakes.loading_time(me, held)
        after = Stance(square, None if last and weapon.thrown else held, to_load, False, guarded)
        for enemy in look.enemies:
            if how := look.prospects.shot(enemy, held, square):
                shot = look.prospects.blow(enemy, held, how | AIMED * aimed, now=True)
                yield self._then(plan, known_action(Deed.SHOOT, enemy.index), after, shot, 1)

    def _move(self, plan: Plan, square: int) -> Plan:
        """He pays for it with parting blows, from those whom he has just attacked as well."""
        battle, me, stakes = self._battle, self._me, self.appraisal.stakes
        strikers = parting_strikers(battle, me)
        toll = 0.0
        for deed, target, _ in plan.actions:
            if deed is Deed.ENGAGE:
                strikers += [battle.combatants[target]] * (target not in me.engaged)
                toll += plan.gain * battle.melee_waits  # his attack would lapse
        for enemy in strikers:
            toll += stakes.cost(stakes.read(enemy, enemy.main, me, plan.stance.held, 0).dealt, me)
        return self._go(plan, (known_action(Deed.MOVE, square),), square, toll)

    def _run(self, square: int) -> Plan:
        on_the_way = walks_to(self._battle.ground, 1 << square).nearest(self._near)
        halfway = (on_the_way & -on_the_way).bit_length() - 1
        return self._go(
            self.standing, (Action(Deed.MOVE, halfway), Action(Deed.MOVE, square)), square
        )

    def _go(self, plan: Plan, actions: tuple[Action, ...], square: int, toll: float = 0.0) -> Plan:
        _, held, to_load, _, guarded = plan.stance
        stance, gain = Stance(square, held, to_load, False, guarded), plan.gain - toll - _EFFORT
        worth = gain + self.appraisal.worth(stance)
        return Plan(worth, plan.actions + actions, gain, stance, plan.attacks)

    def _squares(self, squares: int) -> list[int]:
        """One of each sort, as told apart by who could attack whom there."""
        if not squares:
            return []
        look, me, ground = self.appraisal, self._me, self._battle.ground
        menaces, errand = look.dangers.menaces, look.errand
        masks = [errand.place] if errand else []
        masks += [menace.beside for menace in menaces] + [menace.charge for menace in menaces]
        if me.main is not None and me.slots[me.main].shots:
            for sights in [look.prospects.sights(enemy, me.main) for enemy in look.enemies]:
                masks.append(sights.possible & ~sights.long_range & ~sights.covering)
        masks += [menace.in_sight & ~menace.covered for menace in menaces]
        sorts = [squares]
        for mask in masks:
            if len(sorts) < _MOST_SQUARES and mask & squares:
                sorts = [part for sort in sorts for part in (sort & mask, sort & ~mask) if part]

        toward_enemy = walks_to(ground, sum([1 << enemy.square for enemy in look.enemies]))
        walks = errand.walks if errand else toward_enemy
        picks = [walks.nearest(sort) for sort in sorts]
        if look.sheltered or (me.main is not None and me.slots[me.main].shots):
            picks.append(toward_enemy.farthest(squares))
        return [any_square(pick, self._whims) for pick in picks]


def _has_business_elsewhere(battle: Battle) -> bool:
    """Whether it could be worth his while to leave a melee."""
    me = battle.actor
    temperament = me.fighter.temperament
    return bool(battle.objectives or me.melee_slot is None or (temperament and temperament.cruelty))
