"""Odds with dice already rolled and answers already given."""

from fractions import Fraction

import pytest

from skirmish.engine.attack import melee
from skirmish.odds.attacks import attack_odds
from skirmish.odds.policies import expected, reacting
from tests.odds.kit import example_matchup, neighbours, random_attack

WATCHMAN = {"fighter": "watchman"}


def watchmen(ruleset, rolled, answered=(), react="none"):
    battle, attack = example_matchup(ruleset, "watchman", "watchman")
    return attack_odds(battle, attack, reacting(1, react), rolled, answered)


def test_a_roll_that_missed_is_certain_to_do_nothing():
    odds = watchmen("percentile", [46])
    assert (odds.hit, odds.lands, odds.defender.damage) == (0, {}, {0: 1})


def test_a_roll_that_hit_fixes_the_location_and_leaves_the_d10():
    odds = watchmen("percentile", [41])  # the bare head: d10 + 5 - 3, against 11 HP
    assert (odds.hit, odds.lands) == (1, {0: 1})
    assert odds.defender.damage == {n: Fraction(1, 10) for n in range(3, 13)}
    assert (odds.defender.mean, odds.defender.hurt) == (Fraction(15, 2), 1)
    # Only a 10 goes beyond his HP, by 1, and then the injury die must show 6 or more.
    assert (odds.defender.injured, odds.defender.out) == (Fraction(1, 10), Fraction(1, 20))


@pytest.mark.parametrize(("answer", "per_cent"), [("parry", 45), ("dodge", 30), ("decline", 0)])
def test_an_answer_already_given_stands_whatever_the_policy(answer, per_cent):
    odds = watchmen("percentile", [41], [answer], react="dodge")
    assert odds.evaded == Fraction(per_cent, 100)


@pytest.mark.parametrize(("answer", "injured"), [("deflect", 0), ("decline", 1)])
def test_answers_and_dice_are_read_in_order(answer, injured):
    odds = watchmen("percentile", [22, 90, 5], ["parry", answer])  # a critical on the jacket
    assert (odds.defender.damage, odds.defender.injured) == ({5: 1}, injured)


def test_the_policy_answers_what_comes_after_the_given_answers():
    assert watchmen("percentile", [22, 90, 5], ["parry"], "deflect").defender.injured == 0


def test_a_twin_d8_parry_against_known_dice():
    odds = watchmen("twin-d8", [6, 3], ["parry"])  # 6 + 2, less the jacket and the shield
    assert odds.defender.damage == {0: Fraction(15, 64), 3: Fraction(13, 64), 6: Fraction(36, 64)}
    assert odds.riposte == Fraction(2, 64)
    assert odds.defender.setbacks == {"lost attack": Fraction(36, 64)}


def test_a_double_6_leaves_its_extra_dice():
    odds = watchmen("one-roll", [6, 6, 1])  # 12 + 2 + 2 - 1 is 5 degrees
    assert odds.defender.damage == {2 * (5 + 1 + face): Fraction(1, 6) for face in range(1, 7)}


def test_pools_already_rolled_leave_the_hits():
    battle, attack = example_matchup("dice-pool", "robber", "robber")
    odds = attack_odds(battle, attack, reacting(1, "none"), [1, 1, 8, 8])
    assert (odds.hit, odds.attacker.damage, odds.defender.damage) == (0, {2: 1}, {0: 1})


@pytest.mark.parametrize(("ruleset", "sides"), [("twin-d8", 8), ("one-roll", 6)])
def test_the_odds_after_each_first_face_average_to_the_odds_before(ruleset, sides):
    battle, attack, _ = random_attack(ruleset, 2)
    policy = expected(battle.system)
    before = attack_odds(battle, attack, policy).defender
    after = [attack_odds(battle, attack, policy, [n + 1]).defender for n in range(sides)]
    assert sum(toll.mean for toll in after) / sides == before.mean > 0
    assert sum(toll.out for toll in after) / sides == before.out


@pytest.mark.parametrize(
    ("orders", "per_cent"),
    [({}, 45), ({"parry": "never"}, 30), ({"parry": "never", "dodge": "never"}, 0)],
)
def test_the_expected_answer_follows_standing_orders(orders, per_cent):
    battle = neighbours("percentile", WATCHMAN, {**WATCHMAN, "orders": orders}).battle
    odds = attack_odds(battle, melee(battle, *battle.combatants), expected(battle.system), [41])
    assert odds.evaded == Fraction(per_cent, 100)
