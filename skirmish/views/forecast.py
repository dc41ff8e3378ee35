"""What a simulation found, for a GM to read."""

from fractions import Fraction

from rich.text import Text

from skirmish.engine.deployment import entrants
from skirmish.lab.chance import Share
from skirmish.lab.simulation import Trial
from skirmish.lab.tally import Mark, Tally
from skirmish.views.chances import percent
from skirmish.views.ink import SIDE_INKS, Ink, bar, counted, fitted, ink

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_FATES = (Mark.DOWN, Mark.MAIMED, Mark.DEAD)
_DAMAGE = (Mark.DEALT, Mark.TAKEN)
_LONGEST_NAME, _LONGEST_BAR = 22, 30


def share(measured: Share) -> str:
    return percent(Fraction(measured.times, max(1, measured.of)))


def interval(measured: Share) -> str:
    low, high = measured.interval
    digits = int(high - low < 0.03)
    return f"{100 * low:.{digits}f}-{100 * high:.{digits}f}%"


def how_often(measured: Share) -> str:
    """As a GM would say it: "in 1 fight of 4"."""
    value = measured.value
    if measured.of == 1:
        return "in the only fight" if measured.times else "in no fight"
    if measured.times in (0, measured.of):
        return f"in {'all' if measured.times else 'none of'} {counted(measured.of, 'fight')}"
    if value > 0.95:
        return "in nearly every fight"
    if value < 0.1:
        return f"in 1 fight of {round(1 / value)}"
    # The rarer an event, the more a few points matter: 10% is not 1 fight of 8.
    slack = min(0.03, min(value, 1 - value) / 8)
    nearer = [Fraction(value).limit_denominator(most) for most in range(2, 21)]
    simplest = next((near for near in nearer if abs(near - value) <= slack), nearer[-1])
    return f"in {counted(simplest.numerator, 'fight')} of {simplest.denominator}"


def difficulty(trial: Trial, tally: Tally) -> str:
    party = trial.encounter.sides[0]
    victim = party.entrants[0].fighter.name if len(party.entrants) == 1 else "one of the party"
    name = (
        "The party" if party.name.lower() in ("party", "the party") else f"The party ({party.name})"
    )
    deaths = tally.deaths(0)
    toll = f"{victim} dies {how_often(deaths)}" if deaths.times else "loses no life in any"
    return f"{name} wins {how_often(tally.wins(0))}, and {toll}."


def players(trial: Trial) -> str:
    levels = trial.levels
    return " against ".join(levels) if len(set(levels)) > 1 else f"{levels[0]} on every side"


def method(trial: Trial, tally: Tally) -> str:
    return f"{tally.fights:,} fight{'s' * (tally.fights != 1)}, {players(trial)}"


def victories(trial: Trial, tally: Tally, width: int) -> list[Text]:
    """Each side's chance to win with its 95% interval, and the draws apart."""
    rows = [
        (side.name, SIDE_INKS[n], tally.wins(n)) for n, side in enumerate(trial.encounter.sides)
    ]
    rows.append(("Draws", Ink.MUTED, tally.wins(None)))
    label = min(_LONGEST_NAME, width // 3, max(ink(name).cell_len for name, _, _ in rows))
    length = min(_LONGEST_BAR, width - label - 19)
    return [
        ink(
            fitted(ink((name, colour)), label),
            " ",
            bar(wins.times, max(1, wins.of), length, colour),
            (f" {share(wins):>4} ", Ink.STRONG),
            (f"({interval(wins)})", Ink.MUTED),
        )
        for name, colour, wins in rows
    ]


def histogram(tally: Tally, width: int, height: int) -> list[Text]:
    """How many rounds the fights took."""
    rounds = tally.rounds
    low, high = min(rounds), max(rounds)
    column = max(3, len(str(high)) + 1)
    step = -(-(high - low + 1) // (width // column))
    starts = range(low, high + 1, step)
    counts = [sum(rounds.get(start + more, 0) for more in range(step)) for start in starts]
    eighths = [-(-8 * height * count // max(counts)) for count in counts]
    rows = [
        ink(
            (
                "".join(
                    f"{_EIGHTHS[max(0, min(8, tall - 8 * level))] * 2:>{column}}"
                    for tall in eighths
                ),
                Ink.CHANCE,
            )
        )
        for level in reversed(range(height))
    ]
    return [*rows, ink(("".join(f"{start:>{column}}" for start in starts), Ink.MUTED))]


def casualties(trial: Trial, tally: Tally, width: int) -> list[Text]:
    everyone = entrants(trial.encounter)
    longest = max(ink(entrant.fighter.name).cell_len for _, entrant in everyone)
    label = min(longest, _LONGEST_NAME, width - 31)
    rows = [ink((" " * label + "  down maimed  dead dealt taken", Ink.MUTED))]
    for index, (side, entrant) in enumerate(everyone):
        down, maimed, dead = (share(tally.share(index, mark)) for mark in _FATES)
        dealt, taken = (tally.share(index, mark).value for mark in _DAMAGE)
        name = fitted(ink((entrant.fighter.name, SIDE_INKS[side])), label)
        rows.append(ink(name, f"{down:>6}{maimed:>7}{dead:>6}{dealt:>6.1f}{taken:>6.1f}"))
    return rows


def forecast(trial: Trial, tally: Tally, width: int, chart_height: int) -> list[Text]:
    """With a chart of one row, room is short: the gaps go, and the chart comes last."""
    rounds = ink((f"Rounds, {tally.mean_rounds.value:.1f} on average", Ink.MUTED))
    chart, fates = [rounds, *histogram(tally, width, chart_height)], casualties(trial, tally, width)
    verdict, wins = ink((difficulty(trial, tally), Ink.STRONG)), victories(trial, tally, width)
    if chart_height == 1:
        return [verdict, *wins, *fates, *chart]
    return [verdict, Text(), *wins, Text(), *chart, Text(), *fates]
