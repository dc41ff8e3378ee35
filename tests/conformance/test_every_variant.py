"""Every registered system, under every value of every house rule."""

import pytest

from skirmish.rules.registry import SYSTEMS
from tests.conformance import checks
from tests.support.random_play import varied

CROWDS = ("ambush", "three-sides", "wounded")
VARIANTS = [(name, rules) for name, system in SYSTEMS.items() for rules in checks.variants(system)]

pytestmark = pytest.mark.parametrize(
    ("seed", "ruleset", "rules"),
    [
        pytest.param(seed, name, rules, id="-".join([name, *rules, *rules.values()]))
        for seed, (name, rules) in enumerate(VARIANTS)
    ],
)


def crowd(turn, ruleset, rules):
    """Each variant meets a different encounter in each test."""
    return varied(CROWDS[turn % len(CROWDS)], ruleset, rules)


def test_random_play_keeps_the_invariants_and_ends_with_a_reason(seed, ruleset, rules):
    for name in CROWDS:
        checks.check_invariants(varied(name, ruleset, rules), seed)


def test_a_clone_plays_the_same_fight(seed, ruleset, rules):
    checks.check_clones(crowd(seed, ruleset, rules), seed)


def test_undo_restores_every_prompt(seed, ruleset, rules):
    checks.check_undo(crowd(seed + 1, ruleset, rules), seed)


def test_a_resumed_save_plays_the_same_fight(seed, ruleset, rules, tmp_path):
    checks.check_resuming(crowd(seed + 2, ruleset, rules), seed, tmp_path / "a.json", every=17)


def test_a_simulated_fight_is_the_played_one(seed, ruleset, rules):
    checks.check_simulation_matches_play(crowd(seed, ruleset, rules), seed)
