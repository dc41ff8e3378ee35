import pytest

from skirmish.engine.battle import Phase
from skirmish.engine.combatant import Status
from tests.engine.kit import TWIN, finish_round, lined_up, man

DOOMED = {"start": {"hp": 0}}
# A hit on 6 and 5, both dice parried, and a riposte on 7 and 6 for 9 damage.
FATAL_RIPOSTE = (6, 5, 6, 5, 7, 6)


def crowd():
    return lined_up(TWIN, [man(5, 5, **DOOMED), man(1, 1)], [man(6, 5), man(9, 9)])


@pytest.mark.parametrize(
    ("initiative", "before", "after"),
    [((8, 6, 5, 3), [], [1, 2, 3]), ((4, 6, 5, 3), [1, 2], [3]), ((1, 6, 5, 3), [1, 2, 3], [])],
    ids=["first", "middle", "last"],
)
def test_an_active_fighter_killed_by_a_riposte_costs_nobody_a_turn(initiative, before, after):
    bout = crowd()
    doomed, _, fencer, _ = bout.fighters
    bout.start_round(*initiative)
    for index in before:
        assert bout.battle.actor.index == index
        bout.end_turn()
    bout.do("engage", fencer, FATAL_RIPOSTE, ["parry"])
    assert doomed.status is Status.DEAD
    assert [bout.fighters[index].actions for index in after] == [2] * len(after)
    assert finish_round(bout) == after
    assert (bout.battle.phase, bout.battle.round) == (Phase.ROUND_START, 1)
    bout.start_round(1, 2, 3)
    assert finish_round(bout) == [3, 2, 1]


def rest_of_round(bout):
    actors = []
    while bout.battle.phase is Phase.TURNS:
        actors.append(bout.battle.actor.index)
        bout.do("aim")
    return actors


@pytest.mark.parametrize(
    ("lots", "before", "after"),
    [
        ((3, 1), 0, [1, 2, 1, 3, 3]),  # killer, victim, bystander
        ((3, 2), 0, [1, 2, 1, 3, 3]),  # killer, bystander, victim
        ((1, 2), 1, [1, 2, 1, 3, 3]),  # victim, killer, bystander
        ((1, 1), 2, [1, 2, 3, 3]),  # victim, bystander, killer
        ((2, 1), 2, [1, 2, 3, 3]),  # bystander, victim, killer
        ((2, 2), 1, [1, 2, 3, 3]),  # bystander, killer, victim
    ],
)
def test_a_kill_inside_a_three_way_tie_skips_nobody(lots, before, after):
    bout = crowd()
    doomed = bout.fighters[0]
    bout.start_round(5, 5, 5, 1, *lots)
    for _ in range(before):
        bout.do("aim")
    bout.do("engage", doomed, (7, 6))
    assert doomed.status is Status.DEAD
    assert rest_of_round(bout) == after


def test_a_fighter_killed_by_a_riposte_inside_a_tie_skips_nobody():
    bout = crowd()
    bout.start_round(5, 5, 5, 1, 1, 1)
    bout.do("engage", bout.fighters[2], FATAL_RIPOSTE, ["parry"])
    assert rest_of_round(bout) == [1, 2, 1, 2, 3, 3]


def test_a_fighter_killed_before_his_turn_does_not_get_it():
    bout = crowd()
    bout.start_round(6, 2, 8, 4)
    bout.do("engage", bout.fighters[0], (7, 6))
    assert rest_of_round(bout) == [2, 3, 3, 1, 1]
