"""How the time to load a pack grows: the bundled content as one pack, and ten times as much.

Both are loaded as a user's pack is, with every entry checked and built.
"""

import gc
import sys
import tempfile
import time
from pathlib import Path

import yaml

from skirmish.packs.library import Library

BUNDLED = Path(__file__).parent.parent / "content" / "core"
TIMES = 10
PASSES = 9


class _InFull(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


def write_pack(path: Path, copies: int) -> int:
    """Each copy of an entry has an id of its own. Returns how many entries there are."""
    sections: dict[str, dict[str, object]] = {}
    for file in sorted(BUNDLED.glob("*.yaml")):
        for section, entries in yaml.safe_load(file.read_bytes()).items():
            if isinstance(entries, dict):
                sections.setdefault(section, {}).update(
                    (f"{id_}-{copy}" if copy else id_, entry)
                    for copy in range(copies)
                    for id_, entry in entries.items()
                )
    path.write_text(yaml.dump(sections, Dumper=_InFull, sort_keys=False), encoding="utf-8")
    return sum(map(len, sections.values()))


def seconds_to_load(path: Path, repeats: int) -> float:
    gc.collect()
    start = time.process_time()
    for _ in range(repeats):
        if faults := Library().add(path).faults:
            sys.exit(str(faults[0]))
    return (time.process_time() - start) / repeats


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small.yaml"), Path(folder, "large.yaml")
        few, many = write_pack(small, 1), write_pack(large, TIMES)
        # The small one is repeated, so that both are timed over as long a spell of the machine.
        passes = [(seconds_to_load(small, TIMES), seconds_to_load(large, 1)) for _ in range(PASSES)]
    one, ten = map(min, zip(*passes, strict=True))
    print(f"{few} entries {one:.3f} s   {many} entries {ten:.3f} s   ratio {ten / one:.1f}")
    return int(ten > TIMES * one)


if __name__ == "__main__":
    sys.exit(main())
