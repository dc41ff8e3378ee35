"""Turning an encounter into a battle that is ready to begin."""

from skirmish.engine import harm
from skirmish.engine.battle import Battle
from skirmish.engine.combatant import Combatant, Injury, Muster, Slot
from skirmish.engine.deployment import deploy, entrants
from skirmish.engine.ground import ground_of
from skirmish.engine.house_rules import MELEE_TIMING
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
    timing = MELEE_TIMING.value(encounter.rules)
    waits = system.melee_waits if timing == "system" else timing == "end-of-round"
    goals = tuple((n, side.objective) for n, side in enumerate(encounter.sides) if side.objective)
    battle = Battle(encounter, system, ground_of(encounter.map), waits, goals, combatants, held)
    deploy(battle, 1)
    return battle


def parade(system: RuleSystem, fighter: Fighter) -> Battle:
    """A battle of one fresh fighter, for showing his card."""
    side = Side("", Control.HUMAN, (Entrant(fighter),))
    return muster(Encounter(id="parade", name="", ruleset=system.name, sides=(side,)), system)


def is_human(encounter: Encounter, entrant: Entrant, side: int) -> bool:
    return (entrant.control or encounter.sides[side].control) is Control.HUMAN


def enlist(
    encounter: Encounter, system: RuleSystem, entrant: Entrant, index: int, side: int
) -> Combatant:
    fighter, start = entrant.fighter, entrant.start
    parts, max_hp = system.parts(fighter.body), system.max_hp(fighter)
    mustered = Muster(
        parts=parts,
        max_hp=max_hp,
        attacks=system.attacks_a_turn(fighter),
        armour_load=fighter.armour_load,
        capacity=fighter.capacity,
        shoots=any(weapon.range for weapon in fighter.weapons),
        initiative_die=fighter.initiative_die,
        arrives=entrant.arrives,
        leader=entrant.leader,
        ward=entrant.ward,
    )
    combatant: Combatant = Combatant(
        index=index,
        side=side,
        human=is_human(encounter, entrant, side),
        muster=mustered,
        fighter=fighter,
        sheet=system.sheet(fighter),
        state=system.fresh_state(fighter, start),
        orders=fighter.orders,
        hp=max_hp if start.hp is None else min(max_hp, system.hit_points(start.hp)),
        wounds=(0,) * len(parts),
        slots=tuple(_slot(weapon, start) for weapon in fighter.weapons),
        main=None,
        has_shield=fighter.shield is not None,
    )
    in_hand = fighter.weapons and fighter.off_hand != 0 and combatant.slots[0].carried
    combatant.wield(0 if in_hand else None)
    if not system.has_injuries:
        combatant.hp = max(1, combatant.hp)  # at 0 he would be down before the fight began
    _carry_injuries(system, combatant, start)
    combatant.refit()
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
