"""A fighter's numbers under twin-d8, and what changes during a fight."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from skirmish.engine.attack import Attack
from skirmish.engine.cards import Flaw, Worn
from skirmish.engine.combatant import Combatant
from skirmish.model.fighter import Fighter, Talent
from skirmish.model.gear import Armour, Layer
from skirmish.model.scores import given, modifier
from skirmish.rules.twin_d8.arms import Arm, known_arm
from skirmish.rules.twin_d8.blocks import NAME, UNARMED, ArmourBlock, FighterBlock, weapon_block


@dataclass(frozen=True, slots=True)
class Sheet:
    melee: int
    missile: int
    strength: int
    constitution: int
    picks_die: bool
    arms: dict[int | None, Arm]  # by slot, and unarmed
    armour: tuple[int, ...]  # by part, without the shield


class Balance(StrEnum):
    STEADY = "steady"
    OWES_ATTACK = "owes-attack"  # overextended, and will lose an attack next turn
    RECOVERING = "recovering"  # overextended until this turn ends


STEADY, OWES_ATTACK, RECOVERING = Balance


class State(NamedTuple):
    balance: Balance = Balance.STEADY
    winning: tuple[int, ...] = ()  # an opponent for each unanswered hit on him


known_state = lru_cache(maxsize=1024)(State)  # quicker than making a named tuple

Duellist = Combatant[Sheet, State]
Blow = Attack[Sheet, State]


def derive(fighter: Fighter) -> Sheet:
    block: FighterBlock = fighter.blocks.get(NAME, FighterBlock())
    melee, missile = given(block.melee, fighter.melee), given(block.missile, fighter.missile)
    strength = modifier(fighter.strength)
    arms: dict[int | None, Arm] = {None: known_arm(UNARMED, False, melee, missile, strength)}
    for slot, weapon in enumerate(fighter.weapons):
        arms[slot] = known_arm(weapon_block(weapon), weapon.thrown, melee, missile, strength)
    return Sheet(
        melee=melee,
        missile=missile,
        strength=strength,
        constitution=max(0, modifier(fighter.constitution)),
        picks_die=Talent.FIGHTER in fighter.talents,
        arms=arms,
        armour=tuple(
            sum(_worth(worn.piece) for worn in layers(fighter, part.zone) if worn.counts)
            for part in fighter.body.parts
        ),
    )


def layers(fighter: Fighter, zone: str) -> tuple[Worn, ...]:
    """Medium needs light under it and heavy needs medium, unless it is natural."""
    worn, supported = [], {Layer.LIGHT.value}
    for piece in fighter.armour_on(zone):
        if piece.natural or piece.layer in supported:
            supported.add(piece.layer + 1)
            worn.append(Worn(piece))
        else:
            worn.append(Worn(piece, counts=False, flaw=Flaw.UNSUPPORTED))
    return tuple(worn)


def _worth(piece: Armour) -> int:
    block: ArmourBlock = piece.blocks.get(NAME, ArmourBlock())
    return block.armour
