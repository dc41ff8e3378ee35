"""Running many fights from a command: the processes, the progress bar and Ctrl-C."""

import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import TypeVar

from skirmish.ai.levels import RECRUIT
from skirmish.cli.console import tell
from skirmish.lab.balancing import Advice, Search
from skirmish.lab.simulation import Trial, progress
from skirmish.lab.tally import Tally
from skirmish.lab.workers import cores, deaf_to_ctrl_c, workers

_FEW = 200  # of the recruit's fights, which are over sooner than other processes could start

_Result = TypeVar("_Result")


def tallies(
    trials: dict[str, Trial], fights: int, jobs: int | None
) -> Generator[dict[str, Tally], None, None]:
    """The trials keep in step, so that they can be compared whenever they are stopped."""
    with ExitStack() as stack:
        quick = fights * len(trials) <= _FEW and all(
            {*t.levels} == {RECRUIT} for t in trials.values()
        )
        pool = stack.enter_context(workers(jobs or (1 if quick else min(fights, cores()))))
        advance = stack.enter_context(progress_bar(fights))
        runs = [stack.enter_context(closing(progress(t, fights, pool))) for t in trials.values()]
        for so_far in zip(*runs, strict=True):
            yield dict(zip(trials, so_far, strict=True))
            advance(so_far[0].fights, f"{so_far[0].fights:,} of {fights:,} fights")


def advice(
    trial: Trial, target: float, fights: int, jobs: int | None
) -> Generator[Advice, None, None]:
    with workers(jobs or cores()) as pool, progress_bar(None) as advance:
        yield from Search(trial, target, fights, pool, lambda text: advance(0, f"Trying {text}"))


@contextmanager
def last_of(results: Generator[_Result, None, None]) -> Iterator[_Result]:
    """Gives the last result. After Ctrl-C it gives the latest, and then passes the Ctrl-C on."""
    latest: list[_Result] = []
    try:
        for result in results:
            latest[:] = [result]
    except KeyboardInterrupt:
        with deaf_to_ctrl_c():
            results.close()
            if latest:
                tell("skirmish: interrupted; this is what was found so far.")
                yield latest[0]
        raise
    yield latest[0]


@contextmanager
def progress_bar(total: int | None) -> Iterator[Callable[[int, str], None]]:
    """On standard error, and only if that is a terminal."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    doing = TextColumn("{task.description}", markup=False)
    columns = BarColumn(bar_width=20), TaskProgressColumn(), doing
    console, hidden = Console(stderr=True), not sys.stderr.isatty()
    with Progress(
        *columns, console=console, transient=True, disable=hidden, redirect_stdout=False
    ) as bar:
        task = bar.add_task("", total=total)
        yield lambda done, doing: bar.update(task, completed=done, description=doing)
