"""Content that has been read back from JSON."""

from collections.abc import Iterable

import msgspec

from skirmish.model.fighter import Fighter
from skirmish.model.gear import Ammunition, Armour, Weapon
from skirmish.packs.blocks import block_types
from skirmish.saves import soundness

_KINDS = {Fighter: "fighter", Weapon: "weapon", Armour: "armour", Ammunition: "ammunition"}


def type_blocks(models: Iterable[Fighter | Weapon | Armour | Ammunition]) -> None:
    """Turns each system's blocks, in place, from plain data back into its own dataclasses."""
    for model in models:
        for system, block in block_types(_KINDS[type(model)]).items():
            if system in model.blocks:
                model.blocks[system] = msgspec.convert(model.blocks[system], block)
                soundness.check_block(model.blocks[system])
        if isinstance(model, Fighter):
            type_blocks([*model.weapons, *model.armour])
        elif isinstance(model, Weapon) and model.ammo:
            type_blocks([model.ammo])
