"""The sentences of the shared battle."""

from skirmish.engine.attack import Kind
from skirmish.engine.battle import Reason
from skirmish.engine.combatant import Status
from skirmish.engine.events import Line, Tone
from skirmish.model.encounter import Grade

AMBUSH = Line("ambush", "Ambush by {side}!", Tone.NOTICE)
ALERT = Line("alert", "{who} rolls {roll} against {terms}, and is alert.")
UNAWARE = Line("unaware", "{who} rolls {roll} against {terms}, and is caught unaware.", Tone.HARM)
ROUND = Line("round", "Round {number}", Tone.HEADING)
ARRIVAL = Line("arrival", "{who} arrives.", Tone.NOTICE)
INITIATIVE = Line("initiative", "Initiative: {order}.")

MOVE = Line("move", "{who} moves to {square}.", Tone.DEED)
CLOSE = Line("move", "{who} closes on {target}, at {square}.", Tone.DEED)
BREAK_AWAY = Line("break-away", "{who} breaks away.", Tone.DEED)
WITHDRAW = Line("withdraw", "{who} withdraws to {square}.", Tone.DEED)
FALLS_SHORT = Line("falls-short", "{who} is slowed, and falls short.")
GUARD = Line("guard", "{who} goes on guard.", Tone.DEED)
AIM = Line("aim", "{who} takes aim.", Tone.DEED)
SWITCH = Line("switch", "{who} changes weapon: {weapon}.", Tone.DEED)
SHOVE = Line(
    "shove",
    "{who} shoves {target}: {roll}{terms} = {total} against {their_roll}{their_terms} = {theirs}.",
    Tone.DEED,
)
SHOVE_HELD = Line("shove-held", "{who} stands firm.")
SHOVE_STAGGERS = Line("shove-staggers", "{who} loses guard and aim, with no room to give ground.")
SHOVE_DRIVES = Line("shove-drives", "{who} loses guard and aim, and is driven back to {square}.")
IMPROVISE = Line("improvise", "{who} improvises: {text}", Tone.DEED)

RELOAD = Line("reload", "{who} reloads: {progress} of {needed}.", Tone.DEED)
LOADED = Line("loaded", "{who} has reloaded: {weapon} is ready.", Tone.DEED)
LAST_SHOT = Line("last-shot", "That was the last shot: {weapon}.")

ATTACK = {
    Kind.MELEE: Line("strike", "{who} attacks {target} ({weapon}).", Tone.DEED),
    Kind.SHOT: Line("shot", "{who} shoots at {target} ({weapon}).", Tone.DEED),
    Kind.PARTING_BLOW: Line(
        "parting-blow", "{who} strikes a parting blow at {target} ({weapon}).", Tone.DEED
    ),
    Kind.RIPOSTE: Line("riposte", "{who} ripostes against {target} ({weapon}).", Tone.DEED),
}
ATTACK_KINDS = frozenset(line.kind for line in ATTACK.values())
DECLARE = Line("declare", "{who} declares an attack on {target}.", Tone.DEED)
LAPSE = Line("lapse", "The attack of {who} on {target} lapses: they are no longer engaged.")

HP_LOST = Line("hp-lost", "{who}: {before} → {after} HP.", Tone.HARM)
INJURY = {
    Grade.FLESH: Line("flesh-wound", "{who} takes a flesh wound to the {part}.", Tone.HARM),
    Grade.SERIOUS: Line("serious-injury", "{who} takes a serious injury to the {part}.", Tone.HARM),
    Grade.MORTAL: Line("mortal-blow", "{who} takes a mortal blow to the {part}.", Tone.HARM),
}
DISABLED = Line("disabled", "{who} loses the use of the {limb}.", Tone.HARM)
DROP = Line("drop", "{who} can no longer use: {item}.", Tone.HARM)
OUT = {
    Status.DOWN: Line("down", "{who} is down.", Tone.GRAVE),
    Status.DEAD: Line("dead", "{who} is dead.", Tone.GRAVE),
    Status.FLED: Line("fled", "{who} flees the field.", Tone.NOTICE),
    Status.YIELDED: Line("yielded", "{who} yields.", Tone.NOTICE),
}

HOLDING = Line("holding", "The place is held by {side}: {held} of {needed} rounds.", Tone.NOTICE)
STANDS_FIRM = Line(
    "stands-firm", "{who} tests morale: {roll}{terms} = {total} for {needed}, and fights on."
)
BREAKS = Line(
    "breaks", "{who} tests morale: {roll}{terms} = {total} for {needed}, and breaks.", Tone.DEED
)

OUTCOME = {
    Reason.LAST_SIDE_STANDING: Line(
        "victory", "Victory for {side}: the last side standing", Tone.HEADING
    ),
    Reason.NOBODY_LEFT: Line("nobody-left", "A draw: nobody is left", Tone.HEADING),
    Reason.ROUND_LIMIT: Line("round-limit", "A draw: the limit of {rounds} rounds", Tone.HEADING),
    Reason.PLACE_HELD: Line("victory", "Victory for {side}: the place is held", Tone.HEADING),
    Reason.BROKE_THROUGH: Line("victory", "Victory for {side}: they are through", Tone.HEADING),
    Reason.WARD_SAFE: Line("victory", "Victory for {side}: the ward is safe", Tone.HEADING),
    Reason.WARD_LOST: Line("victory", "Victory for {side}: the ward is lost", Tone.HEADING),
    Reason.LEADER_TAKEN: Line("victory", "Victory for {side}: the leader is taken", Tone.HEADING),
}
AFTERMATH = Line("aftermath", "{who} is down and rolls {roll}{terms} = {total}: {fate}.", Tone.DEED)
