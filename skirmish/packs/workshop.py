"""Builds models from drafts, each once, following references as it goes."""

from collections.abc import Callable, Mapping
from typing import Any

from skirmish.packs import words
from skirmish.packs.drafts import Draft, Typed
from skirmish.packs.faults import Report
from skirmish.packs.pack import Written
from skirmish.packs.shelf import Shelf
from skirmish.packs.tables import TABLES, required_keys, table_values

# A builder reports what is wrong, and returns None where nothing sound can be made.
Builder = Callable[["Workshop", Written, Draft], Any]


class Workshop:
    def __init__(self, shelf: Shelf, builders: Mapping[str, Builder], report: Report) -> None:
        self.shelf, self.report = shelf, report
        self._builders = builders
        self._built: dict[Written, Any] = {}

    def build(self, entry: Written) -> Any:
        if entry not in self._built:
            with self.report.about(entry.place):
                draft = self.shelf.in_full(entry, self.report)
                self._built[entry] = self._builders[entry.section](self, entry, draft)
        return self._built[entry]

    def follow(self, section: str, reference: Typed) -> Any:
        entry = self.shelf.locate(section, reference, self.report)
        return self.build(entry) if entry else None

    def follow_optional(self, section: str, references: list[Typed]) -> list[Typed]:
        """Each model or None, at its reference's place. `none` is left out, unless it is an id."""
        return [
            Typed(self.follow(section, reference), reference.place)
            for reference in references
            if not words.means_nothing(reference.value) or self.shelf.defines(section, reference)
        ]

    def require(self, entry: Written, draft: Draft, key: str, example: str) -> bool:
        """Whether the key has a usable value. Its absence is a fault."""
        if draft.lacks(key) or draft.get(key) == []:
            self.report.fault(
                draft.place, f"'{entry.typed_id}' needs `{key}`, as in `{key}: {example}`"
            )
        return bool(draft.get(key)) and not draft.is_spoiled(key)


def build_table(shop: Workshop, entry: Written, draft: Draft) -> object:
    values, required = table_values(entry.section, draft), required_keys(entry.section)
    missing = [key for key in required if key not in values]
    for key in missing:
        shop.require(entry, draft, key, str(required[key]))
    if missing:
        return None
    return TABLES[entry.section](**described(entry, draft), **values)


def described(entry: Written, draft: Draft) -> dict[str, Any]:
    """The fields that every entry has."""
    name = " ".join(entry.typed_id.replace("-", " ").replace("_", " ").split())
    default = {"id": entry.id, "name": name[:1].upper() + name[1:]}
    return default | draft.given("name", "description", "notes")
