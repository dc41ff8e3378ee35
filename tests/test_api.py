import doctest
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from skirmish import api
from skirmish.cli.main import main
from tests.support.content import EXAMPLE_PACK

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def content():
    return api.load(str(EXAMPLE_PACK))


@pytest.fixture
def printed(capsys):
    def run(line):
        assert main([*line.split(), "--json", "--pack", str(EXAMPLE_PACK)]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_the_manuals_examples_give_what_they_show(monkeypatch):
    monkeypatch.chdir(ROOT)
    examples = doctest.DocTestParser().get_doctest(PAGE.replace("```", ""), {}, "api.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed


def test_the_manual_names_all_that_is_promised():
    members = [name for name in vars(api.Content) if name[0] != "_"]
    names = [*api.__all__, *members, *api.Odds.__annotations__]
    assert [name for name in names if f"`{name}" not in PAGE] == []


def test_simulate_is_the_command(content, printed):
    with ThreadPoolExecutor(2) as pool:
        report = content.simulate(
            "watch-duel", 60, seed=4, ruleset="one-roll", rules={"boxcar_dice": 1}, executor=pool
        )
    line = "simulate watch-duel -n 60 --seed 4 --ruleset one-roll --rule boxcar_dice=1"
    assert report == printed(line)


def test_odds_is_the_command(content, printed):
    odds = content.odds("wigmar", "robber", rules={"critical": "double-damage"}, react="parry")
    data = printed("odds wigmar robber --rule critical=double-damage --react parry")
    assert {str(amount): str(chance) for amount, chance in odds.damage.items()} == data["damage"]
    assert (str(odds.hit), str(odds.out)) == (data["hit"], data["out"])


@pytest.mark.parametrize(
    "bad",
    [
        {"fights": 0},
        {"seed": -1},
        {"ruleset": "d20"},
        {"ruleset": ""},
        {"rules": {"luck": True}},
        {"rules": {"parrying": 7}},
        {"ai": "oracle"},
        {"ai": ["recruit"] * 3},
    ],
)
def test_a_bad_argument_is_a_value_error(content, bad):
    with pytest.raises(ValueError):
        content.simulate("watch-duel", **{"fights": 1} | bad)


def test_a_shot_needs_a_missile_weapon(content):
    with pytest.raises(ValueError, match="no missile weapon"):
        content.odds("knight", "knight", shoot=True)


def test_an_unknown_id_is_a_lookup_error(content):
    with pytest.raises(LookupError, match="ford"):
        content.simulate("frod")


def test_a_faulty_pack_is_refused_only_when_it_is_named(home):
    home.packs.mkdir(parents=True)
    (home.packs / "bad.yaml").write_text("fighters:\n  bob:\n    strenth: 12\n")
    assert "knight" in api.load().fighters
    with pytest.raises(api.PackError, match=r"bad\.yaml:3: "):
        api.load(home.packs / "bad.yaml")
