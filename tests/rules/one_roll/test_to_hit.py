import pytest

from tests.rules.one_roll.kit import SHIELD, damage, duel, next_round, roll_modifier, weapon

BOW = weapon(range=6)
AGAINST_ARMOUR = {
    "edge": (3, 2, 0, -1),
    "point": (2, 2, 1, 0),
    "crush": (2, 1, 1, 1),
    "natural": (2, 1, -1, -2),
    "arrow": (3, 2, 0, -1),
    "bolt": (2, 2, 2, 1),
    "bullet": (2, 2, 2, 2),
    "hurled": (2, 1, 0, -1),
}
WORN = ([], ["harness-padding"], ["harness-mail"], ["harness-plate"])


def test_11_hits_and_10_misses():
    bout = duel()
    assert damage(bout, 4, 4) == 0
    assert damage(bout, 4, 5) == 2


@pytest.mark.parametrize(("deed", "rank"), [("engage", 3), ("shoot", 1)])
def test_the_class_modifier_is_the_melee_or_missile_rank(deed, rank):
    bout = duel({"melee": 3, "missile": 1}, arm=BOW if deed == "shoot" else None)
    assert roll_modifier(bout, deed) == 2 + rank


@pytest.mark.parametrize(("deed", "bonus"), [("engage", 7), ("shoot", 0)])
def test_the_class_modifiers_can_be_overridden(deed, bonus):
    red = {"melee": 3, "missile": 3, "one-roll": {"melee": 7, "missile": 0}}
    assert roll_modifier(duel(red, arm=BOW if deed == "shoot" else None), deed) == 2 + bonus


@pytest.mark.parametrize(
    ("blue", "defence"),
    [({"agility": 16}, 2), ({"agility": 7}, -1), ({"agility": 16, "one-roll": {"defence": 0}}, 0)],
)
def test_defence_is_the_agility_modifier_unless_overridden(blue, defence):
    assert roll_modifier(duel(blue=blue)) == 2 - defence


@pytest.mark.parametrize("deed", ["engage", "shoot"])
def test_a_shield_adds_1_defence_against_everything(deed):
    assert roll_modifier(duel(blue=SHIELD, arm=BOW if deed == "shoot" else None), deed) == 1


@pytest.mark.parametrize(("kind", "row"), AGAINST_ARMOUR.items())
def test_weapon_class_against_armour_class(kind, row):
    bouts = [duel({"melee": 3}, {"armour": worn}, arm=weapon(kind=kind)) for worn in WORN]
    assert tuple(roll_modifier(bout) - 3 for bout in bouts) == row


@pytest.mark.parametrize(
    ("material", "edge"),
    [("cloth", 2), ("leather", 2), ("boiled-leather", 0), ("mail", 0), ("plate", -1)],
)
def test_each_material_has_its_layers_armour_class(material, edge):
    pack = {"armour": {"vest": {"material": material, "covers": ["body"]}}}
    bout = duel({"melee": 3}, {"armour": ["vest"]}, arm=weapon(kind="edge"), pack=pack)
    assert roll_modifier(bout) == 3 + edge


@pytest.mark.parametrize(
    ("worn", "point"), [(["watch-breastplate", "harness-mail"], 0), (["watch-helmet"], 2)]
)
def test_armour_class_is_the_outermost_layer_on_the_body(worn, point):
    assert roll_modifier(duel(blue={"armour": worn})) == point


@pytest.mark.parametrize(("covered", "point"), [("core", 0), ("body", 2)])
def test_another_shape_takes_its_armour_class_from_its_last_part(covered, point):
    parts = [{"name": "body", "role": "vital"}, {"name": "core", "role": "vital"}]
    pack = {
        "bodies": {"blob": {"parts": parts}},
        "armour": {"shell": {"material": "plate", "covers": [covered]}},
    }
    assert roll_modifier(duel(blue={"body": "blob", "armour": ["shell"]}, pack=pack)) == point


@pytest.mark.parametrize(("deed", "against_heavy"), [("engage", 1), ("shoot", -1)])
def test_a_weapon_for_both_hand_and_throw_is_hurled_when_thrown(deed, against_heavy):
    hammer = weapon(kind="crush", range=3, thrown=True, melee=True)
    bout = duel({"melee": 3, "missile": 3}, {"armour": ["harness-plate"]}, arm=hammer)
    assert roll_modifier(bout, deed) == 3 + against_heavy


def test_a_weapons_to_hit_adds_to_the_roll():
    assert roll_modifier(duel(arm=weapon(to_hit=2))) == 4


def test_aiming_gives_1():
    bout = duel()
    bout.do("aim")
    assert roll_modifier(bout) == 3


@pytest.mark.parametrize("allies", [1, 2])
@pytest.mark.parametrize(("deed", "change"), [("engage", 1), ("shoot", -1)])
def test_allies_on_the_target_give_1_in_melee_and_hinder_a_shot(allies, deed, change):
    bout = duel(allies=allies, arm=BOW if deed == "shoot" else None)
    bout.end_turn()
    for _ in range(allies):
        damage(bout, 1, 1)
        bout.end_turn()
    next_round(bout)
    assert roll_modifier(bout, deed) == 2 + change


@pytest.mark.parametrize(("row", "hindrances"), [("1........2", 1), ("1......o.2", 2)])
def test_each_hindrance_to_a_shot_costs_1(row, hindrances):
    bout = duel(arm=BOW, apart=7, map=[row] * 3)
    assert roll_modifier(bout, "shoot") == 2 - hindrances


@pytest.mark.parametrize(("deed", "defence"), [("engage", 1), ("shoot", 0)])
def test_on_guard_gives_1_defence_in_melee_only(deed, defence):
    bout = duel(arm=BOW if deed == "shoot" else None)
    bout.end_turn()
    bout.do("parry")
    next_round(bout)
    assert [roll_modifier(bout, deed) for _ in range(2)] == [2 - defence] * 2


def test_flesh_wounds_from_an_earlier_fight_cost_nothing():
    assert roll_modifier(duel({"start": {"injuries": {"head": ["flesh"]}}})) == 2
