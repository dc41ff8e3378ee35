"""Small changes to the first side's foes: one more or fewer, a rank, a piece of armour."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from skirmish.engine.mustering import muster
from skirmish.model.encounter import MOST_FIGHTERS, Encounter, Entrant, numbered
from skirmish.model.fighter import Fighter
from skirmish.model.gear import Armour
from skirmish.model.scores import HIGHEST_RANK
from skirmish.rules.registry import SYSTEMS

_KINDS_TRIED = 4
_PIECES_TRIED = 2


class Tweak(NamedTuple):
    text: str
    encounter: Encounter


def tweaks(encounter: Encounter, harder: bool, wardrobe: Sequence[Armour]) -> Iterator[Tweak]:
    """The first side is the party, and is left as it is."""
    for number, side in enumerate(encounter.sides):
        commonest = sorted(side.kinds(), key=lambda kind: -kind[1])[:_KINDS_TRIED]
        for entrant, count in commonest if number else ():
            for text, members in _for_kind(encounter, entrant, count, harder, wardrobe):
                changed = _with_members(encounter, number, entrant, members)
                if _can_be_fought(changed):
                    yield Tweak(
                        text if len(encounter.sides) == 2 else f"{side.name}: {text}", changed
                    )


def _for_kind(
    encounter: Encounter, entrant: Entrant, count: int, harder: bool, wardrobe: Sequence[Armour]
) -> Iterator[tuple[str, list[Entrant]]]:
    name, step = entrant.fighter.name, 1 if harder else -1
    yield f"one {'more' if harder else 'fewer'} {name}", [entrant] * (count + step)
    whom = name if count == 1 else f"every {name}"
    for text, fighter in (
        *_ranks(encounter, entrant.fighter, step),
        *_armour(entrant.fighter, harder, wardrobe),
    ):
        yield f"{whom} {text}", [replace(entrant, fighter=fighter)] * count


def _ranks(encounter: Encounter, fighter: Fighter, step: int) -> Iterator[tuple[str, Fighter]]:
    system, shoots = SYSTEMS[encounter.ruleset], bool(fighter.weapons and fighter.weapons[0].range)
    skill, rank = ("missile", fighter.missile) if shoots else ("melee", fighter.melee)
    estimated = tuple(key for key in fighter.estimated if key != skill)
    # One rank may change nothing under this system, where two do.
    for new in (rank + step, rank + 2 * step):
        ranked = replace(fighter, missile=new) if shoots else replace(fighter, melee=new)
        if 0 <= new <= HIGHEST_RANK and system.sheet(ranked) != system.sheet(fighter):
            yield f"at {skill} {new}, not {rank}", replace(ranked, estimated=estimated)
            return


def _armour(
    fighter: Fighter, harder: bool, wardrobe: Sequence[Armour]
) -> Iterator[tuple[str, Fighter]]:
    def coverage(piece: Armour) -> int:
        return len(fighter.body.zones(piece.covers))

    if harder:
        layer = len(fighter.armour_on(fighter.body.trunk))
        next_layer = [one for one in wardrobe if one.layer == layer and "body" in one.covers]
        fitting = [one for one in next_layer if fighter.body.human and not fighter.clashes(one)]
        for piece in sorted((one for one in fitting if not one.natural), key=coverage)[
            :_PIECES_TRIED
        ]:
            yield f"also wears {piece.name}", replace(fighter, armour=(*fighter.armour, piece))
        return
    worn = [piece for piece in fighter.armour if not piece.natural]
    for piece in sorted(worn, key=lambda one: (one.layer, coverage(one)), reverse=True)[
        :_PIECES_TRIED
    ]:
        left = tuple(other for other in fighter.armour if other is not piece)
        yield f"goes without {piece.name}", replace(fighter, armour=left)


def _with_members(
    encounter: Encounter, number: int, kind: Entrant, members: list[Entrant]
) -> Encounter:
    sides = list(encounter.sides)
    sides[number] = sides[number].replacing(kind, members)
    return replace(encounter, sides=numbered(sides))


def _can_be_fought(encounter: Encounter) -> bool:
    sizes = [len(side.entrants) for side in encounter.sides]
    if not all(sizes) or sum(sizes) > MOST_FIGHTERS:
        return False
    combatants = muster(encounter, SYSTEMS[encounter.ruleset]).combatants
    return all(one.is_in or one.muster.arrives > 1 for one in combatants)
