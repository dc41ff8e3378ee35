"""The order of initiative, and the melee that waits for the end of the round."""

from collections import Counter
from typing import NamedTuple

from rich.cells import set_cell_size
from rich.text import Text

from skirmish.engine.battle import Battle, Phase
from skirmish.engine.combatant import Combatant, Status
from skirmish.engine.turns import ACTIONS_A_TURN
from skirmish.views.card import fate, health_bar
from skirmish.views.ink import SIDE_INKS, TOKEN_INKS, Ink, fitted, ink, joined
from skirmish.views.tokens import tokens

_ROOMY = 24


class Place(NamedTuple):
    who: Combatant
    text: Text


def pips(actions: int) -> str:
    return "●" * actions + "○" * (ACTIONS_A_TURN - actions)


def token(battle: Battle, who: Combatant) -> Text:
    return ink((set_cell_size(tokens(battle)[who.index], 2), TOKEN_INKS[who.side]))


def initiative(battle: Battle, width: int) -> list[Place]:
    """Those who are in, by initiative, and then the rest."""
    places = []
    for group in battle.order:
        tied = [battle.combatants[index] for index in group if battle.combatants[index].is_in]
        for rank, who in enumerate(tied):
            brace = " " if len(tied) == 1 else "╭" if rank == 0 else "╰" if who is tied[-1] else "│"
            places.append(Place(who, _in_order(battle, who, brace, width)))
    listed = {place.who.index for place in places}
    for who in sorted(battle.combatants, key=lambda one: not one.is_in):
        if who.index not in listed:
            text = _in_order(battle, who, " ", width) if who.is_in else _out_of_order(who)
            places.append(Place(who, fitted(text, width)))
    return places


def _in_order(battle: Battle, who: Combatant, brace: str, width: int) -> Text:
    acting = battle.phase is Phase.TURNS and battle.actor is who
    length = (width - 16) // 2 if width >= _ROOMY else 3
    name = fitted(
        ink((who.name, SIDE_INKS[who.side] if who.actions or acting else Ink.MUTED)),
        width - 11 - length,
    )
    if acting:
        name.stylize(Ink.STRONG)
    return ink(
        ("▶", Ink.CHANCE) if acting else (brace, Ink.MUTED),
        (f"{who.initiative or '':>2} ", Ink.MUTED),
        token(battle, who),
        " ",
        name,
        " ",
        health_bar(who, length),
        " ",
        ("zz", Ink.WARNING)
        if who.unaware
        else (pips(who.actions), Ink.PLAIN if who.actions else Ink.FAINT),
    )


def _out_of_order(who: Combatant) -> Text:
    if who.status is Status.WAITING:
        return ink((f"  … round {who.muster.arrives}: {who.name}", Ink.MUTED))
    return ink(("  † ", SIDE_INKS[who.side]), (f"{who.name}, {fate(who)}", Ink.FAINT))


def has_ties(battle: Battle) -> bool:
    return any(sum(battle.combatants[index].is_in for index in group) > 1 for group in battle.order)


def pending(battle: Battle) -> Text:
    """Declared melee, in the order in which each pair first declared."""
    labels, blows = tokens(battle), []
    pairs = Counter((declared.attacker, declared.defender) for declared in battle.declared)
    for (attacker, defender), count in pairs.items():
        one, other = (
            (labels[i], SIDE_INKS[battle.combatants[i].side]) for i in (attacker, defender)
        )
        blows.append(ink(one, "›" * count, other))
    return joined(" ", blows)
