"""How long exact odds take with nothing cached, for ordinary attacks and for the worst there are.

Each time is also given in yardstick attacks, measured in the same run, to compare machines by.
"""

import gc
import sys
import time
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from yardstick import attacks_per_second

from skirmish.dice.contests import contest_table
from skirmish.odds.attacks import attack_odds
from skirmish.odds.matchups import matchup
from skirmish.odds.policies import expected
from skirmish.packs.library import Library, load_library
from skirmish.rules.registry import SYSTEMS

TARGET_MS = 50
TRIES = 5
HEAVIEST_RULES = {"wounds_per_die": "margin", "opposed_evasion": "true", "minimum_wound": "true"}


def cold_ms(
    library: Library, ruleset: str, pair: tuple[str, str], hp: int | None, hard: bool
) -> float:
    system = SYSTEMS[ruleset]
    attacker, defender = map(library.fighter, pair)
    battle, attack = matchup(system, attacker, defender, HEAVIEST_RULES if hard else {}, False)
    attack.aimed = attack.defender.on_guard = hard
    if hp is not None:
        attack.defender.hp = hp
    times = []
    for _ in range(TRIES):
        contest_table.cache_clear()
        gc.collect()
        start = time.process_time()
        attack_odds(battle, attack, expected(system))
        times.append(time.process_time() - start)
    return 1000 * min(times)


def worst_cases(library: Library, ruleset: str) -> Iterator[float]:
    for defender, hp in product(("paragon", "eight-parts"), (None, 8, 1)):
        yield cold_ms(library, ruleset, ("paragon", defender), hp, hard=True)


def main() -> int:
    library = load_library([Path(__file__).with_name("extremes.yaml")])
    a_millisecond = attacks_per_second() / 1000
    slowest = 0.0
    for ruleset in SYSTEMS:
        usual = cold_ms(library, ruleset, ("regular", "regular"), None, hard=False)
        worst = max(worst_cases(library, ruleset))
        slowest = max(slowest, worst)
        print(
            f"{ruleset:<11} usual {usual:5.1f} ms ({usual * a_millisecond:5.0f} yardstick attacks)"
            f"   worst {worst:5.1f} ms ({worst * a_millisecond:5.0f})"
        )
    return int(slowest >= TARGET_MS)


if __name__ == "__main__":
    sys.exit(main())
