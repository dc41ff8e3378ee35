"""One pack, read into drafts."""

from dataclasses import dataclass, field
from pathlib import Path

from skirmish.packs import files, tree, words
from skirmish.packs.drafts import BROKEN, Draft
from skirmish.packs.faults import MisreadError, Place, Report
from skirmish.packs.format import FORMAT, NAME, sections
from skirmish.packs.shapes import MapOf, Record, Whole

_TOP = Record({})
_ABOUT = ("name", "description", "format")
_SINGULARS = {
    "weapon": "weapons",
    "shield": "shields",
    "armours": "armour",
    "armors": "armour",
    "ammo": "ammunition",
    "body": "bodies",
    "fighter": "fighters",
    "group": "groups",
    "encounter": "encounters",
}


def namespace(section: str) -> str:
    """Weapons and shields share one set of ids."""
    return "weapons" if section == "shields" else section


@dataclass(slots=True, eq=False)
class Written:
    """An entry as its own pack has it."""

    section: str
    id: str
    typed_id: str
    draft: Draft

    @property
    def place(self) -> Place:
        return self.draft.place


@dataclass(slots=True)
class Pack:
    path: Path
    title: str = ""
    entries: dict[tuple[str, str], Written] = field(default_factory=dict)  # by namespace and id
    legible: bool = True  # no file or section was skipped

    @property
    def names(self) -> tuple[str, str]:
        """What `PACK/ID` may call it."""
        path = self.path.resolve()
        return words.slug(path.name if path.is_dir() else path.stem), words.slug(path.name)


def read_pack(path: Path, number: int, report: Report) -> Pack:
    pack = Pack(path)
    paths = files.files_of(path)
    if not paths:
        report.fault(Place(str(path), 1, number), "this folder holds no .yaml or .yml file")
    for file in paths:
        start = Place(str(file), 1, number)
        try:
            for document in tree.parse(files.read_text(file, start), start):
                if not tree.is_null(document):
                    _read_document(pack, document, report)
        except MisreadError as error:
            report.fault(error.place, error.text)
            pack.legible = False
    return pack


def _read_document(pack: Pack, document: tree.Node, report: Report) -> None:
    pairs = [
        (words.slug(key.text), key, node) for key, node in _TOP.pairs(document, "a pack", report)
    ]
    for name, _, node in pairs:
        if name == "format" and not tree.is_null(node):
            version = Whole(1, 9999).read(node, name, report)
            if version > FORMAT:
                raise MisreadError(
                    node.place, f"format {version} needs a newer Skirmish; this one reads {FORMAT}"
                )
    for name, key, node in pairs:
        section = _SINGULARS.get(name, name)
        if name == "name" and not tree.is_null(node):
            title = NAME.attempt(node, name, report)
            pack.title = pack.title or (title if isinstance(title, str) else "")
        elif section in sections():
            _read_section(pack, section, node, report)
        elif name not in _ABOUT and not name.startswith("x-"):
            report.fault(key.place, words.unknown("section", key.text, [*sections(), *_ABOUT]))
            if likely := words.closest(key.text, sections()):
                _read_section(pack, likely, node, report)


def _read_section(pack: Pack, section: str, node: tree.Node, report: Report) -> None:
    shape = sections()[section]
    try:
        pairs = [] if tree.is_null(node) else list(MapOf(shape).pairs(node, section, report))
    except MisreadError as error:
        report.fault(error.place, error.text)
        pack.legible = False
        return
    for key, value in pairs:
        id_, label = words.slug(key.text), words.quoted(key.text)
        draft = Draft(key.place) if tree.is_null(value) else shape.attempt(value, label, report)
        if draft is BROKEN:
            draft = Draft.broken(key.place, shape.fields)
        draft.place = key.place
        if not id_ or len(id_) > NAME.longest or "/" in id_ or "," in id_:
            report.fault(
                key.place,
                f"{label} cannot be an id: use 1 to {NAME.longest} characters, but not / or ,",
            )
        elif first := pack.entries.get((namespace(section), id_)):
            where = f"{first.section} at {first.place.file}:{first.place.line}"
            report.fault(
                key.place,
                f"the id {label} is used twice in this pack (first in {where}); rename one",
            )
        else:
            pack.entries[namespace(section), id_] = Written(
                section, id_, words.one_line(key.text), draft
            )
