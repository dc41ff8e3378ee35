"""The list from which every screen lets a player choose."""

from textual.widgets import OptionList


class Listing(OptionList):
    """Textual's own fails if it is paged while a small window leaves it no room."""

    def action_page_up(self) -> None:
        if self.scrollable_content_region:
            super().action_page_up()  # type: ignore[no-untyped-call]

    def action_page_down(self) -> None:
        if self.scrollable_content_region:
            super().action_page_down()  # type: ignore[no-untyped-call]
