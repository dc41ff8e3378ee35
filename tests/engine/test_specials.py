import pytest

from skirmish.engine.combat import engage
from skirmish.engine.combatant import Status
from tests.engine.kit import TWIN, duel, fight, man, next_round, roll_needed, where


@pytest.mark.parametrize(
    ("ours", "theirs", "dice", "column"),
    [(10, 10, (4, 3), 7), (10, 10, (4, 4), 6), (16, 10, (3, 4), 7), (10, 13, (5, 4), 6),
     (10, 7, (4, 4), 7)],
)  # fmt: skip
def test_a_shove_needs_the_higher_d6_plus_strength(ours, theirs, dice, column):
    bout, red, blue = duel({"strength": ours}, {"strength": theirs})
    bout.do("shove", blue, dice)
    assert bout.dice.sides_rolled == [6, 6]
    assert (where(bout, red), where(bout, blue)) == ((5, 5), (column, 5))


@pytest.mark.parametrize(("start", "end"), [((6, 6), (7, 7)), ((5, 4), (5, 3)), ((4, 6), (3, 7))])
def test_a_shove_drives_straight_back(start, end):
    bout = fight(TWIN, [man(5, 5)], [man(*start)])
    bout.do("shove", bout.fighters[1], (6, 1))
    assert where(bout, bout.fighters[1]) == end


@pytest.mark.parametrize(
    ("row", "column"), [("12.", 3), ("12~", 3), ("12#", 2), ("12o", 2), ("122", 2), ("12", 2)]
)
def test_a_shove_takes_guard_and_aim_but_moves_him_only_to_a_free_square(row, column):
    bout = fight(TWIN, [man()], [man(count=row.count("2"))], map=[row, "." * len(row)])
    red, blue = bout.fighters[:2]
    bout.end_turn()
    bout.do("parry")
    bout.do("aim")
    next_round(bout)
    assert blue.on_guard
    bout.do("shove", blue, (6, 1))
    assert (where(bout, blue), blue.on_guard) == ((column, 1), False)
    bout.end_turn()
    if column == 3:
        assert not blue.aim
    else:
        assert roll_needed(bout, "engage", red) == 10


def test_a_failed_shove_leaves_guard_and_aim():
    bout, red, blue = duel()
    bout.end_turn()
    bout.do("parry")
    bout.do("aim")
    next_round(bout)
    bout.do("shove", blue, (1, 6))
    assert blue.on_guard
    bout.end_turn()
    assert roll_needed(bout, "engage", red) == 9


def test_a_shove_draws_no_parting_blows_and_ends_only_the_engagements_it_stretches():
    bout = fight(TWIN, [man(5, 5), man(6, 4)], [man(6, 5)])
    red, ally, blue = bout.fighters
    engage(red, blue)
    engage(ally, blue)
    bout.do("shove", blue, (6, 1))
    assert blue.engaged == (ally.index,)


def test_a_shove_is_allowed_once_a_turn_and_is_no_attack():
    bout, red, blue = duel()
    bout.do("shove", blue, (1, 6))
    assert bout.refusal("shove", blue) == "once a turn"
    assert bout.refusal("engage", blue) is None
    assert red.engaged == ()
    next_round(bout)
    assert bout.refusal("shove", blue) is None


def test_yielding_takes_one_action_and_puts_him_out_alive():
    bout, red, _ = duel()
    bout.do("aim")
    bout.do("yield")
    assert (red.status, red.hp, bout.battle.outcome.winner) == (Status.YIELDED, 10, 1)


@pytest.mark.parametrize("at", [(1, 4), (16, 4), (7, 1), (7, 10), (16, 10)])
def test_a_fighter_flees_from_any_edge_square(at):
    bout = fight(TWIN, [man(*at)], [man(8, 5)])
    bout.do("flee")
    assert (bout.fighters[0].status, bout.battle.outcome.winner) == (Status.FLED, 1)


@pytest.mark.parametrize("at", [(2, 2), (15, 9)])
def test_nobody_flees_from_inside_the_field(at):
    assert fight(TWIN, [man(*at)], [man(8, 5)]).refusal("flee") == "not at the edge"


def test_fleeing_needs_both_actions_and_no_engagement():
    bout = fight(TWIN, [man(1, 1)], [man(2, 1)])
    assert bout.refusal("flee") is None
    bout.do("aim")
    assert bout.refusal("flee") == "takes both actions"
    next_round(bout)
    engage(*bout.fighters)
    assert bout.refusal("flee") == "engaged"


def test_improvising_costs_an_action_and_puts_the_text_in_the_log():
    bout, red, _ = duel()
    assert bout.refusal("improvise", text=" ")
    bout.do("improvise", text="kicks the brazier over")
    assert bout.log[0].facts["text"] == "kicks the brazier over"
    assert red.actions == 1


def test_the_computer_cannot_improvise():
    bout, _, _ = duel({"control": "computer"})
    assert bout.refusal("improvise", text="sings") == "humans only"
