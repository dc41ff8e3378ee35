from skirmish.ai.player import whims_for
from skirmish.ai.veteran import Veteran
from skirmish.engine.battle import Phase
from skirmish.engine.combat import engage
from skirmish.engine.deeds import Deed
from skirmish.engine.table import Table
from skirmish.engine.turns import perform

TEMPERAMENTS = {
    "temperaments": {
        "reckless": {"caution": 0, "patience": 0},
        "wary": {"caution": 250, "patience": 4},
        "cruel": {"cruelty": 150},
        "loyal": {"loyalty": 100},
    }
}


def turn(bout, player=None, seed=0):
    """Plays the actor's whole turn and returns it."""
    battle, me, whims, taken = bout.battle, bout.battle.actor, whims_for(seed), []
    while battle.phase is Phase.TURNS and battle.actor is me:
        taken.append((player or Veteran()).act(battle, whims))
        perform(Table(battle, whims_for(seed + 1), Veteran().answer), taken[-1])
    return taken


def struck(bout):
    """The index of the first whom the actor engages."""
    return next(action.target for action in turn(bout) if action.deed is Deed.ENGAGE)


def engaged(bout, *pairs):
    for one, other in pairs:
        engage(bout.fighters[one], bout.fighters[other])
    return bout.fighters
