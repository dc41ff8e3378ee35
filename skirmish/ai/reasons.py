"""Why the veteran likes a plan, in a sentence or two."""

from skirmish.ai.plans import Plan, Planner
from skirmish.ai.stakes import is_key
from skirmish.engine.actions import ATTACKS
from skirmish.engine.combatant import Combatant
from skirmish.engine.deeds import Action, Deed

_MUCH_SAFER = 0.7


def reason_for(planner: Planner, plan: Plan) -> str:
    first, *rest = plan.actions
    if first.deed in ATTACKS:
        return _why_him(planner, first, planner.standing.stance.square)
    if rest and rest[0].deed in ATTACKS:
        then = "strike" if rest[0].deed is Deed.ENGAGE else "shoot"
        why = _why_him(planner, rest[0], plan.stance.square)
        return f"{_PREPARING[first.deed]}, and then {then}. {why}"
    if first.deed in (Deed.MOVE, Deed.WITHDRAW):
        return _why_there(planner, plan)
    mark = planner.appraisal.prospect(plan.stance)[1]
    name = "the enemy" if mark is None else mark.name
    return _STANDING[first.deed].format(name=name)


_PREPARING = {
    Deed.MOVE: "Get into place",
    Deed.AIM: "With an action to spare, aim",
    Deed.PARRY: "Go on guard against the answer",
    Deed.SWITCH: "Take the weapon that will do more here",
    Deed.RELOAD: "Reload",
}
_STANDING = {
    Deed.AIM: "Nothing better can be done from here, and the aim keeps until your next turn.",
    Deed.PARRY: "Blows are coming, and a guard saves more than anything else would gain.",
    Deed.SWITCH: "That weapon will do more against {name}.",
    Deed.RELOAD: "There is time for it, and {name} is worth another shot.",
    Deed.END_TURN: "Nothing would improve on where you stand. Let them come.",
}


def _why_him(planner: Planner, attack: Action, square: int) -> str:
    look = planner.appraisal
    battle, me = look.battle, look.me
    target = battle.combatants[attack.target]
    if is_key(battle, target):
        return f"The fight is won if {target.name} falls."
    if 2 * target.hp <= target.muster.max_hp:
        return f"{target.name} is down to {target.hp} HP, and one who is out strikes no more."
    if attack.deed is Deed.ENGAGE and any(index != me.index for index in target.engaged):
        return f"{target.name} is fighting your ally already, so you gang up."
    if attack.deed is Deed.ENGAGE and _shoots(target):
        return f"{target.name} has shots left, and is hampered once engaged."
    if attack.deed is Deed.ENGAGE and square != me.square:
        return f"You get the first blow at {target.name}."
    return f"Of those you can attack, {target.name} is the one whose wounds cost them most."


def _shoots(fighter: Combatant) -> bool:
    return fighter.melee_slot is None and any(slot.shots for slot in fighter.slots)


def _why_there(planner: Planner, plan: Plan) -> str:
    look, before, after = planner.appraisal, planner.standing.stance, plan.stance
    if look.errand and look.errand.worth(after.square) > look.errand.worth(before.square):
        return "That is where the objective will be decided."
    if look.danger(after._replace(guarded=False)) < _MUCH_SAFER * look.danger(before):
        return "You are exposed here, and fewer attacks can reach you there."
    mark = look.prospect(after)[1]
    name = "the enemy" if mark is None else mark.name
    if after.held is not None and look.me.slots[after.held].shots:
        return f"It brings a better shot at {name}."
    if not any(menace.charge >> after.square & 1 for menace in look.dangers.menaces):
        return f"It nears {name}, but stays beyond a charge, so that the first blow can be yours."
    return f"It brings you to {name} soonest."
