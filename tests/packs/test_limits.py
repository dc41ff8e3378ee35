"""Each stated limit, on both sides of it, and text that could command a terminal."""

import unicodedata

import pytest

from skirmish.packs import faults as faults_module
from skirmish.packs.library import Library
from tests.packs.kit import against_robber, faults, load, on_map, write

# Escape, bell, return, the one-byte CSI, right-to-left override and a line separator.
ESCAPED = r"\e[2J\a\r\x9b\u202e\L"


def is_harmless(text):
    return not {unicodedata.category(one) for one in text} & {"Cc", "Cf", "Zl"}


def test_a_file_may_have_five_megabytes():
    text = b"fighters: {bob: {}}\n#".ljust(5 * 1024 * 1024, b"x")
    assert faults(text) == []
    assert faults(text + b"x") == [
        "a.yaml:1: is larger than the limit of 5 MB; split it into a folder of files"
    ]


def test_nesting_may_be_thirty_deep():
    assert faults("x-deep: " + "[" * 30 + "]" * 30) == []
    for depth in (31, 100_000):
        assert faults("x-deep: " + "[" * depth + "]" * depth) == [
            "a.yaml:1: nesting is deeper than the limit of 30"
        ]


def test_aliases_cannot_nest_past_the_limit():
    lines = [f"x-{n}: &n{n} [*n{n - 1}]" for n in range(1, 40)]
    assert faults("\n".join(["x-0: &n0 []", *lines])) == [
        "a.yaml:31: nesting is deeper than the limit of 30"
    ]


def test_aliases_cannot_multiply_without_end():
    lines = [f"x-{n}: &n{n} [{f'*n{n - 1}, ' * 10}]" for n in range(1, 12)]
    assert faults("\n".join(["x-0: &n0 ha", *lines])) == [
        "a.yaml:7: aliases grow past the limit of 200,000 values; use `like`"
    ]


def test_an_encounter_may_have_two_hundred_fighters():
    field = ["." * 100] * 60
    assert faults(on_map(*field, members="{fighter: watchman, count: 199}")) == []
    assert faults(on_map(*field, members="{fighter: watchman, count: 200}")) == [
        "a.yaml:3: 201 fighters; the limit is 200"
    ]


def test_a_group_too_large_for_any_encounter_is_one_fault():
    mob = "groups:\n  mob: {fighters: [robber, {fighter: robber, count: 200}]}\n"
    assert faults(mob + against_robber("{group: mob}")) == [
        "a.yaml:2: 201 fighters; the limit is 200"
    ]


@pytest.mark.parametrize(("width", "height"), [(101, 60), (100, 61)])
def test_a_map_may_be_no_larger(width, height):
    assert faults(on_map(*["." * width] * height)) == [
        f"a.yaml:6: the map is {width} x {height}; the limit is 100 x 60"
    ]


def test_an_encounter_has_two_to_four_sides():
    def with_sides(count):
        return faults(f"encounters:\n  e:\n    sides: [{'{fighters: robber}, ' * count}]")

    assert [with_sides(count) for count in (1, 4, 5)] == [
        ["a.yaml:3: an encounter needs 2 to 4 sides"],
        [],
        ["a.yaml:3: sides has 5 items; the limit is 4"],
    ]


def test_like_may_be_chained_a_hundred_times():
    lines = ["fighters:", "  f0: {melee: 4}", *(f"  f{n + 1}: {{like: f{n}}}" for n in range(101))]
    assert load("\n".join(lines[:-1])).fighter("f100").melee == 4
    assert faults("\n".join(lines)) == ["a.yaml:3: `like` is chained past the limit of 100"]


def test_a_thousand_faults_are_all_reported():
    lines = [f"  f{n}: {{weapons: w{n}}}" for n in range(1000)]
    found = faults("\n".join(["fighters:", *lines]))
    assert [int(fault.split(":")[1]) for fault in found] == list(range(2, 1002))


def test_checking_says_when_it_gives_up(monkeypatch):
    monkeypatch.setattr(faults_module, "MOST_FAULTS", 3)
    found = faults("\n".join(["fighters:", *(f"  f{n}: {{hp: 0}}" for n in range(9))]))
    assert found[3:] == ["a.yaml:4: checking stopped here, after 3 faults"]


@pytest.mark.parametrize("nasty", [ESCAPED, "\x1b[2J\x07\x9b\u202e"])
def test_no_text_keeps_a_control_character(nasty):
    library = load(f"""
        name: "P{nasty}"
        bodies:
          eel: {{parts: {{name: "h{nasty}", role: vital}}, diagram: "{{1}}[1]{nasty}"}}
        fighters:
          "b{nasty}": {{body: eel, notes: "n{nasty}", description: "d{nasty}"}}
        encounters:
          e: {{sides: [{{name: "s{nasty}", fighters: robber}}, {{fighters: robber}}]}}
    """)
    id_, pack, bob, _ = library.listing("fighters")[-1]
    texts = [pack, bob.name, bob.notes, bob.description, bob.body.parts[0].name]
    texts += [bob.body.diagram, library.encounter("e").sides[0].name]
    assert texts == [f"{start}[2J" for start in ("P", "B", "n", "d", "h", "{1}[1]", "s")]
    assert id_ == "b[2j"


def test_no_message_keeps_a_control_character(tmp_path):
    keys = f'"y{ESCAPED}": 1, hp: "{ESCAPED}", like: "z{ESCAPED}"'
    text = f'"x{ESCAPED}": 1\nfighters: {{a: {{{keys}}}}}'
    report = Library().add(write(tmp_path / "a\x1b[2J\n.yaml", text))
    assert [is_harmless(str(fault)) for fault in report.faults] == [True] * 4
