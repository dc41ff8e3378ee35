import pytest

from skirmish.engine.combat import engage
from skirmish.engine.combatant import Status
from tests.engine.kit import MISS, SYSTEMS, TWIN, WIDE, duel, fight, lined_up, man, where


def locked(red=None, **encounter):
    bout, red, blue = duel(red, **encounter)
    engage(red, blue)
    return bout, red, blue


def strikers(bout):
    return [event.facts["who"].name for event in bout.log if event.kind == "parting-blow"]


@pytest.mark.parametrize("ruleset", SYSTEMS)
def test_moving_out_of_an_engagement_draws_a_parting_blow_at_once(ruleset):
    bout, red, blue = locked(ruleset=ruleset)
    bout.do("move", (2, 5), MISS[ruleset])
    assert strikers(bout) == [blue.name]
    assert where(bout, red) == (2, 5)
    assert (red.engaged, blue.engaged) == ((), ())


def test_an_adjacent_enemy_who_is_not_engaged_strikes_no_parting_blow():
    bout, red, _ = duel()
    bout.do("move", (2, 5))
    assert where(bout, red) == (2, 5)


def test_a_move_ends_the_engagement_even_if_the_two_stay_adjacent():
    bout, red, _ = locked()
    bout.do("move", (5, 6), WIDE)
    assert red.engaged == ()


def test_a_parting_blow_is_free():
    bout, red, blue = locked()
    bout.do("move", (5, 6), WIDE)
    bout.end_turn()
    bout.do("engage", red, WIDE)
    assert blue.actions == 1


def mobbed(**red):
    foes = [man(6, row, name=name) for row, name in ((4, "Ann"), (5, "Bo"), (6, "Cy"))]
    bout = lined_up(TWIN, [man(5, 5, **red), man(1, 1)], foes)
    bout.start_round(8, 1, 3, 7, 5)
    for foe in bout.fighters[2:]:
        engage(foe, bout.fighters[0])
    return bout, bout.fighters[0]


def test_parting_blows_fall_in_initiative_order():
    bout, _ = mobbed()
    bout.do("move", (2, 5), WIDE * 3)
    assert strikers(bout) == ["Bo", "Cy", "Ann"]


def test_every_parting_blow_has_the_bonus_for_allies():
    bout, red = mobbed(hp=30)
    bout.do("move", (2, 5), (4, 5) * 3)
    assert red.hp == 30 - 3 * 7


def test_a_mover_who_is_cut_down_goes_nowhere_and_is_struck_no_more():
    bout, red = mobbed(start={"hp": 0})
    bout.do("move", (2, 5), (7, 6))
    assert (red.status, where(bout, red)) == (Status.DEAD, (5, 5))
    assert bout.battle.actor.name == "Bo"


def test_speed_is_read_after_the_blows_so_a_lamed_mover_gets_part_of_the_way():
    bout, red, _ = locked({"start": {"hp": 8}})
    bout.do("move", (1, 5), (2, 8))  # 10 damage to the right leg: a serious injury
    assert where(bout, red) == (3, 5)


def test_a_lamed_mover_stops_short_of_an_ally_on_his_path():
    bout = fight(TWIN, [man(5, 1, start={"hp": 8}), man(3, 1)], [man(6, 1)], map=["......"])
    red, _, blue = bout.fighters
    engage(red, blue)
    bout.do("move", (1, 1), (2, 8))
    assert where(bout, red) == (4, 1)


def test_withdraw_is_one_move_for_both_actions_with_no_parting_blow():
    bout, red, blue = locked({"speed": 3})
    assert bout.refusal("withdraw", (1, 5))
    bout.do("withdraw", (2, 5))
    assert (where(bout, red), red.engaged) == ((2, 5), ())
    assert bout.battle.actor is blue


def test_withdraw_needs_both_actions():
    bout, _, _ = locked()
    bout.do("aim")
    assert bout.refusal("withdraw", (2, 5)) == "takes both actions"


def test_withdraw_is_offered_only_while_engaged():
    bout, _, _ = duel()
    assert bout.refusal("withdraw", (2, 5)) == "not engaged"


def test_withdrawing_to_a_square_still_adjacent_keeps_the_engagement():
    bout, red, _ = locked()
    bout.do("withdraw", (5, 6))
    assert red.engaged == (1,)
