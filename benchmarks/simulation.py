"""The simulator's speed on one core against the yardstick, and what a second job adds."""

import time
from pathlib import Path

from yardstick import attacks_per_second

from skirmish.lab.simulation import Trial, simulate
from skirmish.lab.workers import workers
from skirmish.packs.library import load_library
from skirmish.rules.registry import SYSTEMS

EXAMPLE_PACK = Path(__file__).parent.parent / "tests" / "data" / "example-pack.yaml"
FIGHTS, LONG_RUN = 500, 6000


def wall_seconds(trial: Trial, jobs: int) -> float:
    start = time.perf_counter()
    with workers(jobs) as pool:
        simulate(trial, LONG_RUN, pool)
    return time.perf_counter() - start


def main() -> None:
    drill = load_library([EXAMPLE_PACK]).encounter("watch-drill")
    for ruleset in SYSTEMS:
        yardstick, start = attacks_per_second(), time.process_time()
        attacks = simulate(Trial(drill.under(ruleset)), FIGHTS).attacks
        ratio = attacks / (time.process_time() - start) / yardstick
        print(f"{ruleset:<11} {ratio:.3f} of the yardstick's {yardstick:,.0f} attacks a second")
    one, two = (wall_seconds(Trial(drill), jobs) for jobs in (1, 2))
    print(f"two jobs    {one / two:.2f} times one")


if __name__ == "__main__":
    main()
