import pytest

from skirmish.saves.home import Home


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes the real saves, packs or settings, or depends on the terminal."""
    monkeypatch.setenv("SKIRMISH_HOME", str(tmp_path / "home"))
    for name in ("NO_COLOR", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)
    return Home.at(tmp_path / "home")
