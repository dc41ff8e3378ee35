"""Turning an encounter into a battle that is ready to begin."""

from skirmish.engine import harm
from skirmish.engine.battle import Battle
from skirmish.engine.combatant import Combatant, Injury, Muster, Slot
from skirmish.engine.deployment import deploy, entrants
from skirmish.engine.ground import ground_of
from skirmish.engine.system import RuleSystem
from skirmish.model.body import Role
from skirmish.model.encounter import Control, Encounter, Entrant, Grade, Side, Start
from skirmish.model.fighter import Fighter
from skirmish.model.gear import Weapon


def muster(encounter: Encounter, system: RuleSystem) -> Battle:
    """Rolls no dice, so one battle can be cloned for any number of fights."""
    combatants = [
        enlist(encounter, system, entrant, index, side)
        for index, (side, entrant) in enumerate(entrants(encounter))
    ]
    held = [0] * len(encounter.sides)
    battle = Battle(encounter, system, ground_of(encounter.map), combatants, held)
    deploy(battle, 1)
    return battle


def parade(system: RuleSystem, fighter: Fighter) -> Battle:
    """A battle of one fresh fighter, for showing his card."""
    side = Side("", Control.HUMAN, (Entrant(fighter),))
    return muster(Encounter(id="parade", name="", ruleset=system.name, sides=(side,)), system)


def enlist(
    encounter: Encounter, system: RuleSystem, entrant: Entrant, index: int, side: int
) -> Combatant:
    human = (entrant.control or encounter.sides[side].control) is Control.HUMAN
    fighter, start = entrant.fighter, entrant.start
    parts, max_hp = system.parts(fighter.body), system.max_hp(fighter)
    mustered = Muster(
        fighter=fighter,
        sheet=system.sheet(fighter),
        parts=parts,
        max_hp=max_hp,
        attacks=system.attacks_a_turn(fighter),
        armour_load=fighter.armour_load,
        initiative_die=fighter.initiative_die,
        arrives=entrant.arrives,
        leader=entrant.leader,
        ward=entrant.ward,
    )
    combatant: Combatant = Combatant(
        index=index,
        side=side,
        human=human,
        muster=mustered,
        state=system.fresh_state(fighter, start),
        orders=fighter.orders,
        hp=max_hp if start.hp is None else min(max_hp, system.hit_points(start.hp)),
        wounds=(0,) * len(parts),
        slots=tuple(_slot(weapon, start) for weapon in fighter.weapons),
        main=None,
        has_shield=fighter.shield is not None,
    )
    if fighter.weapons and fighter.off_hand != 0 and combatant.slots[0].carried:
        combatant.main = 0
    if not system.has_injuries:
        combatant.hp = max(1, combatant.hp)  # at 0 he would be down before the fight began
    _carry_injuries(system, combatant, start)
    return combatant


def _slot(weapon: Weapon, start: Start) -> Slot:
    shots = start.shots.get(weapon.id, weapon.shots)
    return Slot(carried=shots > 0 or not weapon.thrown, shots=shots, loaded=shots > 0)


def _carry_injuries(system: RuleSystem, combatant: Combatant, start: Start) -> None:
    zones = [part.zone for part in combatant.parts]
    for zone, grade in start.injuries:
        part = combatant.parts[zones.index(zone)]
        if system.has_injuries:
            combatant.injuries += (Injury(zones.index(zone), grade),)
        if grade is Grade.SERIOUS and part.role is not Role.VITAL and system.has_locations:
            harm.cripple(combatant, part)
