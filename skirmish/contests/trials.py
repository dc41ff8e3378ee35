"""Trial fights between veterans, played a handful at a time so that they are soon stopped."""

from collections.abc import Iterator
from concurrent.futures import Executor
from itertools import accumulate

from skirmish.ai.levels import VETERAN
from skirmish.lab.simulation import Trial
from skirmish.lab.tally import Tally
from skirmish.model.encounter import Encounter

_HANDFUL = 4


def trial_of(encounter: Encounter, seed: int) -> Trial:
    return Trial(encounter, seed, (VETERAN,))


def tallies(trial: Trial, fights: int, pool: Executor | None = None) -> Iterator[Tally]:
    """Of ever more of the fights. Those not yet begun are cancelled when it is dropped."""
    handfuls = [range(fights)[first : first + _HANDFUL] for first in range(0, fights, _HANDFUL)]
    return accumulate((pool.map if pool else map)(trial.play, handfuls))
