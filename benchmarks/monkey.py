"""Lets a monkey press keys, click, paste and resize, from every screen under every system.

    python benchmarks/monkey.py EVENTS [FIRST]

Romp number n always starts alike and draws the same random numbers, so `monkey.py 1 n` repeats a
find, unless it came of a race between threads.
"""

import argparse
import asyncio
import signal
import sys
import tempfile
import time
import traceback
from contextlib import suppress
from itertools import count
from pathlib import Path

from skirmish.saves.home import Home
from tests.support.monkey import COURSES, Record, romp

EVENTS_A_ROMP = 600
STEPS_SHOWN = 12


def faults_in(seed: int, record: Record) -> int:
    with tempfile.TemporaryDirectory() as folder:
        try:
            asyncio.run(romp(seed, Home.at(Path(folder)), EVENTS_A_ROMP, record))
        except Exception:
            print(f"Romp {seed}, from {' under '.join(COURSES[seed % len(COURSES)])}:")
            print(*record.trail[-STEPS_SHOWN:], traceback.format_exc(-8), sep="\n", flush=True)
            return 1
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("events", type=int)
    parser.add_argument("first", type=int, nargs="?", default=0)
    parser.add_argument("--stride", type=int, default=1, help="from one romp's number to the next")
    signal.signal(signal.SIGINT, signal.default_int_handler)  # even in the background
    options, record, faults = parser.parse_args(), Record(), 0
    with suppress(KeyboardInterrupt):
        for seed in count(options.first, options.stride):
            faults += faults_in(seed, record)
            print(f"romp {seed}: {record.by_kind.total():,} events", file=sys.stderr)
            if record.by_kind.total() >= options.events:
                break
    events = record.by_kind.total()
    for counts in (record.by_screen, record.by_kind):
        print(", ".join(f"{name} {number:,}" for name, number in counts.most_common()))
    print(
        f"{events:,} events at {1000 * time.process_time() / events:.1f} ms of CPU each, "
        f"{record.saves_reopened:,} autosaves reopened, {faults} faults"
    )
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
