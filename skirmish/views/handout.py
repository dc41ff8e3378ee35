"""A page to take to the table."""

from enum import StrEnum

from skirmish.lab.simulation import Trial
from skirmish.lab.tally import Tally


class Format(StrEnum):
    HTML = ".html"
    MARKDOWN = ".md"


def handout(trial: Trial, tally: Tally, form: Format) -> str:
    raise NotImplementedError
