"""The server in a process of its own, which notes its collections. It runs an earlier release too."""

import gc
import os
import re
import runpy
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

# It ends by itself, should the benchmark die.
LIFE_SECONDS = 400


@dataclass
class Watched:
    url: str
    process: psutil.Process
    notes: Path

    def cpu(self) -> float:
        return float(sum(self.process.cpu_times()[:2]))

    def megabytes(self) -> float:
        return float(self.process.memory_info().rss / 1e6)

    def longest_collection(self) -> float:
        """In seconds of CPU, since it began to serve."""
        return max(map(float, self.notes.read_text().split()), default=0)


@contextmanager
def watched(source: str = "") -> Iterator[Watched]:
    """`source` is the folder of another release. The store is on this folder's disk, and not in memory."""
    with tempfile.TemporaryDirectory(dir=".") as folder:
        notes, env = Path(folder, "collections"), os.environ | ({"PYTHONPATH": source} if source else {})
        command = [sys.executable, "-m", __name__, notes, "--no-browser", "--port", "0", "--data", folder]
        with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, text=True, env=env) as process:
            try:
                assert process.stdout
                [url] = re.findall(r"http://[\d.:]+", process.stdout.readline())
                notes.write_text("")
                yield Watched(url, psutil.Process(process.pid), notes)
            finally:
                process.kill()


def main() -> None:
    notes, began = Path(sys.argv.pop(1)).open("a", buffering=1), 0.0  # noqa: SIM115

    def note(phase: str, _info: object) -> None:
        nonlocal began
        if phase == "stop":
            print(time.thread_time() - began, file=notes)
        began = time.thread_time()

    gc.callbacks.append(note)
    signal.alarm(LIFE_SECONDS)
    runpy.run_module("twentyfour", run_name="__main__")


if __name__ == "__main__":
    main()
