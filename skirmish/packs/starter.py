"""A new pack to start from."""

import json
from pathlib import Path

from skirmish.packs.files import bundled_folder
from skirmish.packs.format import json_schema

_ENCOUNTER = "first-fight"


def write_starter(folder: Path) -> str:
    """Returns the id of its encounter. Raises FileExistsError sooner than overwrite anything."""
    folder.mkdir(parents=True, exist_ok=True)
    if any(not path.name.startswith(".") for path in folder.iterdir()):
        raise FileExistsError(folder)
    (folder / "pack.yaml").write_bytes((bundled_folder() / "starter.template").read_bytes())
    (folder / "pack.schema.json").write_text(json.dumps(json_schema(), indent=1), encoding="utf-8")
    return _ENCOUNTER
