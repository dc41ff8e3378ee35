"""The forecast as rows and bars, for a page to lay out."""

from typing import NamedTuple

from skirmish.engine.deployment import entrants
from skirmish.lab.chance import Share
from skirmish.lab.simulation import Trial
from skirmish.lab.tally import Mark, Tally
from skirmish.views import forecast

_FATES = (Mark.DOWN, Mark.MAIMED, Mark.DEAD)
_DAMAGE = (Mark.DEALT, Mark.TAKEN)
_CHART_WIDTH, _CHART_HEIGHT = 72, 5


class Outlook(NamedTuple):
    difficulty: str
    method: str
    wins: list[list[str]]  # the headings first, as in `casualties`
    casualties: list[list[str]]
    mean_rounds: str
    rounds: dict[int, int]
    tallest: str  # the share of the commonest length, which gives the chart its scale
    chart: list[str]


def outlook(trial: Trial, tally: Tally) -> Outlook:
    results = [(side.name, tally.wins(n)) for n, side in enumerate(trial.encounter.sides)]
    wins = [
        [name, forecast.share(won), forecast.interval(won)]
        for name, won in [*results, ("Draws", tally.wins(None))]
    ]
    casualties = [
        [
            entrant.fighter.name,
            *(forecast.share(tally.share(index, mark)) for mark in _FATES),
            *(f"{tally.share(index, mark).value:.1f}" for mark in _DAMAGE),
        ]
        for index, (_, entrant) in enumerate(entrants(trial.encounter))
    ]
    return Outlook(
        forecast.difficulty(trial, tally),
        f"{forecast.method(trial, tally)}, seed {trial.seed}",
        [["Side", "Wins", "95% interval"], *wins],
        [["Fighter", "Down", "Maimed", "Dead", "Dealt", "Taken"], *casualties],
        f"{tally.mean_rounds.value:.1f}",
        tally.rounds,
        forecast.share(Share(max(tally.rounds.values()), tally.fights)),
        [row.plain for row in forecast.histogram(tally, _CHART_WIDTH, _CHART_HEIGHT)],
    )
