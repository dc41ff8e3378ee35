"""The story of a band: each stage as it went, and what became of everyone."""

from collections.abc import Sequence
from textwrap import fill

from rich.text import Text

from skirmish.campaign.members import Member, Parting
from skirmish.campaign.run import Annal, Ending, Result, Run
from skirmish.views.ink import Ink, counted, ink, listed

_PAGE_WIDTH = 78
_RESULTS = {
    Result.WON: ("Won in {rounds}.", Ink.GOOD),
    Result.LOST: ("Lost in {rounds}.", Ink.BAD),
    Result.RETREATED: ("The band retreated after {rounds}.", Ink.WARNING),
    Result.CALLED_OFF: ("The band took no work, and rested.", Ink.WARNING),
}
_PARTINGS = {
    Parting.KILLED: "Killed at",
    Parting.CAPTIVE: "Taken, and never ransomed, at",
    Parting.DISMISSED: "Dismissed at",
}
ENDINGS = {Ending.VICTORY: ("Victory", Ink.GOOD), Ending.RUIN: ("Ruin", Ink.GRAVE)}


def tidings(run: Run, number: int) -> list[Text]:
    """What came of one stage."""
    annal, stage = run.annals[number], run.campaign.stages[number]
    words, colour = _RESULTS[annal.result]
    result = ink((words.format(rounds=counted(annal.rounds, "round")), colour))
    if annal.contract is not None:
        contract = stage.contracts[annal.contract]
        result.append(f" {contract.won if annal.result is Result.WON else contract.lost}".rstrip())
    return [result, *_fortunes(annal)]


def _fortunes(annal: Annal) -> list[Text]:
    facts = [
        (annal.best, f"{annal.best} struck hardest.", Ink.PLAIN),
        (annal.pay, f"The pay was {annal.pay}.", Ink.PLAIN),
        (annal.killed, f"{_were(annal.killed)} killed.", Ink.GRAVE),
        (annal.maimed, f"{_were(annal.maimed)} badly hurt.", Ink.WARNING),
        (annal.ransomed, f"{_were(annal.ransomed)} bought back for {annal.ransoms}.", Ink.WARNING),
        (annal.captive, f"{_were(annal.captive)} taken, and there was no ransom.", Ink.GRAVE),
        (annal.forfeit, f"The forfeit was {annal.forfeit}.", Ink.WARNING),
    ]
    told = [ink((words, colour)) for holds, words, colour in facts if holds]
    return [Text(" ").join(told)] if told else []


def _were(names: Sequence[str]) -> str:
    return f"{listed(names)} {'was' if len(names) == 1 else 'were'}"


def title_of(run: Run, number: int) -> str:
    annal, stage = run.annals[number], run.campaign.stages[number]
    work = "" if annal.contract is None else f": {stage.contracts[annal.contract].name}"
    return stage.name + work


def chronicle(run: Run) -> list[Text]:
    """So far, or to the end."""
    campaign = run.campaign
    lines = [
        ink((f"The chronicle of {run.name}", Ink.HEADING)),
        ink((f"{campaign.name} · {run.ruleset} · seed {run.seed}", Ink.MUTED)),
    ]
    if run.ending:
        words = campaign.victory if run.ending is Ending.VICTORY else campaign.ruin
        lines += [Text(), ink(ENDINGS[run.ending], ". ", words)]
    for number in range(len(run.annals)):
        lines += [Text(), ink((f"{number + 1}. {title_of(run, number)}", Ink.STRONG))]
        lines += tidings(run, number)
    if not run.ending:
        ahead = f"{run.number + 1}. {run.stage.name}"
        lines += [Text(), ink((ahead, Ink.STRONG)), ink((run.stage.description, Ink.MUTED))]
    lines += [Text(), ink(("The roll", Ink.HEADING))]
    lines += [_epitaph(run, member) for member in (*run.band, *run.gone)]
    won = sum(annal.result is Result.WON for annal in run.annals)
    return [*lines, Text(), ink(f"{counted(won, 'contract')} won, and {run.purse} in the purse.")]


def _epitaph(run: Run, member: Member) -> Text:
    joined = f", joined at {run.campaign.stages[member.joined].name}" * bool(member.joined)
    deeds = f": {counted(member.fights, 'fight')}, {member.dealt} damage dealt"
    learnt = f" Learnt {listed(list(dict.fromkeys(member.lessons)))}." * bool(member.lessons)
    fate = f" {_PARTINGS[member.parting]} {member.parted_at}." if member.parting else ""
    return ink(
        ("† " * (member.parting is Parting.KILLED) + member.name, Ink.STRONG),
        f", {member.trade.lower()}{joined}{deeds * bool(member.fights)}.{learnt}",
        (fate, Ink.MUTED if member.parting is Parting.DISMISSED else Ink.BAD),
    )


def chronicle_text(run: Run) -> str:
    return "".join(f"{fill(line.plain, _PAGE_WIDTH)}\n" for line in chronicle(run))
