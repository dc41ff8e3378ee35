"""What a fight is a part of: a campaign, a match or a lesson."""

from collections.abc import Collection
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

    def coach(self, fight: Fight, doing: Collection[str]) -> Text | None:
        """Advice to show beside the map. `doing` names the prompt that is up."""
        return None

    def notice(self, feat: str) -> None:
        """The player has done something that leaves no trace in the fight, such as `inspect`."""

    def epilogue(self, fight: Fight) -> list[Text]:
        """Lines to go under the result."""
        return []

    def sequel(self, fight: Fight) -> str | None:
        """What the result offers in place of a rematch. Choosing it calls `go_on`."""
        return None

    def go_on(self, fight: Fight) -> None:
        return
