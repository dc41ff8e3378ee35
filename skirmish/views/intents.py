"""What the computer's fighters seem to intend: marks for the map, and words that explain them."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from rich.text import Text

from skirmish.ai.counsel import Aim, Intent
from skirmish.engine.battle import Battle
from skirmish.views.field import Sign
from skirmish.views.ink import SIDE_INKS, Ink, fitted, ink, joined
from skirmish.views.names import named
from skirmish.views.tokens import tokens

Intents = Mapping[int, Intent]  # by fighter

# The most pressing first.
_AIMS = {
    Aim.STRIKE: ("!", "strike"),
    Aim.SHOOT: ("»", "shoot"),
    Aim.OBJECTIVE: ("◇", "make for the goal"),
    Aim.CLOSE: ("›", "close in"),
    Aim.RELOAD: ("○", "reload"),
    Aim.FALL_BACK: ("‹", "fall back"),
    Aim.WAIT: ("…", "wait"),
}


def signs(battle: Battle, intents: Intents) -> tuple[Sign, ...]:
    return tuple(
        Sign(index, _AIMS[aim][0], None if target is None else battle.combatants[target].square)
        for index, (aim, target) in intents.items()
    )


def purpose(battle: Battle, intent: Intent) -> Text:
    """What follows "means to"."""
    verb = _AIMS[intent.aim][1]
    if intent.target is None:
        return ink(verb)
    return ink(
        verb, " on " if intent.aim is Aim.CLOSE else " ", named(battle.combatants[intent.target])
    )


def intent_lines(battle: Battle, intents: Intents, width: int, height: int) -> list[Text]:
    """The fullest form that fits: by fighter, by shared purpose, or only counted."""
    labels, rank = tokens(battle), list(_AIMS).index
    pressing = sorted(intents.items(), key=lambda entry: rank(entry[1].aim))

    def label(index: int) -> Text:
        return ink((labels[index], SIDE_INKS[battle.combatants[index].side]))

    each = [
        ink(label(n), _glyph(one.aim), " ", named(battle.combatants[n]), ": ", purpose(battle, one))
        for n, one in pressing
    ]
    if len(each) <= height and all(line.cell_len <= width for line in each):
        return each
    sharing: defaultdict[Intent, list[Text]] = defaultdict(list)
    for index, intent in pressing:
        sharing[intent].append(ink(label(index), _glyph(intent.aim)))
    shared = [ink(joined(" ", who), " ", purpose(battle, one)) for one, who in sharing.items()]
    rows = _flowed(shared, width)
    if len(rows) > height or any(row.cell_len > width for row in rows):
        counts = Counter(intent.aim for _, intent in pressing).items()
        rows = _flowed([ink(_glyph(aim), f" {n} {_AIMS[aim][1]}") for aim, n in counts], width)
    return [fitted(row, width) for row in rows[:height]]


def _glyph(aim: Aim) -> Text:
    return ink((_AIMS[aim][0], Ink.INTENT))


def _flowed(phrases: list[Text], width: int) -> list[Text]:
    rows: list[Text] = []
    for phrase in phrases:
        if rows and rows[-1].cell_len + 2 + phrase.cell_len <= width:
            rows[-1] = ink(rows[-1], "  ", phrase)
        else:
            rows.append(phrase)
    return rows
