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
    contents = {
        "pack.yaml": (bundled_folder() / "starter.template").read_text(encoding="utf-8"),
        "pack.schema.json": json.dumps(json_schema(), indent=1),
    }
    for name, text in contents.items():
        with (folder / name).open("x", encoding="utf-8") as file:
            file.write(text)
    return _ENCOUNTER
