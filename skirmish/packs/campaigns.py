"""Building a campaign. Each contract is checked as an encounter, with a full band standing in."""

from dataclasses import replace
from typing import Any

from skirmish.model.campaign import BAND, ENEMY, Campaign, Contract, Lesson, Stage, Terms, Tuning
from skirmish.model.gear import Shield, Weapon
from skirmish.packs import words
from skirmish.packs.drafts import BROKEN, Draft, Typed
from skirmish.packs.encounters import build_encounter
from skirmish.packs.pack import Written
from skirmish.packs.workshop import Workshop, described
from skirmish.rules.registry import default_ruleset

_UNWRITTEN = Campaign(id="", name="", ruleset="", purse=0, recruits=(), stages=())


def build_campaign(shop: Workshop, entry: Written, draft: Draft) -> Campaign | None:
    if draft.lacks("purse"):
        shop.require(entry, draft, "purse", "400")
    shop.require(entry, draft, "recruits", "[footman, archer]")
    shop.require(entry, draft, "stages", "[{contracts: [...]}]")
    recruits = [shop.follow("fighters", one) for one in draft.items("recruits")]
    arms = [shop.follow("weapons", one) for one in draft.items("weapons")]
    armour = [shop.follow("armour", one) for one in draft.items("armour")]
    lessons = [_lesson(shop, one) for one in draft.values("lessons")]
    places = draft.get("places", _UNWRITTEN.places)
    fewest = draft.get("fewest", min(places, _UNWRITTEN.fewest))
    if fewest > places:
        shop.report.fault(draft.place_of("fewest"), f"`fewest` is more than the {places} `places`")
    elif recruits and fewest > len(recruits) and not draft.is_spoiled("recruits"):
        shop.report.fault(
            draft.place_of("recruits"),
            f"the band needs {fewest} to set out; list more recruits, or lower `fewest`",
        )
    stages = [
        _stage(shop, draft, stage, number, places)
        for number, stage in enumerate(draft.values("stages"), 1)
    ]
    if not (recruits and stages and all([*recruits, *arms, *armour, *lessons, *stages])):
        return None
    tunings = draft.inner("tuning").given()
    return Campaign(
        **described(entry, draft),
        **draft.given("band", "victory", "ruin"),
        ruleset=draft.get("ruleset", default_ruleset()),
        purse=draft.get("purse", 0),
        fewest=fewest,
        places=places,
        names=tuple(filter(None, draft.distinct("names"))),
        recruits=tuple(recruits),
        weapons=tuple(one for one in arms if isinstance(one, Weapon)),
        shields=tuple(one for one in arms if isinstance(one, Shield)),
        armour=tuple(armour),
        lessons=tuple(filter(None, lessons)),
        terms=Terms(**draft.inner("terms").given()),
        tuning={system: Tuning(**one.given()) for system, one in tunings.items()},
        stages=tuple(filter(None, stages)),
    )


def _has(shop: Workshop, draft: Draft, what: str, key: str, example: str) -> bool:
    if draft.lacks(key) or draft.get(key) == []:
        shop.report.fault(draft.place, f"a {what} needs `{key}`, as in `{key}: {example}`")
    return bool(draft.get(key))


def _lesson(shop: Workshop, draft: Draft) -> Lesson | None:
    if not _has(shop, draft, "lesson", "name", "Swordplay"):
        return None
    lesson = Lesson(**draft.without("talents").given(), talents=draft.distinct("talents"))
    if not (lesson.gains or lesson.talents or draft.torn):
        shop.report.warn(draft.place, f"{lesson.name} teaches nothing; add a key like `melee: 1`")
    return lesson


def _stage(shop: Workshop, campaign: Draft, draft: Draft, number: int, places: int) -> Stage | None:
    _has(shop, draft, "stage", "contracts", "[{name: NAME, enemy: {fighters: [ID]}}]")
    contracts = [_contract(shop, campaign, one, places) for one in draft.values("contracts")]
    if not contracts or not all(contracts):
        return None
    return Stage(
        name=draft.get("name", f"Stage {number}"),
        contracts=tuple(filter(None, contracts)),
        **draft.given("description", "offers"),
    )


def _contract(shop: Workshop, campaign: Draft, draft: Draft, places: int) -> Contract | None:
    named = _has(shop, draft, "contract", "name", "The Toll Bridge")
    opposed = _has(shop, draft, "contract", "enemy", "{name: Bandits, fighters: [bandit]}")
    if not (named and opposed and campaign.items("recruits")):
        return None
    fight, id_ = _as_encounter(campaign, draft, places), words.slug(draft.get("name"))
    encounter = build_encounter(shop, Written("encounters", id_, id_, fight), fight)
    if encounter is None:
        return None
    band, enemy = encounter.sides
    return Contract(
        encounter=replace(
            encounter,
            sides=(replace(band, entrants=band.entrants[places:]), enemy),
            ambush={"band": BAND, "enemy": ENEMY}.get(draft.get("ambush")),
        ),
        **draft.given("pay", "experience", "won", "lost"),
    )


def _as_encounter(campaign: Draft, contract: Draft, places: int) -> Draft:
    def here(value: Any) -> Typed:
        return Typed(value, contract.place)

    def keys(draft: Draft, *wanted: str) -> dict[str, Typed]:
        return {key: draft.keys[key] for key in wanted if key in draft}

    recruit = campaign.items("recruits")[0]
    captain = Draft(contract.place, {"fighter": recruit, "leader": here(True)})
    members = [here(captain), *[recruit] * (places - 1), *contract.items("allies")]
    members += [here(BROKEN)] * contract.is_spoiled("allies")
    band = {"name": here(_UNWRITTEN.band), "fighters": here(members)} | keys(contract, "objective")
    enemy = contract.inner("enemy").over(Draft(contract.place, {"name": here("The enemy")}))
    return Draft(
        contract.place,
        keys(campaign, "ruleset", "rules", "morale", "max_rounds")
        | keys(contract, "name", "description", "notes", "map", "morale", "max_rounds")
        | {"sides": here([here(Draft(contract.place, band)), here(enemy)])},
        contract.torn,
    )
