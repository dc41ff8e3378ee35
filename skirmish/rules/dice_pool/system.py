"""dice-pool as the engine sees it."""

from pathlib import Path

from skirmish.dice.source import Dice
from skirmish.engine.cards import Protection, Row, outermost_counts
from skirmish.engine.house_rules import Rules
from skirmish.engine.system import BlockTypes, RuleSystem
from skirmish.engine.turns import ACTIONS_A_TURN
from skirmish.model.body import Body, Part
from skirmish.model.encounter import Start
from skirmish.model.fighter import Fighter
from skirmish.model.gear import Profile, Weapon
from skirmish.rules.dice_pool import blocks, exchange, hits
from skirmish.rules.dice_pool.figures import FIGURES
from skirmish.rules.dice_pool.sheet import Exchange, Fencer, Sheet, derive, parts


class DicePool(RuleSystem[Sheet, None]):
    name = blocks.NAME
    summary = "Both sides roll pools and pair them off. Melee falls at the end of the round."
    manual = Path(__file__).with_name("rules.md")
    figures = FIGURES
    block_types = BlockTypes(blocks.WeaponBlock, blocks.FighterBlock, blocks.ArmourBlock)
    key_help = blocks.KEY_HELP
    own_rules = (exchange.UNPAIRED_DICE, hits.WOUNDS_PER_DIE)
    melee_waits = True
    guard_ends_with_round = True
    has_injuries = False
    aim_effect = "one more die"
    guard_effect = "one more die when attacked in melee, but you deal at most one hit"
    attack = staticmethod(exchange.fight)

    def profile(self, block: blocks.WeaponBlock, weapon: Weapon) -> Profile:
        return blocks.profile(block, weapon)

    def implied_scores(self, block: blocks.FighterBlock) -> dict[str, int]:
        return blocks.implied_scores(block)

    def sheet(self, fighter: Fighter) -> Sheet:
        return derive(fighter)

    def fresh_state(self, fighter: Fighter, start: Start) -> None:
        return None

    def hit_points(self, points: int) -> int:
        return max(1, points // 2)

    def parts(self, body: Body) -> tuple[Part, ...]:
        return parts(body)

    def attacks_a_turn(self, fighter: Fighter) -> int:
        return ACTIONS_A_TURN

    def scatter(self, dice: Dice, defender: Fencer) -> int:
        return hits.locate(dice, defender)

    def explain(self, rules: Rules, attack: Exchange) -> str:
        ours, theirs = exchange.hands(attack)
        return f"{ours} against {theirs}"

    def card(self, combatant: Fencer) -> list[Row]:
        sheet, slot, shield = combatant.sheet, combatant.main, combatant.shield
        weapon = sheet.weapons[slot]
        dice = sheet.pool if slot == combatant.melee_slot else sheet.missile_pool
        rows = [{"Pool": f"{dice}d{weapon.attack}", "Damage": f"d{weapon.damage}"}]
        return [*rows, {"Shield": f"d{blocks.SHIELD_DICE[shield.kind]}"}] if shield else rows

    def describe_weapon(self, combatant: Fencer, slot: int) -> str:
        weapon = combatant.sheet.weapons[slot]
        return f"attack d{weapon.attack}, damage d{weapon.damage}"

    def protection(self, combatant: Fencer, part: int) -> Protection:
        sides = combatant.sheet.armour[part]
        worn = outermost_counts(combatant.fighter.armour_on(combatant.parts[part].zone))
        return Protection(sides, f"d{sides}" if sides else "-", worn)
