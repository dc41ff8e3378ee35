import pytest

from tests.engine.kit import SYSTEMS, TWIN, WIDE, finish_round, lined_up, man


def three(ruleset=TWIN, **encounter):
    return lined_up(ruleset, [man(1, 1), man(1, 5)], [man(9, 9)], **encounter)


def spend_actions(bout, count):
    actors = []
    for _ in range(count):
        actors.append(bout.battle.actor.index)
        bout.do("aim")
    return actors


@pytest.mark.parametrize("ruleset", SYSTEMS)
def test_the_highest_roll_goes_first_and_everyone_rolls_again_each_round(ruleset):
    bout = three(ruleset)
    bout.start_round(2, 8, 5)
    assert finish_round(bout) == [1, 2, 0]
    bout.start_round(7, 1, 8)
    assert finish_round(bout) == [2, 0, 1]


def test_each_fighter_rolls_his_own_die():
    bout = lined_up(TWIN, [man(agility=5), man(agility=16)], [man(agility=16, initiative="d6")])
    bout.start_round(4, 12, 6)
    assert bout.dice.sides_rolled == [4, 12, 6]


def test_a_turn_is_two_actions():
    bout = three()
    bout.start_round(8, 5, 2)
    assert spend_actions(bout, 6) == [0, 0, 1, 1, 2, 2]


def test_a_turn_may_be_ended_after_one_action():
    bout = three()
    bout.start_round(8, 5, 2)
    bout.do("aim")
    bout.end_turn()
    assert spend_actions(bout, 2) == [1, 1]


@pytest.mark.parametrize(("coin", "actors"), [(1, [0, 2, 0, 2]), (2, [2, 0, 2, 0])])
def test_tied_fighters_alternate_and_a_coin_picks_the_leader(coin, actors):
    bout = three()
    bout.start_round(6, 1, 6, coin)
    assert bout.dice.sides_rolled[-1] == 2
    assert spend_actions(bout, 6) == [*actors, 1, 1]


def test_three_tied_fighters_rotate_and_every_order_is_equally_likely():
    orders = set()
    for lots in [(first, second) for first in (1, 2, 3) for second in (1, 2)]:
        bout = three()
        bout.start_round(4, 4, 4, *lots)
        assert bout.dice.sides_rolled[3:] == [3, 2]
        actors = spend_actions(bout, 6)
        assert actors[:3] == actors[3:]
        orders.add(tuple(actors[:3]))
    assert len(orders) == 6


def test_a_deed_that_costs_both_actions_takes_both_at_once_in_a_tie():
    bout = three()
    bout.start_round(4, 4, 4, 1, 1)
    bout.do("flee")
    assert spend_actions(bout, 4) == [1, 2, 1, 2]


def test_a_tied_fighter_who_ends_his_turn_leaves_the_rotation():
    bout = three()
    bout.start_round(4, 4, 4, 1, 1)
    bout.do("aim")
    bout.end_turn()
    assert spend_actions(bout, 3) == [2, 0, 2]


def test_a_tied_fighters_turn_starts_with_his_first_action_and_not_again_with_his_second():
    bout = lined_up(TWIN, [man(5, 5)], [man(6, 5)])
    red, blue = bout.fighters
    bout.start_round(1, 2)
    bout.do("parry")
    finish_round(bout)
    bout.start_round(4, 4, 1)
    assert blue.on_guard
    bout.do("engage", blue, WIDE)
    assert not blue.on_guard
    bout.do("parry")
    assert bout.refusal("engage", blue) == "no attack left"
    bout.do("aim")
    assert bout.battle.actor is blue
    assert blue.on_guard
    assert red.aim


def test_under_initiative_once_the_first_order_and_its_ties_stand():
    bout = three(rules={"initiative": "once"})
    bout.start_round(3, 7, 3, 2)
    assert spend_actions(bout, 6) == [1, 1, 2, 0, 2, 0]
    bout.start_round()
    assert spend_actions(bout, 6) == [1, 1, 2, 0, 2, 0]


def test_under_initiative_once_a_late_arrival_rolls_on_entering_and_joins_the_end_of_a_tie():
    sides = [man(arrives=2), man()], [man(), man()]
    bout = lined_up(TWIN, *sides, rules={"initiative": "once"})
    bout.start_round(5, 5, 2, 2)
    finish_round(bout)
    bout.start_round(5)
    assert spend_actions(bout, 8) == [2, 1, 0, 2, 1, 0, 3, 3]
    bout.start_round()
    assert finish_round(bout) == [2, 1, 0, 3]


def test_under_agreed_ties_the_players_pick_the_leader_and_lots_order_the_rest():
    bout = three(rules={"ties": "agreed"})
    bout.start_round(4, 4, 4, 2, answers=["1"])
    assert finish_round(bout) == [1, 2, 0]


def test_under_agreed_ties_the_coin_decides_where_no_human_is_tied():
    sides = [man(), man(control="computer")], [man(control="computer")]
    bout = lined_up(TWIN, *sides, rules={"ties": "agreed"})
    bout.start_round(1, 4, 4, 2)
    assert bout.asked == []
    assert finish_round(bout) == [2, 1, 0]
