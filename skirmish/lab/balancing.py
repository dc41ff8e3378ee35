"""Looking for small changes that bring the first side's chance to win near a target."""

from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import replace
from typing import NamedTuple

from skirmish.lab.chance import Share
from skirmish.lab.simulation import Trial, simulate
from skirmish.lab.tweaks import tweaks
from skirmish.model.encounter import Encounter
from skirmish.packs.library import load_library

TOLERANCE = 0.05
MOST_STEPS = 3
_WANTED = 3
_SCREENING_SHARE = 5  # a first look plays this many times fewer fights
_CONFIRMED_A_STEP = 5


class Proposal(NamedTuple):
    steps: tuple[str, ...]
    encounter: Encounter
    wins: Share


class Advice(NamedTuple):
    target: float
    now: Share
    proposals: list[Proposal]  # each confirmed on seeds that played no part in finding it
    nearest: Proposal | None = None  # if none reaches the target

    @property
    def on_target(self) -> bool:
        return abs(self.now.value - self.target) <= TOLERANCE


def balance(
    trial: Trial,
    target: float,
    fights: int,
    executor: Executor | None = None,
    on_try: Callable[[str], None] = lambda _: None,
) -> Advice:
    """`on_try` hears of each change as it is tried, and may raise to stop the search."""

    def measured(steps: tuple[str, ...], encounter: Encounter, confirming: bool) -> Proposal:
        on_try("; ".join(steps) or "as it stands")
        series = replace(trial, encounter=encounter, seed=trial.seed + confirming)
        count = fights if confirming else max(1, fights // _SCREENING_SHARE)
        return Proposal(steps, encounter, simulate(series, count, executor).wins(0))

    def miss(proposal: Proposal) -> float:
        return abs(proposal.wins.value - target)

    wardrobe = [entry.model for entry in load_library().listing("armour")]
    start = measured((), trial.encounter, confirming=True)
    frontier, seen, confirmed = [start], [start.encounter], []
    for _ in range(0 if miss(start) <= TOLERANCE else MOST_STEPS):
        screened = []
        for base in frontier:
            for text, encounter in tweaks(base.encounter, base.wins.value > target, wardrobe):
                if encounter not in seen:
                    seen.append(encounter)
                    screened.append(measured((*base.steps, text), encounter, confirming=False))
        screened.sort(key=miss)
        hopeful = [one for one in screened if miss(one) <= 2 * TOLERANCE] or screened[:1]
        confirmed += [
            measured(one.steps, one.encounter, True) for one in hopeful[:_CONFIRMED_A_STEP]
        ]
        if sum(miss(one) <= TOLERANCE for one in confirmed) >= 2:
            break
        # A change that overshoots is followed too: a small one back may land on the target.
        reached = [one.encounter for one in confirmed if miss(one) <= TOLERANCE]
        missed = [one for one in screened if one.encounter not in reached]
        frontier = [one for one in missed if one.wins.value > target][:1]
        frontier += [one for one in missed if one.wins.value <= target][:1]

    good = [one for one in confirmed if miss(one) <= TOLERANCE]
    good.sort(key=lambda one: (len(one.steps), miss(one)))
    return Advice(
        target, start.wins, good[:_WANTED], None if good else min(confirmed, key=miss, default=None)
    )
