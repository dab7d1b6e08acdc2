"""Looks for answers or files that are slow to read, or that crash their parser. Needs the "fuzz" extra.

    python -m scripts.fuzz_parsers answers -max_total_time=60

Prints each case that is the slowest so far, in the form of tests/notation/slow_inputs.json. The options
after the first word are libFuzzer's.
"""

import gc
import json
import sys
from importlib import import_module
from typing import Any

# Two bytes of the fuzzer's would seldom spell a word, so most bytes stand for a whole piece of notation.
PIECES = [
    *"0123489 +-*/()[]{}=,.;:!?#|\\\"'<>&_x\t\n\r",
    *"、→（）×½①‼ﷺ○…十一加再Тж\u0305\u200b\udcd2\udcff",
    *("24", "13", "3 3 8 8", "3388", "1) ", "1:", "(1)", "1/3", "1,2", "=24", "**", "  ", "___", "a", "b"),
    *(" then ", " minus ", " take ", " times ", "Answer", "no solution", "step 1", "分之", "&#", "<a>"),
    *(r"\frac", r"\text{", r"\begin{a}", "hand", "answer", "id", "card1", '{"', '":', "[[", '"cards"'),
]
BREAK = 255


def main() -> None:
    atheris: Any = import_module("atheris")
    with atheris.instrument_imports(include=["twentyfour"]):
        import_module("twentyfour.notation.referee")
        import_module("twentyfour.notation.hand_lists")
        import_module("twentyfour.notation.names.guess")
    from benchmarks.parsers import time_answer, time_file
    from tests.notation.slow_inputs import Case, known_cases

    parser = sys.argv.pop(1)
    slowest = 0.0

    def cost(case: Case) -> float:
        if parser == "answers":
            return time_answer(case.answer())
        # A line's length decides which of the reader's bounds it meets.
        return max(time_file(case.file(size)) for size in (490, 1990, 9990))

    def try_one(data: bytes) -> None:
        nonlocal slowest
        parts = data.replace(b"\xfe", b"\xff").replace(b"\xfd", b"\xff").split(bytes([BREAK]))[:5]
        case = Case(*("".join(PIECES[byte % len(PIECES)] for byte in part) for part in parts))
        seconds = cost(case)
        if seconds > slowest and (seconds := min(seconds, cost(case), cost(case))) > slowest:
            slowest = seconds
            print(f"{seconds * 1000:.1f} ms {json.dumps(case)}", flush=True)

    for case in known_cases(parser)[:3]:
        cost(case)
    gc.freeze()
    atheris.Setup([sys.argv[0], "-max_len=32", "-len_control=0", *sys.argv[1:]], try_one)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
