"""What solve and check share: a JSON line for each row of a file, and arguments that start with a minus."""

import atexit
import gc
import json
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import IO, Any

import click

from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.cli.console import language, printable, tr
from twentyfour.locales import InputError, Phrase, say

Record = dict[str, Any]

# "-3+10+1" is an answer, so click must pass on what it takes for an unknown option.
MINUS_ALLOWED = {"ignore_unknown_options": True}


def refuse_unknown_options(arguments: Sequence[str]) -> None:
    ctx = click.get_current_context()
    for argument in arguments:
        if re.match(r"--[a-z]|-[a-z]$", argument):
            known = [name for param in ctx.command.get_params(ctx) for name in param.opts if "--" in name]
            raise click.NoSuchOption(argument.partition("=")[0], possibilities=known, ctx=ctx)


def rest_the_collector() -> None:
    """Collect garbage rarely. The solver's caches hold no cycles, and walking them is slow.

    It costs a quarter of a file's time, and more at exit.
    """
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)


def print_rows(
    path: str,
    record: Callable[[list[int], str, Puzzle], Record],
    puzzle: Puzzle = STANDARD_PUZZLE,
    *,
    bad_record: Callable[[str], Record] = lambda _: {},
    with_answers: bool = False,
) -> None:
    """Print a JSON line for each row: `record` of its cards, answer and puzzle, or else `bad_record`."""
    from twentyfour.notation.hand_lists import TitleLine, read_rows

    def bad(line: int, problem: Phrase) -> Record:
        error = tr("cli.bad_row", line=line, problem=say(language(), problem))
        return {**bad_record(error), "error": error}

    opened = nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb")  # noqa: PTH123, SIM115
    with opened as stream, _printer(stream) as show:
        has_numbers = has_a_hand = has_unused = False
        why_none = "files.no_hands"
        for row in read_rows(stream, puzzle, with_answers=with_answers):
            if isinstance(row, TitleLine):
                name_title(row.line, row.text)
                continue
            line, cards, answer, problem, written, target, unused = row
            if unused and not has_unused:
                has_unused = True
                print(printable(tr("files.unused_number", line=line, number=unused)), file=sys.stderr)
            own = puzzle if target is None else puzzle._replace(target=target)
            has_numbers = has_numbers or any(map(str.isdigit, written))
            has_a_hand = has_a_hand or problem is None or problem.key == "files.no_answer"
            why_none = problem.key if problem and problem.key == "files.bad_json" else why_none
            try:
                result = bad(line, problem) if problem else record(cards, answer, own)
            except InputError as error:
                result = bad(line, error.phrase)
            if own != puzzle:
                result["target"] = target
            result["line"] = line
            show(json.dumps(result), line)
    if not (has_a_hand or has_numbers):
        raise InputError(why_none)
    # Mistyped hands have their lines, and leave the status 0.
    if not has_a_hand:
        print(printable(tr(why_none)), file=sys.stderr)


def name_title(line: int, text: str) -> None:
    print(printable(tr("files.title", line=line, text=text)), file=sys.stderr)


@contextmanager
def _printer(stream: IO[bytes]) -> Iterator[Callable[[str, int], object]]:
    """Prints a line, and on a terminal moves the progress bar to its row."""
    # Whoever feeds a pipe may be waiting for each reply.
    piped = not stream.seekable()
    if not sys.stderr.isatty() or stream.isatty():
        # One write a line, where an unbuffered stream would take two.
        yield (
            lambda line, _: print(f"{line}\n", end="", flush=True) if piped else sys.stdout.write(f"{line}\n")
        )
        return

    from rich.console import Console
    from rich.progress import Progress

    size = None
    if not piped:
        start, size = stream.tell(), sum(1 for _ in stream)
        stream.seek(start)
    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        task = progress.add_task(tr("cli.progress"), total=size)
        shares_the_screen = sys.stdout.isatty()

        def show(line: str, number: int) -> None:
            if shares_the_screen:
                progress.console.out(line, highlight=False)
            else:
                print(line, flush=piped)
            if size:
                progress.update(task, completed=number)

        yield show
