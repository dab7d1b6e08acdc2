"""twentyfour solve: answers or hints for a hand, or a file of them."""

import json
import re
import sys
from typing import NamedTuple

import click

from twentyfour.arithmetic.difficulty import difficulty
from twentyfour.arithmetic.expression import Expr, Step, steps, write
from twentyfour.arithmetic.puzzle import HAND_SIZES, STANDARD_PUZZLE, Puzzle, puzzle_of
from twentyfour.arithmetic.solver import answers, first_answer, validate
from twentyfour.cli.console import language, tr
from twentyfour.cli.rows import MINUS_ALLOWED, Record, print_rows, refuse_unknown_options, rest_the_collector
from twentyfour.locales import InputError, say, school_signs
from twentyfour.notation.hands import read_hand


class _Request(NamedTuple):
    puzzle: Puzzle
    every: bool
    in_steps: bool
    hint: int | None


@click.command(help="cli.solve_help", context_settings=MINUS_ALLOWED)
@click.argument("hand", nargs=-1, metavar="cli.cards_metavar")
@click.option("--file", "path", metavar="FILE", help="cli.solve_file_option")
@click.option("--all", "every", is_flag=True, help="cli.all_option")
@click.option("--target", type=int, default=STANDARD_PUZZLE.target, metavar="N", help="cli.target_option")
@click.option(
    "--operators", default=STANDARD_PUZZLE.operators, metavar="cli.signs_metavar", help="cli.operators_option"
)
@click.option("--steps", "in_steps", is_flag=True, help="cli.steps_option")
@click.option("--hint", type=click.IntRange(1, 4), metavar="N", help="cli.hint_option")
@click.option("--json", "as_json", is_flag=True, help="cli.json_option")
def command(
    hand: tuple[str, ...],
    path: str | None,
    every: bool,
    target: int,
    operators: str,
    in_steps: bool,
    hint: int | None,
    as_json: bool,
) -> None:
    refuse_unknown_options(hand)
    rest_the_collector()
    if bool(hand) == (path is not None):
        raise click.UsageError(tr("cli.solve_needs"))
    if hint and (every or in_steps):
        raise click.UsageError(tr("cli.hint_alone"))
    request = _Request(puzzle_of(target, operators), every, in_steps, hint)
    if path is not None:
        print_rows(path, lambda cards, _, own: _solved(cards, request._replace(puzzle=own)), request.puzzle)
        return
    cards = read_hand(" ".join(hand), target)
    found = _found(cards, request)
    if as_json:
        print(json.dumps(_record(cards, found, request)))
    elif hint:
        print(*_hints(cards, request), sep="\n")
    elif not found:
        print(tr("common.no_solution"))
    else:
        print(*(_told(answer, request) for answer in found), sep="\n\n" if in_steps else "\n")
    if not found and (meant := _run_together(cards)):
        print(tr("cli.one_number", number=cards[0], cards=meant), file=sys.stderr if as_json else sys.stdout)
    sys.exit(0 if found else 1)


def _run_together(cards: list[int]) -> str:
    """The hand that a lone number such as 3388 was probably meant to be, or nothing."""
    meant = re.findall("10|.", str(cards[0]))
    return " ".join(meant) if len(cards) == 1 and len(meant) in HAND_SIZES else ""


def _found(cards: list[int], request: _Request) -> tuple[Expr, ...]:
    validate(cards)
    if request.hint and len(cards) not in HAND_SIZES:
        raise InputError("cli.hint_cards")
    if request.every:
        return answers(cards, request.puzzle)
    answer = first_answer(cards, request.puzzle)
    return () if answer is None else (answer,)


def _solved(cards: list[int], request: _Request) -> Record:
    return _record(cards, _found(cards, request), request)


def _record(cards: list[int], found: tuple[Expr, ...], request: _Request) -> Record:
    # Only the fitted scale: the points that rate other puzzles are not comparable with it.
    rating = difficulty(cards) if request.puzzle == STANDARD_PUZZLE else None
    if request.hint:
        return {"cards": cards, "hints": _hints(cards, request), "difficulty": rating}
    record: Record = {"cards": cards, "solutions": list(map(write, found)), "difficulty": rating}
    if request.in_steps:
        record["steps"] = [[_written(step, "") for step in steps(answer)] for answer in found]
    return record


def _hints(cards: list[int], request: _Request) -> list[str]:
    from twentyfour.arithmetic.hints import hints

    return [say(language(), hint) for hint in hints(cards, (), request.puzzle)[: request.hint]]


def _told(answer: Expr, request: _Request) -> str:
    lines = [f"{school_signs(language(), write(answer))} = {request.puzzle.target}"]
    if request.in_steps:
        lines += [f"  {_written(step, language())}" for step in steps(answer)]
    return "\n".join(lines)


def _written(step: Step, lang: str) -> str:
    """A step as text: in a language's school signs, or with no language in ASCII."""
    left, right = (number if number.isdigit() else f"({number})" for number in (step.left, step.right))
    return f"{left} {school_signs(lang, step.op) if lang else step.op} {right} = {step.result}"
