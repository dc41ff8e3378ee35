import pytest

from skirmish.engine.combat import engage
from tests.engine.kit import ONE_ROLL, PERCENTILE, POOL, TWIN, duel, fight, man, roll_needed

ROLLED = (TWIN, PERCENTILE, ONE_ROLL)
AT_ONCE = {"melee_timing": "immediate"}
ARCHER = {"weapons": ["bow"], "missile": 5}  # range 4
DAGGER = {"weapons": ["watch-dagger"]}  # attacks with d4


def by_system(*values):
    return list(zip(ROLLED, values, strict=True))


def pools(bout, deed, target, ours, theirs):
    bout.do(deed, target, [1] * (ours + theirs))
    return bout.dice.sides_rolled


def surrounded(ruleset, allies, **defender):
    spots = [(7, 5), (6, 4), (6, 6)]
    sides = [man(5, 5), *[man(*at) for at in spots]], [man(6, 5, **defender)]
    bout = fight(ruleset, *sides, rules=AT_ONCE)
    for ally in bout.fighters[1 : 1 + allies]:
        engage(ally, bout.fighters[-1])
    return bout, bout.fighters[-1]


def hindered(ruleset, far=False, cover=False, crowd=False):
    column = 6 if far else 5
    rows = ["." * (column - 2) + ("o" if cover else ".") + "...", "." * (column + 2)]
    bout = fight(ruleset, [man(1, 1, **ARCHER), man(column, 2)], [man(column, 1)], map=rows)
    _, ally, target = bout.fighters
    if crowd:
        engage(ally, target)
    return bout, target


@pytest.mark.parametrize(("ruleset", "needed"), by_system(10, 25, 8))
def test_an_ally_who_only_stands_next_to_the_target_is_no_help(ruleset, needed):
    bout, target = surrounded(ruleset, allies=0)
    assert roll_needed(bout, "engage", target) == needed


@pytest.mark.parametrize(("ruleset", "needed"), by_system(9, 35, 7))
@pytest.mark.parametrize(("deed", "weapon"), [("engage", "watch-sword"), ("shoot", "bow")])
def test_aiming_gives_one_or_ten(ruleset, needed, deed, weapon):
    bout, _, blue = duel({"weapons": [weapon]}, ruleset=ruleset)
    bout.do("aim")
    assert roll_needed(bout, deed, blue) == needed


@pytest.mark.parametrize(
    ("deed", "weapon", "against"), [("engage", "watch-sword", [4, 4]), ("shoot", "bow", [6, 6, 6])]
)
def test_aiming_gives_one_die_under_dice_pool(deed, weapon, against):
    bout, _, blue = duel({"weapons": [weapon]}, DAGGER, ruleset=POOL, rules=AT_ONCE)
    bout.do("aim")
    assert pools(bout, deed, blue, 3, len(against)) == [8, 8, 8, *against]


@pytest.mark.parametrize(("ruleset", "needed"), by_system([9, 9, 9], [35, 45, 45], [7, 7, 7]))
def test_engaged_allies_help_once_but_twice_under_percentile(ruleset, needed):
    bouts = [surrounded(ruleset, allies) for allies in (1, 2, 3)]
    assert [roll_needed(bout, "engage", target) for bout, target in bouts] == needed


@pytest.mark.parametrize(("pool", "allies", "dice"), [(3, 0, 3), (3, 1, 2), (3, 3, 2), (1, 1, 1)])
def test_an_outnumbered_target_rolls_one_die_fewer_but_at_least_one(pool, allies, dice):
    bout, target = surrounded(POOL, allies, **DAGGER, **{POOL: {"pool": pool}})
    assert pools(bout, "engage", target, 2, dice) == [8, 8] + [4] * dice


@pytest.mark.parametrize("deed", ["engage", "shoot"])
def test_a_third_side_engaged_with_the_target_neither_helps_nor_hinders(deed):
    bout = fight(TWIN, [man(5, 5, weapons=["hatchet"])], [man(6, 5)], [man(7, 5)])
    _, target, stranger = bout.fighters
    engage(stranger, target)
    assert roll_needed(bout, deed, target) == 10


@pytest.mark.parametrize(("ruleset", "needed"), by_system(5, 75, 3))
def test_a_shot_at_exactly_its_range_is_not_hindered(ruleset, needed):
    bout, target = hindered(ruleset)
    assert roll_needed(bout, "shoot", target) == needed


@pytest.mark.parametrize(("ruleset", "needed"), by_system(6, 55, 4))
@pytest.mark.parametrize("hindrance", ["far", "cover", "crowd"])
def test_each_hindrance_costs_one_or_twenty(ruleset, needed, hindrance):
    bout, target = hindered(ruleset, **{hindrance: True})
    assert roll_needed(bout, "shoot", target) == needed


@pytest.mark.parametrize(("ruleset", "needed"), by_system(8, 15, 6))
def test_hindrances_add_up(ruleset, needed):
    bout, target = hindered(ruleset, far=True, cover=True, crowd=True)
    assert roll_needed(bout, "shoot", target) == needed


@pytest.mark.parametrize(
    "causes", [(), ("far",), ("cover",), ("crowd",), ("far", "cover", "crowd")]
)
def test_each_hindrance_gives_the_target_a_die_under_dice_pool(causes):
    bout, target = hindered(POOL, **dict.fromkeys(causes, True))
    dice = 3 + len(causes)
    assert pools(bout, "shoot", target, 4, dice) == [8] * 4 + [6] * dice


def test_a_missed_shot_into_melee_hits_nobody():
    bout, target = hindered(TWIN, crowd=True)
    bout.do("shoot", target, (2, 3))
    assert [one.hp for one in bout.fighters] == [10, 10, 10]


@pytest.mark.parametrize(("ruleset", "needed"), by_system(10, 25, 6))
@pytest.mark.parametrize(("deed", "weapon"), [("engage", "watch-sword"), ("shoot", "bow")])
def test_each_flesh_wound_costs_one_or_ten_and_nothing_under_one_roll(
    ruleset, needed, deed, weapon
):
    hurt = {"injuries": {"head": ["flesh"], "left-leg": ["flesh"]}}
    bout, _, blue = duel(
        {"weapons": [weapon], "melee": 2, "missile": 2, "start": hurt}, ruleset=ruleset
    )
    assert roll_needed(bout, deed, blue) == needed


def test_flesh_wounds_cost_no_dice_under_dice_pool():
    hurt = {"start": {"injuries": {"head": ["flesh"]}}}
    bout, _, blue = duel(hurt, DAGGER, ruleset=POOL, rules=AT_ONCE)
    assert pools(bout, "engage", blue, 2, 2) == [8, 8, 4, 4]
