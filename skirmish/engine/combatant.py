"""A fighter in a battle: where he stands, what he holds and how he fares."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

from skirmish.model.body import LEFT_ARM, RIGHT_ARM, Part
from skirmish.model.encounter import Grade
from skirmish.model.fighter import Fighter, Standing
from skirmish.model.gear import Shield, Weapon

# A rule system's derived numbers, and its own state. Both are immutable.
SheetT = TypeVar("SheetT", default=Any)
StateT = TypeVar("StateT", default=Any)

NOWHERE = -1


class Status(StrEnum):
    WAITING = "waiting"
    IN = "in"
    DOWN = "down"
    DEAD = "dead"
    FLED = "fled"
    YIELDED = "yielded"
    REMOVED = "removed"  # by the referee


# Looking a member up on its enum is slow in Python 3.11, and this one is wanted everywhere.
_IN = Status.IN


class Injury(NamedTuple):
    part: int
    grade: Grade


class Slot(NamedTuple):
    """How one of a fighter's weapons stands."""

    carried: bool = True
    shots: int = 0
    loaded: bool = False
    progress: int = 0


@dataclass(frozen=True, slots=True, eq=False)
class Muster(Generic[SheetT]):
    """What he was mustered with, which no blow changes."""

    fighter: Fighter
    sheet: SheetT
    parts: tuple[Part, ...]
    max_hp: int
    attacks: int
    armour_load: int
    initiative_die: int
    arrives: int
    leader: bool
    ward: bool


@dataclass(slots=True)
class Combatant(Generic[SheetT, StateT]):
    """Every field holds an immutable value, so a clone shares them all."""

    index: int
    side: int
    human: bool
    muster: Muster[SheetT]
    state: StateT
    orders: dict[str, Standing]  # replaced whole, never changed in place
    hp: int
    wounds: tuple[int, ...]  # damage taken by each part
    slots: tuple[Slot, ...]
    main: int | None
    has_shield: bool
    status: Status = Status.WAITING
    square: int = NOWHERE
    injuries: tuple[Injury, ...] = ()
    disabled: tuple[str, ...] = ()  # limbs
    struck: tuple[int, ...] = ()  # the parts that the latest attack on him hit
    damage_taken: int = 0
    damage_dealt: int = 0
    scarred: bool = False  # maimed by the roll after the fight
    engaged: tuple[int, ...] = ()
    initiative: int = 0
    actions: int = 0
    attacks: int = 0
    in_turn: bool = False
    aim: int = 0  # how many more ends of his turn it takes to lapse
    on_guard: bool = False
    shoved: bool = False
    unaware: bool = False

    def clone(self) -> "Combatant[SheetT, StateT]":
        return Combatant(
            self.index, self.side, self.human, self.muster, self.state, self.orders, self.hp,
            self.wounds, self.slots, self.main, self.has_shield, self.status, self.square,
            self.injuries, self.disabled, self.struck, self.damage_taken, self.damage_dealt,
            self.scarred, self.engaged, self.initiative, self.actions, self.attacks, self.in_turn,
            self.aim, self.on_guard, self.shoved, self.unaware,
        )  # fmt: skip

    @property
    def fighter(self) -> Fighter:
        return self.muster.fighter

    @property
    def sheet(self) -> SheetT:
        return self.muster.sheet

    @property
    def parts(self) -> tuple[Part, ...]:
        return self.muster.parts

    @property
    def name(self) -> str:
        return self.muster.fighter.name

    @property
    def is_in(self) -> bool:
        return self.status is _IN

    @property
    def is_out(self) -> bool:
        """One who is still to arrive is neither in nor out."""
        return self.status is not _IN and self.status is not Status.WAITING

    @property
    def flesh_wounds(self) -> int:
        return self.count_injuries(Grade.FLESH)

    def count_injuries(self, grade: Grade) -> int:
        return sum([injury.grade is grade for injury in self.injuries]) if self.injuries else 0

    @property
    def maimed(self) -> bool:
        return self.scarred or bool(self.disabled) or self.count_injuries(Grade.SERIOUS) > 0

    @property
    def weapon(self) -> Weapon | None:
        return None if self.main is None else self.muster.fighter.weapons[self.main]

    @property
    def melee_slot(self) -> int | None:
        """The weapon that he strikes with, or None when he fights unarmed."""
        main = self.main
        return main if main is not None and self.muster.fighter.weapons[main].melee else None

    @property
    def off_hand_free(self) -> bool:
        """Whether the left hand can use the shield or weapon that belongs in it."""
        weapon = self.weapon
        if self.disabled and self.fighter.body.human:
            in_left_hand = RIGHT_ARM in self.disabled and weapon is not None
            if in_left_hand or LEFT_ARM in self.disabled:
                return False
        return weapon is None or weapon.hands == 1

    @property
    def shield(self) -> Shield | None:
        """His shield, if it is in use."""
        return self.muster.fighter.shield if self.has_shield and self.off_hand_free else None

    @property
    def off_slot(self) -> int | None:
        """His off-hand weapon, if it is in use there."""
        slot = self.muster.fighter.off_hand
        if slot is None or slot == self.main or not self.slots[slot].carried:
            return None
        return slot if self.off_hand_free else None

    @property
    def in_hands(self) -> list[int]:
        return [slot for slot in (self.main, self.off_slot) if slot is not None]

    @property
    def can_parry(self) -> bool:
        if self.unaware:
            return False
        weapons = self.muster.fighter.weapons
        return self.shield is not None or any(weapons[slot].parries for slot in self.in_hands)

    @property
    def load(self) -> int:
        load = self.muster.armour_load + self.muster.fighter.gear + self.has_shield
        for weapon, slot in zip(self.muster.fighter.weapons, self.slots, strict=True):
            load += slot.carried and not weapon.natural
        return load

    def standing(self, decision: str) -> Standing:
        """The computer has nobody to ask, so it does what pays."""
        order = self.orders.get(decision, Standing.ASK)
        return Standing.WHEN_IT_PAYS if order is Standing.ASK and not self.human else order

    def set_slot(self, index: int, slot: Slot) -> None:
        self.slots = (*self.slots[:index], slot, *self.slots[index + 1 :])

    def lose_weapon(self, index: int) -> None:
        self.set_slot(index, Slot(carried=False))
        if self.main == index:
            self.main = None
