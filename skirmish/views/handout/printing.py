"""The templates. Each escapes every value that is not marked as its own."""

from functools import cache
from itertools import groupby
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from markupsafe import Markup
from rich.text import Text

from skirmish.views.diagram import LEGEND
from skirmish.views.handout.escaping import Verbatim, escaped, fenced
from skirmish.views.handout.excerpts import MARKDOWN
from skirmish.views.ink import Ink


@cache
def html() -> Template:
    environment = _environment(autoescape=True)
    environment.filters.update(manual=lambda source: Markup(MARKDOWN.render(source)), runs=_runs)
    return environment.get_template("page.html.jinja")


@cache
def markdown() -> Template:
    environment = _environment(finalize=escaped)
    environment.filters.update(manual=Verbatim, fenced=fenced)
    return environment.get_template("page.md.jinja")


def _environment(**escaping: Any) -> Environment:
    environment = Environment(
        loader=PackageLoader("skirmish.views.handout"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        **escaping,
    )
    environment.globals["diagram_legend"] = LEGEND
    return environment


def _runs(row: Text) -> list[tuple[bool, str]]:
    """A row of a diagram in stretches, each with whether it is bold."""
    bold = {at for span in row.spans if span.style == Ink.STRONG for at in range(*span[:2])}
    stretches = groupby(enumerate(row.plain), key=lambda cell: cell[0] in bold)
    return [(strong, "".join(glyph for _, glyph in cells)) for strong, cells in stretches]
