"""What a fight is a part of: a campaign, a match or a lesson."""

from pathlib import Path

from rich.text import Text

from skirmish.play.fight import Fight


class Occasion:
    """This one is a fight by itself."""

    binding = False  # if so, no undo goes back past a roll
    folder: Path | None = None  # for the autosave, in place of the usual one

    def banner(self) -> Text | None:
        """A few words for the status line."""
        return None

    def sequel(self, fight: Fight) -> str | None:
        """What the result offers in place of a rematch. Choosing it calls `go_on`."""
        return None

    def go_on(self, fight: Fight) -> None:
        return
