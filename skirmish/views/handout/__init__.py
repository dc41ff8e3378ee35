"""A page to take to the table."""

from enum import StrEnum

from skirmish.lab.simulation import Trial
from skirmish.lab.tally import Tally


class Format(StrEnum):
    HTML = ".html"
    MARKDOWN = ".md"


def handout(trial: Trial, tally: Tally, form: Format) -> str:
    # Jinja2 and markdown-it are slow to import, and only this needs them.
    from skirmish.views.handout import page, printing

    template = printing.html() if form is Format.HTML else printing.markdown()
    return template.render(page.contents(trial, tally)).rstrip() + "\n"
