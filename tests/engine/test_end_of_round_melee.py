import pytest

from skirmish.engine.battle import Phase
from tests.engine.kit import (
    MISS,
    ONE_ROLL,
    PERCENTILE,
    POOL,
    SYSTEMS,
    TWIN,
    WIDE,
    duel,
    fight,
    finish_round,
    man,
)

LATE = {"melee_timing": "end-of-round"}
DAGGER = {"weapons": ["watch-dagger"]}  # attacks with d4


@pytest.mark.parametrize("ruleset", SYSTEMS)
@pytest.mark.parametrize("timing", [None, "system", "immediate", "end-of-round"])
def test_melee_waits_under_dice_pool_alone_unless_a_house_rule_says_otherwise(ruleset, timing):
    waits = timing == "end-of-round" or (ruleset == POOL and timing != "immediate")
    bout, red, blue = duel(ruleset=ruleset, rules={"melee_timing": timing} if timing else {})
    bout.do("engage", blue, () if waits else MISS[ruleset])
    assert red.engaged == (1,)
    finish_round(bout)
    if waits:
        assert bout.battle.phase is Phase.MELEE
        bout.step(*MISS[ruleset])
    assert bout.battle.phase is Phase.ROUND_START


def test_declared_melee_is_resolved_in_the_order_declared():
    bout, red, blue = duel(blue=DAGGER, ruleset=POOL)
    finish_round(bout)
    bout.start_round(4, 4, 2)
    for target in (red, blue, red, blue):
        bout.do("engage", target)
    attack_dice = []
    for _ in range(4):
        bout.step(1, 1, 1, 1)
        attack_dice.append(bout.dice.sides_rolled[0])
    assert attack_dice == [4, 8, 4, 8]


@pytest.mark.parametrize("ruleset", [TWIN, PERCENTILE, ONE_ROLL])
def test_declaring_spends_the_attack(ruleset):
    bout, _, blue = duel(ruleset=ruleset, rules=LATE)
    bout.do("engage", blue)
    assert bout.refusal("engage", blue) == "no attack left"


def test_aim_is_fixed_on_declaring_and_a_later_shove_cannot_take_it():
    bout, red, blue = duel(blue=DAGGER, ruleset=POOL, map=["...#...."] * 5 + ["........"])
    bout.do("aim")
    bout.do("engage", blue)
    bout.do("shove", red, (6, 1))
    bout.end_turn()
    bout.step(1, 1, 1, 1, 1)
    assert bout.dice.sides_rolled == [8, 8, 8, 4, 4]


def test_aiming_after_declaring_does_not_help_that_attack():
    bout, _, blue = duel(blue=DAGGER, ruleset=POOL)
    bout.do("engage", blue)
    bout.do("aim")
    bout.end_turn()
    bout.step(1, 1, 1, 1)
    assert bout.dice.sides_rolled == [8, 8, 4, 4]


def test_the_weapon_and_the_guard_are_read_when_the_attack_resolves():
    bout, _, blue = duel({"weapons": ["watch-sword", "watch-pike"]}, DAGGER, ruleset=POOL)
    bout.do("engage", blue)
    bout.do("switch", 1)
    bout.do("parry")
    bout.end_turn()
    bout.step(1, 1, 1, 1, 1)
    assert bout.dice.sides_rolled == [12, 12, 4, 4, 4]


def test_an_ally_who_engages_later_counts_when_the_attack_resolves():
    bout = fight(POOL, [man(5, 5), man(7, 5)], [man(6, 5, **DAGGER)])
    for _ in range(2):
        bout.do("engage", bout.fighters[2])
        bout.end_turn()
    bout.end_turn()
    bout.step(1, 1, 1)
    assert bout.dice.sides_rolled == [8, 8, 4]


def test_a_declared_attack_lapses_when_the_target_withdraws():
    bout, _, blue = duel(ruleset=POOL)
    bout.do("engage", blue)
    bout.do("engage", blue)
    bout.do("withdraw", (9, 5))
    assert bout.kinds.count("lapse") == 2
    assert bout.battle.phase is Phase.ROUND_START


def test_a_lapsed_attack_does_not_return_when_the_pair_engage_again():
    bout, red, blue = duel(blue=DAGGER, ruleset=POOL)
    bout.do("engage", blue)
    bout.end_turn()
    bout.do("move", (6, 6), (1, 1, 1, 1))
    bout.do("engage", red)
    bout.step(1, 1, 1, 1)
    assert bout.dice.sides_rolled == [4, 4, 8, 8]
    assert bout.battle.phase is Phase.ROUND_START


def test_a_fighter_killed_in_an_earlier_melee_never_strikes_his_own():
    sides = [man(5, 5)], [man(6, 5, start={"hp": 0}), man(9, 9)]
    bout = fight(TWIN, *sides, rules=LATE)
    red, blue, _ = bout.fighters
    bout.do("engage", blue)
    bout.end_turn()
    bout.do("engage", red)
    finish_round(bout)
    bout.step(7, 6)
    assert not blue.is_in
    assert bout.battle.phase is Phase.ROUND_START


def test_shots_and_parting_blows_do_not_wait():
    bout, red, blue = duel({"weapons": ["pistol"], "attacks": 2}, rules=LATE)
    bout.do("shoot", blue, (5, 5))
    assert blue.hp == 3
    bout.do("engage", blue)
    bout.do("move", (9, 5), WIDE)
    assert "parting-blow" in bout.kinds
    assert red.engaged == ()
