"""What is known of an attack before any die is rolled."""

from dataclasses import dataclass
from functools import lru_cache

from skirmish.engine.attack import SHOT
from skirmish.engine.events import Term, total
from skirmish.rules.percentile.blocks import Quality
from skirmish.rules.percentile.reloading import shot_qualities
from skirmish.rules.percentile.sheet import Arm, Blow


@dataclass(frozen=True, slots=True)
class Reckoning:
    terms: tuple[Term, ...]
    target: int
    damage: int
    qualities: frozenset[Quality]
    impales: bool
    hacks: bool
    sharpness: int  # what Precise and Imprecise do to SL


def reckoning(blow: Blow) -> Reckoning:
    attacker, sheet, shot = blow.attacker, blow.attacker.sheet, blow.kind is SHOT
    arm = sheet.weapons[attacker.main if shot else attacker.melee_slot]
    skill, qualities = (sheet.bs, shot_qualities(attacker)) if shot else (sheet.ws, arm.qualities)
    return _reckon(
        arm, qualities, shot, skill, blow.aimed, blow.allies, attacker.flesh_wounds, blow.hindrances
    )


@lru_cache(maxsize=4096)
def _reckon(
    arm: Arm,
    qualities: frozenset[Quality],
    shot: bool,
    skill: int,
    aimed: bool,
    allies: int,
    flesh_wounds: int,
    hindrances: tuple[str, ...],
) -> Reckoning:
    terms = (
        ("BS" if shot else "WS", skill),
        ("weapon", arm.to_hit),
        ("Accurate", 10 * (shot and Quality.ACCURATE in qualities)),
        ("aimed", 10 * aimed),
        ("allies", 10 * min(2, allies)),
        ("flesh wounds", -10 * flesh_wounds),
        *[(name, -20) for name in hindrances],
    )
    return Reckoning(
        terms,
        total(terms),
        arm.damage,
        qualities,
        impales=Quality.IMPALE in qualities,
        hacks=Quality.HACK in qualities,
        sharpness=(Quality.PRECISE in qualities) - (Quality.IMPRECISE in qualities),
    )
