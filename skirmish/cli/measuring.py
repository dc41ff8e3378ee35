"""The commands that play many fights: simulate, compare, balance and handout."""

import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from skirmish.ai.levels import LEVELS, RECRUIT
from skirmish.cli import options
from skirmish.cli.console import show, show_json, tell
from skirmish.cli.options import EncounterId, HouseRules, Json, Packs, Ruleset, Seed, UsageError
from skirmish.cli.playing import open_app
from skirmish.engine.house_rules import HouseRule
from skirmish.lab import balancing, comparison, reports
from skirmish.lab.simulation import Trial, levels_for, progress
from skirmish.lab.tally import Sample, Tally
from skirmish.lab.workers import cores, workers
from skirmish.packs.format import house_rule_shapes
from skirmish.packs.library import Library
from skirmish.rules.registry import SYSTEMS
from skirmish.saves.atomic import write_whole
from skirmish.tui.openings import Replay
from skirmish.views import findings, forecast
from skirmish.views.ink import Ink, ink

Fights = Annotated[int, typer.Option("-n", "--fights", min=1, metavar="N", help="How many fights.")]
Jobs = Annotated[
    int | None,
    typer.Option(
        min=1, max=256, metavar="N", help="How many processes. By default, one for each core."
    ),
]
Ai = Annotated[
    str,
    typer.Option(metavar="LEVEL[,LEVEL]", help=f"For all, or for each side: {', '.join(LEVELS)}."),
]

_WIDTH, _CHART_HEIGHT = 78, 5
_FEW = 200  # fights that are over sooner than other processes could start


def _trial(
    library: Library,
    name: str,
    ruleset: str | None,
    rules: list[str] | None,
    seed: int | None,
    ai: str,
) -> Trial:
    encounter = options.adjusted(library.encounter(name), ruleset, rules)
    try:
        return Trial(encounter, seed or 0, levels_for(encounter, ai.split(",")))
    except ValueError as error:
        raise UsageError(str(error)) from error


