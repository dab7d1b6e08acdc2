"""twentyfour check: judges an answer, or a file of them."""

import json
import sys

import click

from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, puzzle_of
from twentyfour.cli.console import language, printable, tr
from twentyfour.cli.rows import MINUS_ALLOWED, Record, print_rows, refuse_unknown_options, rest_the_collector
from twentyfour.notation.hands import read_hand
from twentyfour.notation.referee import Verdict, judge


@click.command(help="cli.check_help", context_settings=MINUS_ALLOWED)
@click.argument("arguments", nargs=-1, metavar="cli.check_metavar")
@click.option("--file", "path", metavar="FILE", help="cli.check_file_option")
@click.option("--target", type=int, default=STANDARD_PUZZLE.target, metavar="N", help="cli.target_option")
@click.option(
    "--operators", default=STANDARD_PUZZLE.operators, metavar="cli.signs_metavar", help="cli.operators_option"
)
@click.option("--json", "as_json", is_flag=True, help="cli.json_option")
def command(arguments: tuple[str, ...], path: str | None, target: int, operators: str, as_json: bool) -> None:
    refuse_unknown_options(arguments)
    rest_the_collector()
    puzzle = puzzle_of(target, operators)
    if path is not None and not arguments:
        print_rows(
            path,
            lambda cards, answer, own: _record(judge(cards, answer, own)),
            puzzle,
            bad_record=_bad_record,
            with_answers=True,
        )
        return
    if path is not None or len(arguments) != 2:
        raise click.UsageError(tr("cli.check_needs"))
    hand, answer = arguments
    verdict = judge(read_hand(hand, target), answer, puzzle)
    if as_json:
        print(json.dumps(_record(verdict)))
    else:
        print(printable(verdict.message_in(language())))
        if verdict.position is not None and answer.strip():
            print(f"  {printable(answer)}\n  {' ' * _width(printable(answer[: verdict.position]))}^")
    sys.exit(0 if verdict else 1)


def _record(verdict: Verdict) -> Record:
    record = {"correct": verdict.correct, "reason": verdict.reason, "message": verdict.message_in(language())}
    return record if verdict.position is None else {**record, "position": verdict.position}


def _bad_record(message: str) -> Record:
    return {"correct": False, "reason": "unreadable", "message": message}


def _width(text: str) -> int:
    from rich.cells import cell_len

    return cell_len(text)
