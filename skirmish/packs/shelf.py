"""Packs in their load order, and what an id means from within each."""

from collections.abc import Collection

from skirmish.packs import words
from skirmish.packs.drafts import Draft
from skirmish.packs.faults import MisreadError, Report
from skirmish.packs.format import sections
from skirmish.packs.pack import Pack, Written, namespace

LONGEST_LIKENESS = 100

KINDS = {
    "ammunition": "ammunition",
    "weapons": "weapon",
    "shields": "shield",
    "armour": "armour",
    "bodies": "body",
    "fighters": "fighter",
    "groups": "group",
    "encounters": "encounter",
}


class UnknownIdError(LookupError):
    pass


class Shelf:
    def __init__(self, packs: tuple[Pack, ...] = ()) -> None:
        self.packs = packs
        self._replacements: dict[Written, Written] = {}
        for pack in packs:
            for entry in pack.entries.values():
                if entry.draft.get("replaces") and (earlier := self.earlier(entry)):
                    self._replacements[earlier] = entry

    def earlier(self, entry: Written) -> Written | None:
        """The entry that this one shadows or replaces."""
        return self._latest(entry.section, entry.id, self.packs[: entry.place.pack])

    def find(
        self,
        section: str,
        name: str,
        seen_from: int | None = None,
        avoiding: Collection[Written] = (),
    ) -> Written:
        """`seen_from` is a pack's number; by default all packs are seen, as on the command line."""
        packs = self.packs if seen_from is None else self.packs[: seen_from + 1]
        pack_name, exact, id_ = (words.slug(part) for part in name.rpartition("/"))
        if exact:
            named = tuple(pack for pack in packs if pack_name in pack.names)
            if not named:
                raise UnknownIdError(
                    words.unknown("pack", pack_name, [one.names[0] for one in packs])
                )
            packs = named
        found = self._latest(section, id_, packs)
        if found is None:
            raise UnknownIdError(
                words.unknown(KINDS[section], id_, self.ids(section, packs), seen_from is None)
            )
        while (
            not exact and found in self._replacements and self._replacements[found] not in avoiding
        ):
            found = self._replacements[found]
        return found

    def ids(self, section: str, packs: tuple[Pack, ...]) -> list[str]:
        keys = [key for pack in reversed(packs) for key in pack.entries]
        return list(dict.fromkeys(id_ for space, id_ in keys if space == namespace(section)))

    def in_full(self, entry: Written, report: Report) -> Draft:
        """The entry over all that it is `like`."""
        chain = [entry]
        try:
            while (base := self._base(chain)) is not None:
                chain.append(base)
        except MisreadError as error:
            report.fault(error.place, error.text)
            draft = Draft.broken(entry.place, sections()[entry.section].fields)
        else:
            draft = Draft(entry.place)
        for written in reversed(chain):
            draft = written.draft.over(draft.without("name"))
        return draft

    def _base(self, chain: list[Written]) -> Written | None:
        last = chain[-1]
        name, place = last.draft.get("like"), last.draft.place_of("like")
        if name is None:
            return None
        # An entry may be like the earlier one whose id it takes.
        own_id = name == last.id and self.earlier(last) is not None
        try:
            base = self.find(last.section, name, last.place.pack - own_id, avoiding=chain)
        except UnknownIdError as error:
            raise MisreadError(place, f"like: {error}") from error
        if base in chain:
            circle = " → ".join(one.id for one in [*chain[chain.index(base) :], base])
            raise MisreadError(base.draft.place_of("like"), f"`like` goes in a circle: {circle}")
        if base.section != last.section:
            raise MisreadError(
                place, f"a {KINDS[last.section]} cannot be like the {KINDS[base.section]} '{name}'"
            )
        if len(chain) > LONGEST_LIKENESS:
            raise MisreadError(place, f"`like` is chained past the limit of {LONGEST_LIKENESS}")
        return base

    @staticmethod
    def _latest(section: str, id_: str, packs: tuple[Pack, ...]) -> Written | None:
        key = namespace(section), id_
        return next((pack.entries[key] for pack in reversed(packs) if key in pack.entries), None)
