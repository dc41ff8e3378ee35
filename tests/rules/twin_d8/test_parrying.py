import pytest

from skirmish.engine.combatant import Status
from tests.engine.kit import WIDE, duel, next_round

STRONG = {"strength": 22, "melee": 2}  # +5 damage, so that what is parried shows in full


def overextended(bout, fighter):
    return "overextended" in bout.battle.system.conditions(bout.battle, fighter)


@pytest.mark.parametrize(
    ("parry", "parried"), [((5, 1), 5), ((1, 5), 5), ((8, 3), 3), ((5, 5), 5), ((3, 3), 3)]
)
def test_each_matching_die_takes_its_number_off_one_to_one(parry, parried):
    bout, _, blue = duel(STRONG, {"hp": 40})
    bout.do("engage", blue, (5, 3, *parry), ["parry"])
    assert bout.dice.sides_rolled == [8] * 4
    assert blue.hp == 40 - (12 - parried)
    assert not overextended(bout, blue)


def test_one_die_matches_only_one_of_a_double():
    bout, _, blue = duel(STRONG, {"hp": 40})
    bout.do("engage", blue, (5, 5, 5, 3), ["parry"])
    assert blue.hp == 40 - (12 - 5)


def test_with_no_match_he_takes_it_all_and_is_overextended():
    bout, _, blue = duel()
    bout.do("engage", blue, (6, 5, 1, 2), ["parry"])
    assert (blue.hp, overextended(bout, blue)) == (2, True)


def test_declining_to_parry_risks_nothing():
    bout, _, blue = duel()
    bout.do("engage", blue, (6, 5))
    assert (bout.asked[0].who, blue.hp, overextended(bout, blue)) == (blue, 2, False)


@pytest.mark.parametrize(("dice", "left"), [((5, 3, 3, 5), 4), ((4, 4, 4, 4), 3)])
def test_with_both_matched_he_takes_what_is_left_and_attacks_at_once(dice, left):
    bout, red, blue = duel(STRONG)
    bout.do("engage", blue, (*dice, 6, 4), ["parry"])
    assert (blue.hp, red.hp) == (10 - left, 2)
    assert bout.kinds.index("hp-lost") < bout.kinds.index("riposte")


def test_a_parry_never_takes_damage_below_nothing():
    bout, _, blue = duel(blue={"start": {"hp": 5}})
    bout.do("engage", blue, (6, 5, 6, 5, *WIDE), ["parry"])
    assert blue.hp == 5


def test_there_is_no_riposte_from_a_defender_whom_the_blow_puts_out():
    bout, _, blue = duel(STRONG, {"start": {"hp": 0}})
    bout.do("engage", blue, (5, 3, 5, 3), ["parry"])
    assert blue.status is Status.DEAD


def test_a_defender_disarmed_by_the_blow_ripostes_unarmed():
    bout, red, blue = duel(STRONG, {"start": {"hp": 1}})
    bout.do("engage", blue, (4, 4, 4, 4, 6, 4), ["parry"])
    assert red.hp == 10 - 6


def test_a_riposte_can_be_parried_and_answered_in_turn():
    bout, red, blue = duel()
    bout.do("engage", blue, (6, 5, 6, 5, 7, 4, 4, 7, 5, 5), ["parry", "parry"])
    assert [question.who for question in bout.asked] == [blue, red, blue]
    assert (red.hp, blue.hp) == (10, 3)


def test_a_riposte_is_free():
    bout, red, blue = duel()
    bout.do("engage", blue, (6, 5, 6, 5, *WIDE), ["parry"])
    bout.end_turn()
    bout.do("engage", red, WIDE)
    assert blue.actions == 1


def test_a_critical_can_be_parried():
    bout, _, blue = duel()
    bout.do("engage", blue, (8, 8, 8, 2), ["parry"])
    assert blue.hp == 8


def test_any_number_of_hits_can_be_parried_in_a_round():
    bout, _, blue = duel({"attacks": 2})
    for _ in range(2):
        bout.do("engage", blue, (6, 5, 6, 1), ["parry"])
    assert blue.hp == 6


def test_a_miss_cannot_be_parried():
    bout, _, blue = duel()
    bout.do("engage", blue, (4, 5))
    assert bout.asked == []


def test_with_parrying_off_nobody_is_asked():
    bout, _, blue = duel(rules={"parrying": False})
    bout.do("engage", blue, (6, 5))
    assert (bout.asked, blue.hp) == ([], 2)


def guarded(hp):
    bout, _, blue = duel({"attacks": 2}, {"hp": hp})
    bout.end_turn()
    bout.do("parry")
    next_round(bout)
    return bout, blue


def test_on_guard_the_next_failed_parry_only_ends_the_guard():
    bout, blue = guarded(40)
    bout.do("engage", blue, (6, 5, 1, 2), ["parry"])
    assert (blue.hp, blue.on_guard, overextended(bout, blue)) == (32, False, False)
    bout.do("engage", blue, (6, 5, 1, 2), ["parry"])
    assert overextended(bout, blue)


def test_a_parry_that_matches_keeps_the_guard():
    bout, blue = guarded(40)
    bout.do("engage", blue, (6, 5, 5, 2), ["parry"])
    assert blue.on_guard


@pytest.mark.parametrize(("hp", "pays"), [(8, False), (7, True)])
def test_a_parry_pays_when_the_blow_would_injure(hp, pays):
    bout, _, blue = duel(blue={"hp": hp})
    bout.do("engage", blue, (6, 5))
    assert bout.asked[0].options[0].pays is pays


def test_on_guard_a_parry_pays_against_any_damage():
    bout, blue = guarded(40)
    bout.do("engage", blue, (6, 5))
    assert bout.asked[0].options[0].pays
