"""twentyfour worksheet: hands to print, with their answer key."""

import json
from pathlib import Path
from random import SystemRandom
from typing import Any

import click

from twentyfour.arithmetic.difficulty import difficulty
from twentyfour.arithmetic.puzzle import HAND_SIZES, STANDARD_PUZZLE, Puzzle
from twentyfour.cli.console import complain, language, tr
from twentyfour.cli.rows import name_title
from twentyfour.hands.choice import MOST_HANDS, Hand, HandChoice, puzzle_to_deal, values
from twentyfour.hands.own_list import read_own_list
from twentyfour.locales import InputError, say
from twentyfour.teaching.worksheet import as_document, as_text, make_worksheet

_RANK = click.IntRange(1, 13)
_SIZE = click.IntRange(min(HAND_SIZES), max(HAND_SIZES))
_DIFFICULTY = click.FloatRange(0, 1)


@click.command(help="worksheet.help")
@click.option("--count", type=click.IntRange(1, MOST_HANDS), metavar="N", help="worksheet.count_option")
@click.option("--seed", type=int, metavar="N", help="worksheet.seed_option")
@click.option("--target", type=int, default=STANDARD_PUZZLE.target, metavar="N", help="cli.target_option")
@click.option(
    "--operators", default=STANDARD_PUZZLE.operators, metavar="cli.signs_metavar", help="cli.operators_option"
)
@click.option(
    "--cards", type=_SIZE, default=STANDARD_PUZZLE.cards, metavar="N", help="worksheet.cards_option"
)
@click.option("--lowest", type=_RANK, metavar="N", help="worksheet.lowest_option")
@click.option("--highest", type=_RANK, metavar="N", help="worksheet.highest_option")
@click.option("--courts-ten", is_flag=True, help="worksheet.courts_ten_option")
@click.option("--easiest", type=_DIFFICULTY, metavar="X", help="worksheet.easiest_option")
@click.option("--hardest", type=_DIFFICULTY, metavar="X", help="worksheet.hardest_option")
@click.option("--whole-numbers", is_flag=True, default=None, help="worksheet.whole_numbers_option")
@click.option("--unsolvable", is_flag=True, default=None, help="worksheet.unsolvable_option")
@click.option("--file", "path", metavar="FILE", help="worksheet.file_option")
@click.option("--html", type=click.Path(path_type=Path), metavar="FILE", help="worksheet.html_option")
@click.option("--json", "as_json", is_flag=True, help="cli.json_option")
def command(courts_ten: bool, path: str | None, html: Path | None, as_json: bool, **options: Any) -> None:
    puzzle = puzzle_to_deal(Puzzle(*map(options.pop, Puzzle._fields)))
    given = {name: option for name, option in options.items() if option is not None}
    if path is None:
        solvable_only = not given.pop("unsolvable", False)
        given.setdefault("highest", 13 if courts_ten or given.get("lowest", 1) > 10 else 10)
        choice = HandChoice(courts_ten=courts_ten, solvable_only=solvable_only, puzzle=puzzle, **given)
    elif given:
        raise click.UsageError(tr("worksheet.file_alone", option=f"--{next(iter(given)).replace('_', '-')}"))
    else:
        choice = HandChoice(courts_ten=courts_ten, own=_own_hands(path, courts_ten, puzzle), puzzle=puzzle)

    sheet = make_worksheet(choice, SystemRandom())
    if html:
        _save(html, as_document(sheet, language()))
    if as_json:
        for task in sheet.tasks:
            cards = values(task.hand, courts_ten)
            record = {"cards": cards, "solutions": task.answers[:1], "difficulty": difficulty(cards, puzzle)}
            print(json.dumps(record))
    else:
        print(tr("worksheet.saved", path=html) if html else as_text(sheet, language()))


def _own_hands(path: str, courts_ten: bool, puzzle: Puzzle) -> tuple[Hand, ...]:
    with click.open_file(path, "rb") as file:
        own = read_own_list(file, courts_ten, puzzle)
    for title in own.titles:
        name_title(title.line, title.text)
    for row in own.left_out:
        complain(tr("worksheet.left_out", line=row.line, why=say(language(), row.why)))
    if not own.hands:
        raise InputError("worksheet.list_empty")
    return tuple(own.hands)


def _save(path: Path, document: str) -> None:
    # A slip such as `--file list.csv --html list.csv` must not cost the teacher a list.
    if path.is_file() and path.suffix.lower() not in (".html", ".htm"):
        raise InputError("worksheet.not_overwritten", path=str(path))
    path.write_text(document, encoding="utf-8")
