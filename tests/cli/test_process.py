"""What only a real process shows."""

import os
import subprocess
import sys

import pytest

from skirmish.saves.store import open_save


def run(*arguments, python=(), **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | options
    return subprocess.run([sys.executable, *python, "-m", "skirmish", *arguments], **options)


@pytest.mark.parametrize("line", ["--version", "odds knight duellist"])
def test_textual_is_not_imported_without_the_app(line):
    ran = run(*line.split(), python=["-X", "importtime"])
    assert ran.returncode == 0
    assert " skirmish.cli.commands\n" in ran.stderr
    assert "textual" not in ran.stderr


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_ends_quietly_and_costs_no_save(tmp_path, monkeypatch, unbuffered):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    reading, writing = os.pipe()
    os.close(reading)
    ran = run("fight", "cloister", "--seed", "1", "--save", tmp_path / "a.json", stdout=writing)
    os.close(writing)
    assert (ran.returncode, ran.stderr) == (141, "")
    assert open_save(tmp_path / "a.json").fight.battle.outcome


def test_a_terminal_that_is_not_utf_8_still_gets_its_sheet(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    ran = run("sheet", "knight")
    assert (ran.returncode, ran.stderr) == (0, "")
    assert "Knight (twin-d8)" in ran.stdout
