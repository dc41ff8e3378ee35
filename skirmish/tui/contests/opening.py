"""The way into a match: the unfinished one, if there is one."""

from typing import TYPE_CHECKING

from skirmish.contests.match_file import load_match, set_aside
from skirmish.saves.journal import SaveError
from skirmish.tui.contests.match import MatchSetup
from skirmish.tui.contests.score import Scoreboard
from skirmish.views.ink import ink

if TYPE_CHECKING:
    from skirmish.tui.app import SkirmishApp


def open_match(game: "SkirmishApp") -> None:
    def start_afresh() -> None:
        try:
            game.tell(f"It is kept as {set_aside(game.home)}")
        except OSError as error:
            game.complain(f"It could not be set aside: {error.strerror}.")
        else:
            game.push_screen(MatchSetup())

    try:
        match = load_match(game.home)
    except SaveError as error:
        no, yes = "Leave it as it is", "Set it aside, and start a new match"
        game.confirm("The unfinished match", [ink(str(error))], no, yes, start_afresh)
    else:
        game.push_screen(Scoreboard(match) if match else MatchSetup())
