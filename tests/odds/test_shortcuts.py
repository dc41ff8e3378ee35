"""The odds merge faces that read alike. Rolling every face apart must give the same."""

from collections import Counter
from fractions import Fraction
from math import prod

import pytest

from skirmish.dice.source import Dice
from skirmish.engine.attack import Result
from skirmish.engine.table import Table
from skirmish.odds.attacks import attack_odds
from skirmish.odds.policies import expected, reacting
from tests.odds.kit import random_attack


class Odometer(Dice):
    """Shows every run of faces in turn. It knows only `roll`, so it takes no shortcut."""

    def __init__(self, rolled):
        self.wheels = [[face, face, 1] for face in rolled]  # face, last face, how many there are
        self.depth = 0

    def roll(self, sides):
        if self.depth == len(self.wheels):
            self.wheels.append([1, sides, sides])
        self.depth += 1
        return self.wheels[self.depth - 1][0]

    def turn(self):
        self.depth = 0
        while self.wheels and self.wheels[-1][0] == self.wheels[-1][1]:
            self.wheels.pop()
        if self.wheels:
            self.wheels[-1][0] += 1
        return bool(self.wheels)


def plain_odds(battle, attack, policy, rolled):
    system, dice, counts = battle.system, Odometer(rolled), Counter()
    table = Table(battle, dice, policy)
    while True:
        after = attack.clone()
        result = system.attack(table, after)
        events = [result, *[("part", part) for part in after.defender.struck]]
        for role in ("attacker", "defender"):
            was, now = getattr(attack, role), getattr(after, role)
            events += [(role, now.damage_taken), (role, system.setback(now))]
            events += [(role, "injured")] * (len(now.injuries) > len(was.injuries))
            events += [(role, "out")] * (not now.is_in)
        counts[tuple(events), prod(wheel[2] for wheel in dice.wheels)] += 1
        if not dice.turn():
            break
    chances = Counter()
    for (events, out_of), count in counts.items():
        for event in events:
            chances[event] += Fraction(count, out_of)
    return chances


def assert_nothing_lost(battle, attack, policy, rolled=()):
    odds = attack_odds(battle, attack, policy, rolled)
    plain = plain_odds(battle, attack, policy, rolled)
    assert odds.hit == 1 - plain[Result.MISS]
    assert (odds.evaded, odds.riposte) == (plain[Result.EVADED], plain[Result.RIPOSTE])
    landed = {part: chance * (odds.hit - odds.evaded) for part, chance in odds.lands.items()}
    parts = range(len(attack.defender.parts))
    assert landed == {part: plain["part", part] for part in parts if plain["part", part]}
    for role in ("attacker", "defender"):
        toll = getattr(odds, role)
        assert sum(toll.damage.values()) == 1
        assert toll.damage == {amount: plain[role, amount] for amount in toll.damage}
        assert (toll.injured, toll.out) == (plain[role, "injured"], plain[role, "out"])
        assert toll.setbacks == {name: plain[role, name] for name in toll.setbacks}
        assert sum(toll.setbacks.values()) == 1 - plain[role, None]


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("ruleset", ["twin-d8", "one-roll"])
def test_a_whole_attack_with_its_parry(ruleset, seed):
    battle, attack, _ = random_attack(ruleset, seed)
    assert_nothing_lost(battle, attack, expected(battle.system))


@pytest.mark.parametrize("seed", [0, 1, 2, 3, 4, 6, 7, 9, 10, 11])  # 5 and 8 take seconds
def test_a_whole_percentile_attack_without_evasion(seed):
    battle, attack, _ = random_attack("percentile", seed)
    assert_nothing_lost(battle, attack, reacting(1, ("none", "deflect")[seed % 2]))


@pytest.mark.parametrize("seed", [0, 1, 6, 9])  # the defender is human
def test_a_percentile_evasion_and_all_that_follows_it(seed):
    battle, attack, _ = random_attack("percentile", seed)
    assert_nothing_lost(battle, attack, expected(battle.system), rolled=[(4, 11)[seed % 2]])


@pytest.mark.parametrize("seed", range(8))
def test_percentile_odds_are_the_mean_of_those_after_each_attack_roll(seed):
    """With the test above, this covers whole attacks, which have too many faces to roll."""
    battle, attack, _ = random_attack("percentile", seed)
    policy = expected(battle.system)
    whole = attack_odds(battle, attack, policy)
    after = [attack_odds(battle, attack, policy, [roll]) for roll in range(1, 101)]
    assert whole.evaded == sum(odds.evaded for odds in after) / 100
    assert whole.defender.injured == sum(odds.defender.injured for odds in after) / 100
    assert whole.defender.out == sum(odds.defender.out for odds in after) / 100
    for amount, chance in whole.defender.damage.items():
        assert chance == sum(odds.defender.damage.get(amount, 0) for odds in after) / Fraction(100)
