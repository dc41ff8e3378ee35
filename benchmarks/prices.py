"""Fits the price lists to simulated fights, and measures how even bands of equal cost are.

python benchmarks/prices.py fit [--fights 8000]    prints a list for each system
python benchmarks/prices.py check [--pairs 40]     plays bands of equal cost, on other seeds
"""

import argparse
from dataclasses import fields, replace
from math import exp, log
from random import Random
from statistics import median

from skirmish.ai.levels import LEVELS
from skirmish.contests.grounds import lay_ground
from skirmish.dice.seeded import SeededDice
from skirmish.lab.simulation import Trial
from skirmish.model.encounter import Control, Encounter, Entrant, Side, numbered
from skirmish.packs.library import load_library
from skirmish.rules.registry import SYSTEMS
from skirmish.workbench import outfitting

LIBRARY = load_library()
STOCK = [entry.model for entry in LIBRARY.listing("fighters")]
MAPS = [lay_ground(one.model, SeededDice(1), even=True) for one in LIBRARY.listing("grounds")]
USUAL = {"footman": 80}  # sets the scale of every list
LOWEST = {"fighter": -20, "two_hands": -10, "spare": 25}
HIGHEST = {"trunk": 4, "spare": 100}
MAY_BE_FREE = ("constitution", "gigantic", "reach", "missile_weapon")


def refitted(random, system):
    """A stock fighter in others' kit, so that the worth of a man and of his kit come apart."""
    people = [one for one in STOCK if one.body.human and not any(system.faults(one))]
    while True:
        one, armed, dressed = (random.choice(people) for _ in range(3))
        one = replace(one, weapons=armed.weapons, off_hand=armed.off_hand, shield=armed.shield)
        one = replace(one, armour=dressed.armour)
        if one.armour and random.random() < 0.3:
            one = outfitting.toggle_armour(one, one.armour[-1])
        if not any(system.faults(one)):
            return one


def meeting(system, seed, *bands):
    sides = [Side(f"{n}", Control.COMPUTER, tuple(map(Entrant, b))) for n, b in enumerate(bands)]
    remedy = {system.stall_remedy.name: "true"} if system.stall_remedy else {}
    ground = MAPS[seed % len(MAPS)]
    return Encounter(
        id="", name="", ruleset=system.name, sides=numbered(sides), rules=remedy, map=ground
    )


def pair(random, costs, slack):
    """Two bands of one to five, as places in `costs`, whose costs differ by at most `slack`."""
    while True:
        bands = [random.choices(range(len(costs)), k=random.randint(1, 5)) for _ in range(2)]
        low, high = sorted(sum(costs[n] for n in band) for band in bands)
        if high <= low * (1 + slack) and high <= 420:
            return bands


def surprise(prices, steepness, fighters, results):
    """The log loss, if the odds of winning are the ratio of costs to some power."""
    cost = [prices.of_fighter(one) for one in fighters].__getitem__
    loss = 0.0
    for winners, losers in results:
        lead = log(sum(map(cost, winners)) / sum(map(cost, losers)))
        loss += log(1 + exp(-steepness * lead))
    scale = sum(log(prices.of_fighter(LIBRARY.fighter(n)) / c) ** 2 for n, c in USUAL.items())
    return loss / len(results) + scale / 4


def fit(system, fights, level):
    random, prices = Random(1), LIBRARY.prices(system.name)
    fighters = STOCK * 2 + [refitted(random, system) for _ in range(100)]
    costs, results = [prices.of_fighter(one) for one in fighters], []
    for seed in range(fights):
        bands = pair(random, costs, 0.4)
        encounter = meeting(system, seed, *[[fighters[n] for n in band] for band in bands])
        tally = Trial(encounter, seed, (level,)).play(range(1))
        if not tally.wins(None).times:
            results.append(bands if tally.wins(0).times else bands[::-1])

    keys = [one.name for one in fields(prices) if isinstance(getattr(prices, one.name), int)]
    steepness, improved = 5.0, True
    while improved:
        improved = False
        best, steepness = min(
            (surprise(prices, one, fighters, results), one)
            for one in (steepness / 1.1, steepness, steepness * 1.1)
        )
        for key in keys:
            for step in (8, -8, 1, -1):
                lowest = LOWEST.get(key, key not in MAY_BE_FREE)
                while lowest <= (value := getattr(prices, key) + step) <= HIGHEST.get(key, 999):
                    tried = replace(prices, **{key: value})
                    if (loss := surprise(tried, steepness, fighters, results)) >= best - 2e-5:
                        break
                    prices, best, improved = tried, loss, True
    print(f"  {system.name}:  # log loss {best:.3f}; odds go as cost to the {steepness:.1f}")
    print("".join(f"    {key}: {getattr(prices, key)}\n" for key in keys), end="", flush=True)


def check(system, pairs, fights, level):
    random, prices = Random(2), LIBRARY.prices(system.name)
    costs, favourites = [prices.of_fighter(one) for one in STOCK], []
    for seed in range(pairs):
        bands = [[STOCK[n] for n in band] for band in pair(random, costs, 0.03)]
        tally = Trial(meeting(system, seed, *bands), seed, (level,)).play(range(fights))
        share = tally.wins(0).value + tally.wins(None).value / 2
        favourites.append(max(share, 1 - share))
    close = sum(share <= 0.75 for share in favourites) / pairs
    print(
        f"{system.name:<11} the favourite wins {median(favourites):.0%} in the median pair, "
        f"and at most 75% in {close:.0%} of pairs",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=("fit", "check"))
    parser.add_argument("--fights", type=int, help="in all for a fit, and a pair for a check")
    parser.add_argument("--pairs", type=int, default=40)
    parser.add_argument("--level", choices=LEVELS, default="recruit")
    parser.add_argument("--ruleset", choices=SYSTEMS, action="append")
    asked = parser.parse_args()
    for name in asked.ruleset or SYSTEMS:
        if asked.job == "fit":
            fit(SYSTEMS[name], asked.fights or 8000, asked.level)
        else:
            check(SYSTEMS[name], asked.pairs, asked.fights or 40, asked.level)


if __name__ == "__main__":
    main()
