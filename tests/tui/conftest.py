import pytest


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """A pilot plays both sides faster than any hand, so each of its keys counts as a fresh one."""
    monkeypatch.setattr("skirmish.tui.battle.handover.PAUSE", 0)
