import pytest

from tests.engine.kit import (
    ONE_ROLL,
    PERCENTILE,
    POOL,
    TWIN,
    WIDE,
    duel,
    finish_round,
    next_round,
    roll_needed,
)


def test_aim_carries_into_the_next_turn():
    bout, _, blue = duel()
    bout.do("aim")
    next_round(bout)
    assert roll_needed(bout, "engage", blue) == 9


def test_aim_is_gone_by_the_turn_after_next():
    bout, _, blue = duel()
    bout.do("parry")
    bout.do("aim")
    next_round(bout)
    next_round(bout)
    assert roll_needed(bout, "engage", blue) == 10


def test_aim_does_not_stack():
    bout, _, blue = duel()
    bout.do("aim")
    bout.do("aim")
    next_round(bout)
    assert roll_needed(bout, "engage", blue) == 9


@pytest.mark.parametrize("deed", ["parry", "move", "engage"])
def test_aim_is_for_the_very_next_action_only(deed):
    bout, _, blue = duel()
    bout.do("aim")
    bout.do(deed, *{"parry": (), "move": ((5, 6),), "engage": (blue, WIDE)}[deed])
    next_round(bout)
    assert roll_needed(bout, "engage", blue) == 10


def test_a_parting_blow_neither_uses_nor_spoils_aim():
    bout, _, blue = duel()
    bout.do("engage", blue, WIDE)
    bout.do("aim")
    bout.do("move", (6, 6), (4, 5))
    assert blue.hp == 10
    next_round(bout)
    assert roll_needed(bout, "engage", blue) == 9


@pytest.mark.parametrize("ruleset", [TWIN, PERCENTILE, ONE_ROLL])
def test_a_guard_lasts_until_the_next_turn_starts(ruleset):
    bout, red, _ = duel(ruleset=ruleset)
    bout.do("parry")
    finish_round(bout)
    bout.start_round(1, 8)
    assert red.on_guard
    bout.end_turn()
    assert not red.on_guard


def test_under_dice_pool_a_guard_lasts_through_the_melee_and_ends_with_the_round():
    bout, red, _ = duel(ruleset=POOL)
    bout.do("parry")
    bout.end_turn()
    bout.do("engage", red)
    bout.do("engage", red)
    bout.step(1, 1, 1, 1, 1)
    bout.step(1, 1, 1, 1, 1)
    bout.start_round(1, 8)
    assert not red.on_guard


def test_under_one_roll_a_guard_is_one_defence_in_melee_and_none_against_shots():
    bout, red, _ = duel(blue={"weapons": ["hatchet"]}, ruleset=ONE_ROLL)
    unguarded, target, _ = duel(blue={"weapons": ["hatchet"]}, ruleset=ONE_ROLL)
    bout.do("parry")
    bout.end_turn()
    unguarded.end_turn()
    assert roll_needed(bout, "engage", red) == 9
    assert roll_needed(bout, "shoot", red) == roll_needed(unguarded, "shoot", target)


@pytest.mark.parametrize(("guard", "second_offer"), [(True, 1), (False, 0)])
def test_under_percentile_a_guard_is_a_bonus_parry(guard, second_offer):
    bout, red, _ = duel(blue={"attacks": 2}, ruleset=PERCENTILE)
    if guard:
        bout.do("parry")
    bout.end_turn()
    bout.do("engage", red, (21, 10), ["parry"])
    bout.do("engage", red, (21, 1))
    assert len(bout.asked) == second_offer
