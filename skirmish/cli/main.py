"""The way in. It imports next to nothing, so that Ctrl-C is caught from the first moment."""

import os
import signal
import sys
from collections.abc import Sequence

from skirmish.cli import launching, streams

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        if not (sys.argv[1:] if arguments is None else arguments) and launching.has_terminal():
            return launching.launch()  # the commands take as long to import as the app
        from skirmish.cli.commands import execute

        return execute(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
    except RuntimeError as error:
        # Python 3.11 wraps an interruption that comes while a class is being made.
        if isinstance(error.__cause__, KeyboardInterrupt):
            return INTERRUPTED
        raise


def run() -> None:
    streams.prepare()
    code = main()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # a second Ctrl-C would only earn a traceback
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes standard output once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.exit(code)
