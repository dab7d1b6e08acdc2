"""The solver's speed, against `game24` 1.0.1 (the "bench" extra) and against a bare Python start.

Times are CPU time. Every run of ours is a new process, so caches are cold, and the median run counts.
The status is 1 if a target is missed.
"""

import argparse
import resource
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from itertools import combinations_with_replacement
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from time import process_time

from twentyfour.arithmetic.solver import solve

HANDS = list(combinations_with_replacement(range(1, 14), 4))
TURNS = 9
COMMAND = str(Path(sysconfig.get_path("scripts")) / "twentyfour")


def solve_all(hands: Sequence[Sequence[int]], target: int) -> tuple[float, float, int]:
    """CPU seconds, the process's peak megabytes, and the number of answers."""
    start = process_time()
    count = sum(len(solve(hand, target)) for hand in hands)
    seconds = process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return seconds, peak / (2**20 if sys.platform == "darwin" else 2**10), count


def cold(hands: Sequence[Sequence[int]], target: int, runs: int) -> tuple[float, float, int]:
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        return sorted(fresh.map(solve_all, [hands] * runs, [target] * runs))[runs // 2]


def peer_seconds(hands: Sequence[Sequence[int]]) -> float:
    peer: Callable[[list[int]], list[object]] = import_module("game24.calc").solve
    start = process_time()
    for hand in hands:
        [str(answer) for answer in peer(list(hand))]
    return process_time() - start


def process_seconds(*command: str, lines: int) -> float:
    """The CPU time of a whole process."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(command, check=True, capture_output=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if len(output.splitlines()) != lines:
        sys.exit(f"{command} did not print {lines} lines")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def whole_file_seconds() -> float:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "hands.txt"
        file.write_text("".join(f"{' '.join(map(str, hand))}\n" for hand in HANDS), encoding="utf-8")
        call = (COMMAND, "solve", "--file", str(file), "--all", "--json")
        return process_seconds(*call, lines=len(HANDS))


def every_hand_seconds(sample: int) -> tuple[float, float, float]:
    """game24's, the library's and the command's. Ours run between shares of its work, as machines drift."""
    hands = HANDS[::sample]
    peer, library, command = 0.0, [], []
    for turn in range(TURNS):
        peer += peer_seconds(hands[turn::TURNS])
        library.append(cold(HANDS, 24, runs=1)[0])
        command.append(whole_file_seconds())
    return peer * len(HANDS) / len(hands), median(library), median(command)


def start_up_seconds() -> tuple[float, float]:
    """Ours and bare Python's, run in turn so that a busy spell slows both."""
    ours, bare = [], []
    for _ in range(21):
        ours.append(process_seconds(COMMAND, "solve", "3", "3", "8", "8", lines=1))
        bare.append(process_seconds(sys.executable, "-c", "pass", lines=0))
    return median(ours), median(bare)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=1, metavar="N", help="time game24 on every Nth hand")
    sample = parser.parse_args().sample
    if sample < 1:
        parser.error("--sample must be at least 1")
    missed = []

    def report(figure: str, target: str, met: bool) -> None:
        print(f"{figure} (target: {target}{'' if met else ', MISSED'})", flush=True)
        missed.append(not met)

    peer, library, command = every_hand_seconds(sample)
    print(f"game24, {len(HANDS)} hands: {peer:.1f} s{f', from one hand in {sample}' if sample > 1 else ''}")
    report(f"All distinct answers: {library:.3f} s, {peer / library:.0f}x", "100x", peer >= 100 * library)
    report(f"solve --file --all --json: {command:.3f} s, {peer / command:.0f}x", "70x", peer >= 70 * command)

    seconds, peak, count = cold([(2, 3, 5, 7, 11, 13)], 99_991, runs=5)
    met = count == 0 and seconds <= 0.3 and peak <= 100
    report(f"2 3 5 7 11 13 cannot make 99991: {seconds:.3f} s, {peak:.0f} MB", "0.3 s, 100 MB", met)

    ours, bare = start_up_seconds()
    report(f"solve 3 3 8 8: {ours * 1000:.0f} ms, {ours / bare:.1f}x python -c pass", "8x", ours <= 8 * bare)

    # Zero times anything is zero, which makes the second a worst case.
    for hand, target in (((1, 2, 3, 4, 5, 6), 24), ((0, 1, 2, 3, 4, 5), 0)):
        seconds, peak, count = cold([hand], target, runs=1)
        print(f"All {count} answers for {hand}, target {target}: {seconds:.2f} s, {peak:.0f} MB")
    sys.exit(any(missed))


if __name__ == "__main__":
    main()
