from skirmish.engine.combat import engage
from tests.engine.kit import WIDE, duel, finish_round, next_round

STOUT = {"hp": 60}
FUMBLE, HIT, FAILED_PARRY = (1, 1), (6, 5), (6, 5, 1, 2)


def can_attack(bout, target):
    return bout.refusal("engage", target) is None


def overextended(bout, fighter):
    return "overextended" in bout.battle.system.conditions(bout.battle, fighter)


def test_a_failed_parry_costs_the_next_attack_but_no_action():
    bout, red, blue = duel(blue=STOUT)
    bout.do("engage", blue, FAILED_PARRY, ["parry"])
    bout.end_turn()
    assert (can_attack(bout, red), blue.actions) == (False, 2)
    next_round(bout)
    bout.end_turn()
    assert can_attack(bout, red)


def test_with_two_attacks_only_one_is_lost():
    bout, red, blue = duel(blue={**STOUT, "attacks": 2})
    bout.do("engage", blue, FAILED_PARRY, ["parry"])
    bout.end_turn()
    bout.do("engage", red, WIDE)
    assert not can_attack(bout, red)


def test_the_attack_lost_may_be_a_shot():
    bout, red, blue = duel(blue={**STOUT, "weapons": ["hatchet"]})
    bout.do("engage", blue, FAILED_PARRY, ["parry"])
    bout.end_turn()
    assert bout.refusal("shoot", red) == "no attack left"


def test_he_cannot_parry_until_the_turn_of_the_lost_attack_ends():
    bout, _, blue = duel({"attacks": 2}, STOUT)
    bout.do("engage", blue, FAILED_PARRY, ["parry"])
    bout.do("engage", blue, HIT)
    assert bout.asked == []
    bout.do("move", (9, 5), HIT)
    assert bout.asked == []
    bout.do("move", (6, 5))
    next_round(bout)
    bout.do("engage", blue, HIT)
    assert len(bout.asked) == 1


def test_he_strikes_no_parting_blow():
    bout, red, blue = duel(blue=STOUT)
    bout.do("engage", blue, FAILED_PARRY, ["parry"])
    bout.do("move", (2, 5))
    assert "parting-blow" not in bout.kinds
    assert red.engaged == ()


def test_a_fumble_with_no_attack_left_costs_next_turns():
    bout, red, blue = duel(STOUT)
    bout.do("engage", blue, FUMBLE)
    bout.end_turn()
    bout.do("engage", red, HIT)
    assert bout.asked == []
    next_round(bout)
    assert not can_attack(bout, blue)
    bout.end_turn()
    assert not overextended(bout, red)


def test_a_fumble_with_an_attack_and_an_action_left_costs_this_turns():
    bout, red, blue = duel({"attacks": 2})
    bout.do("engage", blue, FUMBLE)
    assert (can_attack(bout, blue), overextended(bout, red)) == (False, True)
    bout.end_turn()
    assert not overextended(bout, red)
    next_round(bout)
    assert red.attacks == 2


def test_a_fumble_with_an_attack_but_no_action_left_costs_next_turns():
    bout, red, blue = duel({"attacks": 2})
    bout.do("aim")
    bout.do("engage", blue, FUMBLE)
    next_round(bout)
    assert red.attacks == 1


def test_failing_to_parry_a_parting_blow_costs_this_turns_attack():
    bout, red, blue = duel(STOUT)
    engage(red, blue)
    bout.do("move", (5, 6), FAILED_PARRY, ["parry"])
    assert not can_attack(bout, blue)
    next_round(bout)
    assert can_attack(bout, blue)


def test_between_his_two_actions_in_a_tie_it_is_still_his_turn():
    bout, red, blue = duel(STOUT)
    finish_round(bout)
    bout.start_round(4, 4, 1)
    bout.do("aim")
    bout.do("engage", red, FAILED_PARRY, ["parry"])
    assert not can_attack(bout, blue)
    next_round(bout)
    assert can_attack(bout, blue)


def test_being_overextended_does_not_stack():
    bout, red, blue = duel(blue={**STOUT, "attacks": 2})
    bout.do("engage", blue, FAILED_PARRY, ["parry"])
    bout.end_turn()
    bout.do("engage", red, FUMBLE)
    next_round(bout)
    assert not overextended(bout, blue)
    bout.end_turn()
    assert blue.attacks == 2


def test_a_fumbled_riposte_overextends():
    bout, red, blue = duel()
    bout.do("engage", blue, (*HIT, *HIT, *FUMBLE), ["parry"])
    bout.end_turn()
    assert not can_attack(bout, red)


def test_a_guard_does_not_save_him_from_his_own_fumble():
    bout, red, blue = duel()
    bout.do("parry")
    bout.do("engage", blue, FUMBLE)
    assert overextended(bout, red)


def test_an_attack_already_declared_is_still_struck_and_next_turns_is_lost():
    bout, red, blue = duel(blue=STOUT, rules={"melee_timing": "end-of-round"})
    for target in (blue, red):
        bout.do("engage", target)
        bout.end_turn()
    bout.step(*FAILED_PARRY, answers=["parry"])
    bout.step(*HIT)
    assert red.hp == 2
    bout.start_round(1, 2)
    assert not can_attack(bout, red)