@contextmanager
def _progress_bar(total: int | None) -> Iterator[Callable[[int, str], None]]:
    """On standard error, and only if that is a terminal."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    columns = BarColumn(), TaskProgressColumn(), TextColumn("{task.description}", markup=False)
    console, hidden = Console(stderr=True), not sys.stderr.isatty()
    with Progress(
        *columns, console=console, transient=True, disable=hidden, redirect_stdout=False
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda done, doing: bar.update(task, completed=done, description=doing)


def _measure(
    trials: dict[str, Trial], fights: int, jobs: int | None
) -> tuple[dict[str, Tally], bool]:
    """The tallies, and whether Ctrl-C cut them short."""
    results: dict[str, Tally] = {}
    total = fights * len(trials)
    try:
        with (
            workers(jobs or (cores() if total > _FEW else 1)) as pool,
            _progress_bar(total) as advance,
        ):
            for label, trial in trials.items():
                before = fights * len(results)
                with closing(progress(trial, fights, pool)) as tallies:
                    for tally in tallies:
                        results[label] = tally
                        advance(before + tally.fights, label)
    except KeyboardInterrupt:
        if not results:
            raise
        tell(f"skirmish: interrupted after {sum(one.fights for one in results.values()):,} fights.")
        return results, True
    return results, False


def _heading(trial: Trial, about: str) -> list[Text]:
    encounter = trial.encounter
    rules = "".join(f", {name}={value}" for name, value in encounter.rules.items())
    return [
        ink((encounter.name, Ink.STRONG), (f" ({about}{rules}, seed {trial.seed})", Ink.MUTED)),
        Text(),
    ]


def simulate(
    encounter: EncounterId,
    fights: Fights = 1000,
    jobs: Jobs = None,
    ai: Ai = RECRUIT,
    csv: Annotated[
        bool, typer.Option("--csv", help="Print CSV, with a row for each fighter.")
    ] = False,
    open_: Annotated[
        str | None, typer.Option("--open", metavar="|".join(Sample), help="Then replay that fight.")
    ] = None,
    pack: Packs = None,
    ruleset: Ruleset = None,
    rule: HouseRules = None,
    seed: Seed = None,
    json: Json = False,
) -> None:
    """Play many fights, and chart how they went.

    Example: skirmish simulate ford -n 5000 --open closest
    """
    if csv and json:
        raise UsageError("choose one of --csv and --json")
    sample = Sample(options.choose("fight to open", open_, list(Sample))) if open_ else None
    library = options.open_library(pack)
    trial = _trial(library, encounter, ruleset, rule, seed, ai)
    results, interrupted = _measure({"": trial}, fights, jobs)
    tally = results[""]
    if json:
        show_json(reports.simulation_report(trial, tally))
    elif csv:
        sys.stdout.write(reports.simulation_csv(trial, tally))
    else:
        heading = _heading(trial, f"{forecast.method(trial, tally)}, {trial.encounter.ruleset}")
        show([*heading, *forecast.forecast(trial, tally, _WIDTH, _CHART_HEIGHT)])
    if interrupted:
        raise KeyboardInterrupt
    if sample:
        open_app(library, pack, Replay(trial.reopen(tally, sample)))


def compare(
    encounter: EncounterId,
    vary: Annotated[
        str | None, typer.Option(metavar="RULE", help="Compare this house rule's values instead.")
    ] = None,
    fights: Fights = 1000,
    jobs: Jobs = None,
    ai: Ai = RECRUIT,
    pack: Packs = None,
    ruleset: Ruleset = None,
    rule: HouseRules = None,
    seed: Seed = None,
    json: Json = False,
) -> None:
    """Play an encounter under each rule system, and say which differences exceed the noise.

    Example: skirmish compare ford --vary parrying
    """
    if ruleset and not vary:
        raise UsageError("--ruleset needs --vary, since otherwise every system is compared")
    trial, varied = _trial(options.open_library(pack), encounter, ruleset, None, seed, ai), None
    if vary:
        trial, varied = _varying(
            trial, options.choose("house rule", vary, list(house_rule_shapes())), ruleset
        )
    system = SYSTEMS[trial.encounter.ruleset] if vary else None
    trial = replace(trial, encounter=trial.encounter.under(rules=options.house_rules(rule, system)))
    trials = comparison.variants(trial, varied)
    results, interrupted = _measure(trials, fights, jobs)
    if json:
        show_json(reports.comparison_report(trials, results))
    else:
        about = f"{fights:,} fights each, {forecast.players(trial)}"
        about += f", {trial.encounter.ruleset}, by {varied.name}" if varied else ""
        show([*_heading(trial, about), *findings.comparison(trial.encounter, results)])
    if interrupted:
        raise KeyboardInterrupt


def _varying(trial: Trial, name: str, ruleset: str | None) -> tuple[Trial, HouseRule]:
    """A rule of another system brings that system, unless one was asked for."""
    owners = {
        system.name: rule
        for system in SYSTEMS.values()
        for rule in system.house_rules
        if rule.name == name
    }
    if trial.encounter.ruleset in owners:
        return trial, owners[trial.encounter.ruleset]
    owner, rule = next(iter(owners.items()))
    if ruleset:
        raise UsageError(f"{name} is a rule of {owner}, not of {trial.encounter.ruleset}")
    return replace(trial, encounter=trial.encounter.under(owner)), rule


def balance(
    encounter: EncounterId,
    target: Annotated[
        int,
        typer.Option(min=1, max=99, metavar="PERCENT", help="How often the first side should win."),
    ] = 70,
    fights: Fights = 1000,
    jobs: Jobs = None,
    ai: Ai = RECRUIT,
    pack: Packs = None,
    ruleset: Ruleset = None,
    rule: HouseRules = None,
    seed: Seed = None,
    json: Json = False,
) -> None:
    """Find small changes to the foes that bring the first side's chance to win near a target.

    Example: skirmish balance ford --target 80
    """
    trial = _trial(options.open_library(pack), encounter, ruleset, rule, seed, ai)
    with workers(jobs or cores()) as pool, _progress_bar(None) as advance:
        advice = balancing.balance(trial, target / 100, fights, pool, lambda text: advance(0, text))
    if json:
        show_json(reports.advice_report(advice))
        return
    heading = _heading(trial, f"{forecast.players(trial)}, {trial.encounter.ruleset}")
    show(
        [
            *heading,
            *findings.advice_summary(trial.encounter, advice),
            *map(findings.proposal, advice.proposals),
        ]
    )


def handout(
    encounter: EncounterId,
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="FILE", help="Ends in .html or .md.")
    ],
    fights: Fights = 1000,
    jobs: Jobs = None,
    ai: Ai = RECRUIT,
    pack: Packs = None,
    ruleset: Ruleset = None,
    rule: HouseRules = None,
    seed: Seed = None,
) -> None:
    """Write a page to print: map, stat blocks, the system's tables and the forecast.

    Example: skirmish handout ford -o ford.html
    """
    from skirmish.views import handout as handouts

    if output.suffix.lower() not in list(handouts.Format):
        raise UsageError(f"-o needs a file that ends in {' or '.join(handouts.Format)}")
    trial = _trial(options.open_library(pack), encounter, ruleset, rule, seed, ai)
    results, interrupted = _measure({"": trial}, fights, jobs)
    if interrupted:
        raise KeyboardInterrupt
    page = handouts.handout(trial, results[""], handouts.Format(output.suffix.lower()))
    try:
        write_whole(output, page.encode())
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(output)) from error
    print(f"Wrote {output}")
