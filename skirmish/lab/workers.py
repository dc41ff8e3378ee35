"""A pool of processes that leaves none behind."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager, redirect_stderr
from importlib import import_module

_BEHIND_THE_APP = 10  # with every core busy, a key is still answered first


def cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def start_pool(jobs: int) -> ProcessPoolExecutor:
    """Always by spawning: forking a process that has threads, as the app has, can deadlock."""
    # Spawning needs the real standard error, which a running app has replaced.
    with redirect_stderr(sys.__stderr__), deaf_to_ctrl_c():
        pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _prepare)
        for _ in range(jobs):
            pool.submit(int)  # each starts a worker now, not at the first real task
    return pool


@contextmanager
def workers(jobs: int) -> Iterator[Executor | None]:
    """None for one job, which is best done in this process."""
    if jobs == 1:
        yield None
        return
    pool = start_pool(jobs)
    try:
        yield pool
    finally:
        with deaf_to_ctrl_c():
            pool.shutdown(cancel_futures=True)


@contextmanager
def deaf_to_ctrl_c() -> Iterator[None]:
    """A worker inherits this, so Ctrl-C cannot catch it half started."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_BEHIND_THE_APP)
    threading.Thread(target=_follow_parent, daemon=True).start()
    import_module("skirmish.lab.simulation")


def _follow_parent() -> None:
    """Ends the worker even if its parent was killed outright."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
