import json
from fractions import Fraction

import pytest

from skirmish.odds.attacks import attack_odds
from skirmish.odds.matchups import NoMissileWeaponError
from skirmish.odds.policies import reacting
from tests.odds.kit import example_matchup
from tests.support.content import DATA

CASES = json.loads((DATA / "odds.json").read_text(encoding="utf-8"))


def title(case):
    words = [case["ruleset"], case["attacker"], "shoots" if case["shoot"] else "strikes"]
    return " ".join([*words, case["defender"], case["react"], *case["rules"]])


@pytest.mark.parametrize("case", CASES, ids=title)
def test_the_odds_of_damage_match_the_reference_exactly(case):
    rules = {name: str(value).lower() for name, value in case["rules"].items()}
    names = case["ruleset"], case["attacker"], case["defender"]
    battle, attack = example_matchup(*names, case["shoot"], **rules)
    odds = attack_odds(battle, attack, reacting(1, case["react"]))
    assert odds.defender.damage == {int(n): Fraction(text) for n, text in case["damage"].items()}


def test_a_reaction_that_the_rules_do_not_allow_is_not_made():
    battle, attack = example_matchup("percentile", "wigmar", "robber", shoot=True)
    assert attack_odds(battle, attack, reacting(1, "parry")).evaded == 0  # he has no shield


def test_shooting_needs_a_missile_weapon():
    with pytest.raises(NoMissileWeaponError, match="Watchman"):
        example_matchup("percentile", "watchman", "robber", shoot=True)
