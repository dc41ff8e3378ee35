import pytest

from tests.engine.kit import TWIN, duel, fight, man

HEAD, BODY = 0, 5


def protection(bout, fighter):
    return [bout.battle.system.protection(fighter, part) for part in range(6)]


@pytest.mark.parametrize(("off_hand", "armour"), [(None, 3), ("watch-shield", 4)])
@pytest.mark.parametrize("face", range(1, 7))
def test_three_full_layers_give_three_everywhere_and_four_with_a_shield(off_hand, armour, face):
    entry = {"fighter": "bridge-knight", "at": [6, 5], "off_hand": off_hand}
    bout = fight(TWIN, [man(5, 5, melee=1)], [entry])
    knight = bout.fighters[1]
    assert [part.value for part in protection(bout, knight)] == [armour] * 6
    bout.do("engage", knight, (face, 8))
    assert knight.hp == 14 - (8 + 2 - 1 - armour)


@pytest.mark.parametrize("kind", ["buckler", "small", "round", "kite", "tower"])
def test_any_shield_gives_one(kind):
    bout, _, blue = duel(blue={"off_hand": "board"}, pack={"shields": {"board": {"kind": kind}}})
    bout.do("engage", blue, (3, 7))
    assert blue.hp == 10 - 8


@pytest.mark.parametrize(
    ("layers", "armour"),
    [
        (["padding"], 1),
        (["mail"], 0),
        (["plate"], 0),
        (["padding", "mail"], 2),
        (["padding", "plate"], 1),
        (["mail", "plate"], 0),
    ],
)
def test_medium_needs_light_under_it_and_heavy_needs_supported_medium(layers, armour):
    bout, _, blue = duel(blue={"armour": [f"harness-{layer}" for layer in layers]})
    bout.do("engage", blue, (7, 6))
    assert blue.hp == 10 - (9 - armour)


def test_support_is_judged_by_location_and_an_unsupported_piece_still_weighs_and_shows():
    bout, red, _ = duel({"armour": ["watch-jacket", "harness-mail"], "weapons": []})
    parts = protection(bout, red)
    assert [part.value for part in parts] == [0, 0, 0, 2, 2, 2]
    assert [worn.flaw for worn in parts[HEAD].worn] == ["unsupported"]
    assert [worn.flaw for worn in parts[BODY].worn] == ["", ""]
    assert red.load == 3 + 6


def test_natural_armour_needs_no_support_and_supports_the_next_layer():
    pack = {"armour": {"scales": {"material": "mail", "covers": ["body"], "natural": True}}}
    bout, red, blue = duel(
        {"armour": ["scales"]}, {"armour": ["scales", "harness-plate"]}, pack=pack
    )
    assert [protection(bout, one)[BODY].value for one in (red, blue)] == [1, 2]


def test_a_piece_may_give_its_own_value():
    pack = {"armour": {"hide": {"material": "cloth", "covers": ["body"], TWIN: {"armour": 5}}}}
    bout, _, blue = duel(blue={"armour": ["hide"]}, pack=pack)
    bout.do("engage", blue, (7, 6))
    assert blue.hp == 10 - 4
