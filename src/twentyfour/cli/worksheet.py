"""twentyfour worksheet"""

import json
from pathlib import Path
from random import SystemRandom
from typing import Any

import click

from twentyfour.arithmetic.difficulty import difficulty
from twentyfour.arithmetic.solver import solve
from twentyfour.cli.console import complain, language, tr
from twentyfour.locales import InputError, say
from twentyfour.practice.choice import MOST_HANDS, Hand, HandChoice, values
from twentyfour.practice.own_list import read_own_list
from twentyfour.practice.worksheet import as_document, as_text, make_worksheet

_RANK = click.IntRange(1, 13)
_DIFFICULTY = click.FloatRange(0, 1)


@click.command(help="worksheet.help")
@click.option("--count", type=click.IntRange(1, MOST_HANDS), metavar="N", help="worksheet.count_option")
@click.option("--seed", type=int, metavar="N", help="worksheet.seed_option")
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
    given = {name: option for name, option in options.items() if option is not None}
    if path is None:
        solvable_only = not given.pop("unsolvable", False)
        given.setdefault("highest", 13 if courts_ten or given.get("lowest", 1) > 10 else 10)
        choice = HandChoice(courts_ten=courts_ten, solvable_only=solvable_only, **given)
    elif given:
        raise click.UsageError(tr("worksheet.file_alone", option=f"--{next(iter(given)).replace('_', '-')}"))
    else:
        choice = HandChoice(courts_ten=courts_ten, own=_own_hands(path, courts_ten))

    sheet = make_worksheet(choice, SystemRandom())
    if html:
        _save(html, as_document(sheet, language()))
    if as_json:
        for hand in sheet.hands:
            cards = values(hand, courts_ten)
            record = {"cards": cards, "solutions": solve(cards)[:1], "difficulty": difficulty(cards)}
            print(json.dumps(record))
    else:
        print(tr("worksheet.saved", path=html) if html else as_text(sheet, language()))


def _own_hands(path: str, courts_ten: bool) -> tuple[Hand, ...]:
    with click.open_file(path, "rb") as file:
        own = read_own_list(file, courts_ten)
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
