"""The encounter's rule system, house rules, players and ambush."""

from dataclasses import replace

from skirmish.model.encounter import Control
from skirmish.tui.screens.setup import rule_dials
from skirmish.tui.screens.tuning import Tuning
from skirmish.tui.widgets.dials import Dial
from skirmish.workbench.blueprint import Blueprint

_NOBODY = "none"
_ROUND_LIMITS = (100, 200, 5, 10, 20, 50)


class Terms(Tuning):
    heading = "Rules"

    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__()
        self.blueprint = blueprint

    @property
    def _ambushers(self) -> list[str]:
        return [_NOBODY, *[f"by {side.name}" for side in self.blueprint.encounter.sides]]

    def dials(self) -> list[Dial]:
        encounter = self.blueprint.encounter
        ambusher = self._ambushers[0 if encounter.ambush is None else encounter.ambush + 1]
        limits = tuple(dict.fromkeys(map(str, (*_ROUND_LIMITS, encounter.max_rounds))))
        return [
            *rule_dials(encounter),
            Dial(
                "ambush",
                "Ambush",
                tuple(self._ambushers),
                ambusher,
                "The others may be caught unaware in round 1.",
            ),
            Dial(
                "limit",
                "Round limit",
                limits,
                str(encounter.max_rounds),
                "After so many rounds it is a draw.",
            ),
        ]

    def turn(self, key: str, value: str) -> None:
        blueprint, (kind, _, name) = self.blueprint, key.partition(" ")
        match kind:
            case "ruleset":
                blueprint = blueprint.changed(ruleset=value)
            case "rule":
                blueprint = blueprint.changed(rules=blueprint.encounter.rules | {name: value})
            case "side":
                blueprint = blueprint.with_side(
                    int(name), lambda side: replace(side, control=Control(value))
                )
            case "ambush":
                side = self._ambushers.index(value) - 1
                blueprint = blueprint.changed(ambush=side if side >= 0 else None)
            case "limit":
                blueprint = blueprint.changed(max_rounds=int(value))
        self.blueprint = blueprint
