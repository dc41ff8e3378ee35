"""What is wrong with a pack, and where."""

from enum import StrEnum
from typing import NamedTuple

from skirmish.packs.words import safe


class Place(NamedTuple):
    file: str
    line: int
    pack: int = 0  # its place in the load order, on which a reference's meaning depends


class Severity(StrEnum):
    FAULT = "fault"
    WARNING = "warning"
    NOTE = "note"


class Finding(NamedTuple):
    place: Place
    text: str
    severity: Severity = Severity.FAULT

    def __str__(self) -> str:
        label = "" if self.severity is Severity.FAULT else f"{self.severity}: "
        return safe(f"{self.place.file}:{self.place.line}: {label}{self.text}")


class MisreadError(Exception):
    """One value cannot be read. Its neighbours still can."""

    def __init__(self, place: Place, text: str) -> None:
        super().__init__(text)
        self.place, self.text = place, text


class Report:
    """Collects findings, each once however many entries inherit it."""

    def __init__(self) -> None:
        self._findings: dict[Finding, None] = {}

    def fault(self, place: Place, text: str) -> None:
        self._findings[Finding(place, text)] = None

    def warn(self, place: Place, text: str) -> None:
        self._findings[Finding(place, text, Severity.WARNING)] = None

    def note(self, place: Place, text: str) -> None:
        self._findings[Finding(place, text, Severity.NOTE)] = None

    def narrow_to(self, pack: int) -> list[Finding]:
        """Drops what was found in other packs, and returns the faults among it."""
        elsewhere = [fault for fault in self.faults if fault.place.pack != pack]
        self._findings = {finding: None for finding in self._findings if finding.place.pack == pack}
        return elsewhere

    @property
    def findings(self) -> list[Finding]:
        return sorted(self._findings, key=lambda finding: finding.place[:2])

    @property
    def faults(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity is Severity.FAULT]


class PackError(Exception):
    def __init__(self, faults: list[Finding]) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults
