import pytest

from skirmish.packs.files import bundled_folder
from skirmish.packs.format import sections
from skirmish.packs.library import Library


@pytest.fixture(scope="session")
def core():
    """The core pack's entries, by section and id."""
    library = Library()
    assert library.add(bundled_folder() / "core").faults == []
    return {
        section: {listed.id: listed.model for listed in library.listing(section)}
        for section in sections()
    }
