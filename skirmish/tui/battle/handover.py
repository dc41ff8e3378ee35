"""At one keyboard, a key that is held or struck twice must not choose for the next player."""

PAUSE = 0.8  # seconds; longer than a keyboard waits before it starts to repeat


class Handover:
    """A run of the same key, or of clicks, belongs to whoever was choosing when it began.

    Any other key ends the run, and so does a pause.
    """

    def __init__(self) -> None:
        self._stroke, self._at = "", 0.0
        self._owner: int | None = None

    def admits(self, stroke: str, at: float, side: int | None) -> bool:
        """`side` is the player who is to choose, if one is."""
        if stroke != self._stroke or at - self._at >= PAUSE:
            self._stroke, self._owner = stroke, side
        self._at = at
        return side is None or side == self._owner
