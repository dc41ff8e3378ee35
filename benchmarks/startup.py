"""The first frame of the `skirmish` command, against that of an empty Textual app.

Both run in a pseudo-terminal (so on POSIX only), turn about, with their bytecode compiled.
"""

import compileall
import os
import pty
import select
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path
from statistics import median

import skirmish

TARGET = 2
PASSES = 15
PATIENCE = 30  # seconds
LAST_WORD = "Quit"  # of the main menu, so that the whole of it has been drawn
EMPTY_APP = f"""
from textual.app import App

class Empty(App):
    def render(self):
        return {LAST_WORD!r}

    def on_mount(self):
        self.screen.render = self.render

Empty().run()
"""


def first_frame(command: list[str], home: str) -> float:
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    environment = os.environ | {"SKIRMISH_HOME": home, "TERM": "xterm-256color"}
    drawn, start = b"", time.perf_counter()
    app = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment)
    try:
        while LAST_WORD.encode() not in drawn:
            if not select.select([ours], [], [], PATIENCE)[0]:
                raise TimeoutError(f"{command[0]} drew only {drawn!r}")
            drawn += os.read(ours, 1 << 16)
        return time.perf_counter() - start
    finally:
        app.kill()
        app.wait()
        os.close(ours)
        os.close(theirs)


def main() -> int:
    compileall.compile_dir(Path(skirmish.__file__).parent, quiet=1)
    commands = [sys.executable, "-c", EMPTY_APP], [str(Path(sys.executable).with_name("skirmish"))]
    with tempfile.TemporaryDirectory() as home:
        passes = [[first_frame(command, home) for command in commands] for _ in range(PASSES + 1)]
    del passes[0]  # it fills the caches
    empty, game = map(median, zip(*passes, strict=True))
    ratio = median(game / empty for empty, game in passes)
    print(f"empty app {empty:.2f} s   skirmish {game:.2f} s   median ratio {ratio:.2f}")
    return int(ratio > TARGET)


if __name__ == "__main__":
    sys.exit(main())
