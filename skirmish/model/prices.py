"""What fighters and their kit cost. The formula is here, and its numbers are in a pack."""

from dataclasses import dataclass
from typing import Annotated

from skirmish.model.fighter import Fighter
from skirmish.model.gear import Armour, Entry, Shield, Weapon
from skirmish.model.hints import Between
from skirmish.model.scores import modifier

Price = Annotated[int, Between(0, 999)]


@dataclass(frozen=True, slots=True, kw_only=True)
class Prices(Entry):
    hit_point: Price
    score: Price  # each point of a modifier
    rank: Price
    second_attack: Price
    weapon: Price  # each step of heft
    missile_weapon: Price
    shield: Price
    armour: Price  # each location, for each step of layer

    def of_item(self, item: Weapon | Shield | Armour, owner: Fighter) -> int:
        if isinstance(item, Weapon):
            return self.weapon * (1 + item.profile.heft) + self.missile_weapon * bool(item.range)
        if isinstance(item, Shield):
            return self.shield
        return self.armour * (1 + item.layer) * len(owner.body.zones(item.covers))

    def of_fighter(self, fighter: Fighter) -> int:
        """With all that he carries."""
        scores = fighter.strength, fighter.constitution, fighter.agility
        kit: list[Weapon | Shield | Armour] = [*fighter.weapons, *fighter.armour]
        kit += [fighter.shield] if fighter.shield else []
        return (
            self.hit_point * fighter.hit_points
            + self.score * sum(map(modifier, scores))
            + self.rank * max(fighter.melee, fighter.missile)
            + self.second_attack * (fighter.attacks - 1)
            + sum(self.of_item(item, fighter) for item in kit)
        )
