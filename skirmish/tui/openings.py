"""What the app can be asked to open at, instead of its main menu."""

from typing import NamedTuple

from skirmish.model.encounter import Encounter
from skirmish.saves.store import Opened


class NewFight(NamedTuple):
    encounter: Encounter
    seed: int | None = None


class Resume(NamedTuple):
    save: Opened


class Replay(NamedTuple):
    save: Opened


Opening = NewFight | Resume | Replay | None
