"""Kills the real server a thousand times: python -m benchmarks.kills [KILLS [SEED]]"""

import asyncio
import multiprocessing
import sys
import tempfile
import time
from pathlib import Path

from tests.kills.killing import run


def main(kills: int = 1000, seed: int = 24) -> None:
    multiprocessing.set_forkserver_preload(["tests.kills.warm"])
    began = time.perf_counter()
    with tempfile.TemporaryDirectory() as folder:
        tally = asyncio.run(run(Path(folder), kills, seed))
    print(f"{kills} kills in {time.perf_counter() - began:.0f} s: nothing lost, and nothing counted twice")
    for what, count in sorted(tally.items()):
        print(f"{count:>9,}  {what}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
