"""The veteran in the player's place: through one contract many times, or through whole runs.

The band stays a human side in these fights, so that it never rolls for morale, as in play.
"""

from collections import Counter
from collections.abc import Generator
from concurrent.futures import Executor
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from skirmish.ai.levels import VETERAN, player_for
from skirmish.ai.player import play_out
from skirmish.campaign import aftermath, contracts, steward
from skirmish.campaign.run import Ending, Result, Run
from skirmish.engine.battle import Battle
from skirmish.engine.combatant import Status
from skirmish.engine.mustering import muster
from skirmish.lab.chance import Share
from skirmish.lab.simulation import Trial
from skirmish.model.campaign import BAND
from skirmish.model.encounter import Encounter
from skirmish.rules.registry import SYSTEMS

_RUNS_A_BATCH = 2


class Forecast(NamedTuple):
    fights: int = 0
    wins: int = 0
    bereaved: int = 0  # fights in which one of the band died

    @property
    def won(self) -> Share:
        return Share(self.wins, self.fights)


def forecast(encounter: Encounter, members: int, so_far: Forecast, more: int) -> Forecast:
    """Its dice are its own, so it tells nothing of those that the real fight will have."""
    fights, wins, bereaved = so_far
    for number in range(fights, fights + more):
        battle = _fought(encounter, Trial(encounter).seed_of(number))
        wins += battle.outcome is not None and battle.outcome.winner == BAND
        bereaved += any(one.status is Status.DEAD for one in battle.combatants[:members])
    return Forecast(fights + more, wins, bereaved)


def _fought(encounter: Encounter, seed: int) -> Battle:
    battle = muster(encounter, SYSTEMS[encounter.ruleset])
    return play_out(battle, player_for((VETERAN,)), seed)


def play_through(run: Run) -> Run:
    while not run.ending:
        run = steward.make_ready(run)
        if (number := steward.choose_contract(run)) is None:
            run = aftermath.call_off(run)
        else:
            run = contracts.take(run, number)
            battle = _fought(contracts.encounter_for(run, number), contracts.fight_seed(run))
            run = aftermath.settle(run, battle)
    return run


@dataclass(slots=True)
class Record:
    """What many runs came to. A contract goes by its stage's number and its own."""

    runs: int = 0
    victories: int = 0
    deaths: int = 0
    ruins: Counter[int] = field(default_factory=Counter)  # by stage
    taken: Counter[tuple[int, int]] = field(default_factory=Counter)
    fulfilled: Counter[tuple[int, int]] = field(default_factory=Counter)
    rounds: Counter[tuple[int, int]] = field(default_factory=Counter)

    @property
    def won(self) -> Share:
        return Share(self.victories, self.runs)

    def count(self, run: Run) -> None:
        self.runs += 1
        self.victories += run.ending is Ending.VICTORY
        self.ruins[run.number] += run.ending is Ending.RUIN
        for stage, annal in enumerate(run.annals):
            self.deaths += len(annal.killed)
            if annal.contract is not None:
                self.taken[stage, annal.contract] += 1
                self.fulfilled[stage, annal.contract] += annal.result is Result.WON
                self.rounds[stage, annal.contract] += annal.rounds

    def __add__(self, other: "Record") -> "Record":
        return Record(*(getattr(self, name) + getattr(other, name) for name in self.__slots__))


def try_runs(start: Run, runs: int, pool: Executor | None = None) -> Generator[Record, None, None]:
    """Yields the record of ever more runs, whose seeds count up from that of `start`."""
    seeds, record = range(start.seed, start.seed + runs), Record()
    batches = [seeds[n : n + _RUNS_A_BATCH] for n in range(0, runs, _RUNS_A_BATCH)]
    play = partial(_play_batch, start)
    for batch in pool.map(play, batches) if pool else map(play, batches):
        yield (record := record + batch)


def _play_batch(start: Run, seeds: range) -> Record:
    record = Record()
    for seed in seeds:
        record.count(play_through(replace(start, seed=seed)))
    return record
