import pytest

from skirmish.engine.combatant import Status
from tests.rules.percentile.kit import (
    ARM_4_SL,
    BODY_1_SL,
    HEAD_0_SL,
    WIGMAR,
    ap,
    damage,
    duel,
    injuries,
    protection,
    shot_damage,
)

HARNESS = {"armour": ["harness-padding", "harness-mail", "harness-plate"]}
LEATHER = {"armour": ["harness-padding"]}


def test_damage_is_the_d10_and_the_weapon_less_tb_and_ap():
    bout, _, blue = duel({"strength": 16}, {"constitution": 14, **LEATHER})
    assert damage(bout, HEAD_0_SL, 6) == 6 + (5 + 2) - 4 - 2
    assert blue.hp == 23


@pytest.mark.parametrize(("written", "adds"), [("SB", 5), ("SB+4", 9), ("SB-1", 4), (8, 8)])
def test_a_weapons_damage_is_flat_or_follows_sb(written, adds):
    bout, _, _ = duel({"strength": 16}, gun={"percentile": {"damage": written}})
    assert shot_damage(bout, HEAD_0_SL, 6) == 6 + adds - 3


def test_melee_with_a_gun_in_hand_is_unarmed_at_sb_less_2():
    bout, _, _ = duel(gun={}, qualities=["precise"])
    assert damage(bout, ARM_4_SL, 1) == 4 + (3 - 2) - 3


@pytest.mark.parametrize(("face", "counts"), [(1, 4), (4, 4), (5, 5)])
def test_the_d10_counts_as_at_least_the_sl(face, counts):
    bout, _, _ = duel()
    assert damage(bout, ARM_4_SL, face) == counts + 2


def test_the_d10_counts_as_at_most_10():
    bout, _, _ = duel({"percentile": {"ws": 130}})
    assert damage(bout, ARM_4_SL, 1) == 10 + 2


def test_a_10_does_not_explode():
    bout, _, _ = duel()
    assert damage(bout, HEAD_0_SL, 10) == 12


def test_damage_is_never_below_0():
    bout, _, blue = duel(blue=HARNESS)
    assert damage(bout, HEAD_0_SL, 1) == 0
    assert blue.hp == 30


@pytest.mark.parametrize(
    ("qualities", "levels"), [(["precise"], 5), (["imprecise"], 3), (["precise", "imprecise"], 4)]
)
def test_precise_adds_1_sl_and_imprecise_takes_1(qualities, levels):
    bout, _, _ = duel(qualities=qualities)
    assert damage(bout, ARM_4_SL, 1) == levels + 2


def test_imprecise_does_not_turn_a_bare_hit_into_a_miss():
    bout, _, _ = duel(qualities=["imprecise"])
    assert damage(bout, HEAD_0_SL, 1) == 3


def test_precise_does_not_turn_a_miss_into_a_hit():
    bout, _, _ = duel(qualities=["precise"])
    assert damage(bout, 46) == 0


@pytest.mark.parametrize(("qualities", "points"), [([], 6), (["penetrating"], 4)])
def test_penetrating_makes_the_6_ap_on_wigmars_body_4(qualities, points):
    bout, _, wigmar = duel(blue=WIGMAR, qualities=qualities)
    assert damage(bout, BODY_1_SL, 9) == 9 + 2 - points
    assert ap(bout, wigmar, "body") == 6


@pytest.mark.parametrize("worn", [[], ["shirt"]])
def test_penetrating_never_takes_ap_below_0(worn):
    bout, _, _ = duel(blue={"armour": worn}, qualities=["penetrating"])
    assert damage(bout, BODY_1_SL, 5) == 7


@pytest.mark.parametrize("own", [[], ["penetrating"]])
def test_a_shot_has_its_ammunitions_qualities_and_each_counts_once(own):
    bout, _, _ = duel(blue=WIGMAR, gun={"ammo": "watch-shot"}, qualities=own)
    assert shot_damage(bout, BODY_1_SL, 9) == 9 + 2 - 4


@pytest.mark.parametrize(
    ("qualities", "points"), [(["undamaging"], 8), (["undamaging", "penetrating"], 6)]
)
def test_undamaging_doubles_the_ap_before_penetrating(qualities, points):
    bout, _, _ = duel(blue={"armour": ["harness-mail"]}, qualities=qualities)
    assert damage(bout, BODY_1_SL, 10) == 12 - points


def test_hack_takes_1_ap_from_that_location_after_the_damage():
    bout, _, blue = duel(blue=LEATHER, qualities=["hack"])
    assert damage(bout, BODY_1_SL, 5) == 7 - 2
    assert (ap(bout, blue, "body"), ap(bout, blue, "head")) == (1, 2)
    assert damage(bout, BODY_1_SL, 5) == 7 - 1


def test_hack_dents_the_outermost_piece_even_for_no_damage():
    bout, _, blue = duel(blue=HARNESS, qualities=["hack"])
    assert damage(bout, BODY_1_SL, 1) == 0
    dented = [worn.piece.id for worn in protection(bout, blue, "body").worn if worn.flaw]
    assert dented == ["harness-plate"]


def test_hack_does_nothing_to_bare_skin():
    bout, _, _ = duel(qualities=["hack"])
    assert [damage(bout, BODY_1_SL, 5) for _ in range(2)] == [7, 7]


def test_damage_that_just_empties_the_hp_is_no_injury():
    bout, _, blue = duel(blue={"hp": 7})
    damage(bout, HEAD_0_SL, 5)
    assert (blue.hp, blue.injuries, blue.status) == (0, (), Status.IN)


@pytest.mark.parametrize(
    ("face", "grade", "status"),
    [
        (4, "flesh", Status.IN),
        (5, "serious", Status.DOWN),
        (7, "serious", Status.DOWN),
        (8, "mortal", Status.DEAD),
    ],
)
def test_an_injury_is_the_d10_and_the_damage_beyond(face, grade, status):
    bout, _, blue = duel(blue={"hp": 5})
    damage(bout, HEAD_0_SL, 5, face)  # 2 beyond
    assert (blue.hp, injuries(blue), blue.status) == (0, [("head", grade)], status)


@pytest.mark.parametrize(("minimum", "dealt"), [(False, 0), (True, 1)])
def test_minimum_wound_makes_a_stopped_hit_do_1(minimum, dealt):
    bout, _, _ = duel(blue=HARNESS, rules={"minimum_wound": minimum})
    assert damage(bout, HEAD_0_SL, 1) == dealt
    assert damage(bout, HEAD_0_SL, 10) == 2


def test_minimum_wound_spares_one_who_evades():
    bout, _, _ = duel(rules={"minimum_wound": True})
    assert damage(bout, HEAD_0_SL, 1, answers=["dodge"]) == 0


def test_minimum_wound_injures_one_with_no_hp_left():
    bout, _, blue = duel(blue={**HARNESS, "start": {"hp": 0}}, rules={"minimum_wound": True})
    damage(bout, HEAD_0_SL, 1, 6)
    assert injuries(blue) == [("head", "serious")]
