"""The body diagram: a figure, filled in with a combatant's armour and wounds."""

import re
from fractions import Fraction

from rich.text import Text

from skirmish.engine.cards import Flaw, Protection
from skirmish.engine.combatant import Combatant
from skirmish.engine.system import RuleSystem
from skirmish.views.chances import percent
from skirmish.views.figures import figure_for
from skirmish.views.ink import Ink, fitted, ink

LAYERS = (("░", Ink.LIGHT), ("▒", Ink.MEDIUM), ("█", Ink.HEAVY))
LEGEND = (
    "░ light  ▒ medium  █ heavy  × unsupported  ▚ dented",
    "✶ wounded  ! injured  ✗ disabled",
)
_FLAWS = {Flaw.UNSUPPORTED: ("×", Ink.WARNING), Flaw.DENTED: ("▚", Ink.WARNING)}
_SLOT = re.compile(r"(\{\w\}|.?\[\w\])")
_LISTED_NAME = 10


def diagram(
    system: RuleSystem, combatant: Combatant, height: int, lands: dict[int, Fraction] | None = None
) -> list[Text]:
    """With `lands`, each part shows its chance of being hit in place of its worth."""
    figure = figure_for(system, combatant.fighter.body, height)
    if figure is None or figure.count("{") != len(combatant.parts):
        return _listed(system, combatant, lands)

    rows = []
    for line in figure.split("\n"):
        row = Text(style=Ink.MUTED if combatant.is_in else Ink.FAINT)
        for index, piece in enumerate(_SLOT.split(line)):
            if index % 2 == 0:
                row.append(piece)
                continue
            part = int(piece[-2], 36) - 1
            protection = system.protection(combatant, part)
            if piece.endswith("}"):
                row.append(_layers(protection))
            else:
                row.append(_mark(combatant, part) or piece[:-3] if piece[:-3] else "")
                row.append(_worth(combatant, part, protection, lands))
        rows.append(row)
    return rows


def _listed(
    system: RuleSystem, combatant: Combatant, lands: dict[int, Fraction] | None
) -> list[Text]:
    """For a body that no figure fits."""
    rows = []
    for index, part in enumerate(combatant.parts):
        protection = system.protection(combatant, index)
        name, worth = (
            fitted(ink(part.name), _LISTED_NAME),
            _worth(combatant, index, protection, lands),
        )
        rows.append(ink(name, " ", _layers(protection), _mark(combatant, index) or " ", worth, " "))
    return rows


def _layers(protection: Protection) -> Text:
    cells = [("·", Ink.FAINT)] * len(LAYERS)
    for worn in protection.worn:
        glyph, colour = LAYERS[worn.piece.layer]
        cells[worn.piece.layer] = _FLAWS.get(
            worn.flaw, (glyph, colour if worn.counts else Ink.FAINT)
        )
    return ink(*cells)


def _mark(combatant: Combatant, part: int) -> Text | None:
    if combatant.parts[part].limb in combatant.disabled:
        return ink(("✗", Ink.GRAVE))
    if any(injury.part == part for injury in combatant.injuries):
        return ink(("!", Ink.GRAVE))
    return ink(("✶", Ink.BAD)) if combatant.wounds[part] else None


def _worth(
    combatant: Combatant, part: int, protection: Protection, lands: dict[int, Fraction] | None
) -> Text:
    if lands:
        chance = lands.get(part, Fraction())
        label = percent(chance)[:3] if chance else "-"
        return ink((f"{label:^3}", Ink.CHANCE if chance else Ink.FAINT))
    return ink((f"{protection.label:^3.3}", Ink.STRUCK if part in combatant.struck else Ink.STRONG))
