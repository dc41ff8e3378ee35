"""A fighter's numbers under twin-d8, and what changes during a fight."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from skirmish.engine.attack import Attack
from skirmish.engine.cards import Flaw, Worn
from skirmish.engine.combatant import Combatant
from skirmish.model.fighter import Fighter, Talent
from skirmish.model.gear import Armour, Layer
from skirmish.model.scores import given, modifier
from skirmish.rules.twin_d8.blocks import NAME, ArmourBlock, FighterBlock, WeaponBlock, weapon_block


@dataclass(frozen=True, slots=True)
class Sheet:
    melee: int
    missile: int
    strength: int
    constitution: int
    picks_die: bool
    weapons: tuple[WeaponBlock, ...]
    armour: tuple[int, ...]  # by part, without the shield


class Balance(StrEnum):
    STEADY = "steady"
    OWES_ATTACK = "owes-attack"  # overextended, and will lose an attack next turn
    RECOVERING = "recovering"  # overextended until this turn ends


class State(NamedTuple):
    balance: Balance = Balance.STEADY
    winning: tuple[int, ...] = ()  # an opponent for each unanswered hit on him


Duellist = Combatant[Sheet, State]
Blow = Attack[Sheet, State]


def derive(fighter: Fighter) -> Sheet:
    block: FighterBlock = fighter.blocks.get(NAME, FighterBlock())
    return Sheet(
        melee=given(block.melee, fighter.melee),
        missile=given(block.missile, fighter.missile),
        strength=modifier(fighter.strength),
        constitution=max(0, modifier(fighter.constitution)),
        picks_die=Talent.FIGHTER in fighter.talents,
        weapons=tuple(weapon_block(weapon) for weapon in fighter.weapons),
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
