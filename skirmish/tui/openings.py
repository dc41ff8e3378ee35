"""What the app can be asked to open at, instead of its main menu."""

from typing import NamedTuple

from skirmish.model.encounter import Encounter
from skirmish.play.fight import Fight
from skirmish.saves.store import Opened


class NewFight(NamedTuple):
    encounter: Encounter
    seed: int | None = None
    refereed: bool = False


class Resume(NamedTuple):
    save: Opened


class Replay(NamedTuple):
    fight: Fight


class OpenWorkbench(NamedTuple):
    pass


Opening = NewFight | Resume | Replay | OpenWorkbench | None
