"""A small guess at where a grid's pupils are. Where it is not safe, it says so, and the teacher chooses."""

import re
from itertools import pairwise
from typing import NamedTuple

from twentyfour.notation.names.grid import HAN, Grid, name_of, names_in
from twentyfour.notation.names.headings import PUPIL, find_header, kind_of, name_columns, squeezed

# Any of these may be a surname, so one makes a title only with a number, or among its like.
_TITLE_WORD = re.compile(
    r"(?i)class|grade|year|form|group|list|of|roster|register|school|teacher|term|total|average|date|points"
    r"|possible|test|pupils|students?|клас[уи]?|група|список|учнів|школа|ліцей|гімназія|[ув]сього|разом"
)
_TITLE = re.compile(
    r"[:：]|^#|^\W*\d{1,2}\W?[^\W\d]\W*$|( \S+){6}"
    r"|[\d一二三四五六七八九十)）][班组排列]|班级|班主任|年级|名单|名册|座位|讲台|..[小中]学|学校|老师|合计"
)
_PUPIL_ROLE = re.compile(r"(?i)student|pupil|learner|attendee|учень|учениця|学生")
_ADULT_ROLE = re.compile(
    r"(?i)teacher|instructor|tutor|coach|admin|staff|aide|assistant|^ta$|proctor|principal|organi[sz]er"
    r"|observer|parent|guardian|relative|читель|керівник|батьк|мат[иі]|教师|老师|班主任|家长|管理员"
)
_NO_NAME = re.compile(r"(?i)[mfчжх男女]|(?:fe)?male|boy|girl|yes|no|true|false|так|ні|.*[\d@].*|")
_ODD = re.compile(r"[\d,;:()<>/=?_、，；\ufffd]|( \S+){4}")

Rows = list[list[str]]


class Guess(NamedTuple):
    """Where a grid's names most likely are. Rows and columns count from 0."""

    header: int | None
    columns: list[int]
    rows: list[int]
    apart: bool
    unsure: bool


def guess(grid: Grid) -> Guess:
    rows = [row.cells for row in grid.rows]
    header = find_header(rows)
    body, odd_top = _without_a_header(rows) if header is None else _under(header, rows)
    headings = [""] * len(rows[0]) if header is None else rows[header]
    role = _role_column(headings, [rows[at] for at in body])
    columns, apart, in_doubt = _columns(headings, [rows[at] for at in body], role)
    doubts, ticked, found = [odd_top, in_doubt, grid.cut_at], [], []
    for at in body:
        row, names = rows[at], names_in(rows[at], columns, apart)
        if role is not None and _ADULT_ROLE.search(row[role]):
            continue
        lacks_a_part = not apart and not all(row[column] for column in columns)
        # A gradebook's "Date" or "Points" has no first name beside it.
        if all(map(is_title, names)) or (lacks_a_part and _TITLE_WORD.fullmatch(names[0])):
            doubts.append(bool(names) or "@" in "".join(row))
            continue
        ticked.append(at)
        found += names
        doubts.append(lacks_a_part or (role is not None and not _PUPIL_ROLE.search(row[role])))
    doubts += [not found, len(set(found)) < len(found), _has_an_odd_one([rows[at] for at in ticked], found)]
    doubts.append(header is None and any(map(_TITLE_WORD.fullmatch, " ".join(found[:1]).split())))
    # After a gap, another table may have begun.
    gaps = {grid.rows[below].line - grid.rows[at].line for at, below in pairwise(body)}
    doubts.append(header is not None and len(gaps) > 1)
    return Guess(header, columns, ticked, apart, any(doubts))


def is_title(text: str) -> bool:
    known = [bool(_TITLE_WORD.fullmatch(word)) for word in re.findall(r"[^\W\d]+", text)]
    is_worded = any(known) and (re.search(r"\d", text) or (all(known) and len(known) > 1))
    return bool((is_worded and not re.fullmatch(rf"(?i)(?:{PUPIL}) \d+", text)) or _TITLE.search(text))


def _filled(rows: Rows) -> list[int]:
    return [sum(map(bool, row)) for row in rows]


def _under(header: int, rows: Rows) -> tuple[list[int], bool]:
    """The rows of a header's table, and whether leaving out the others is in doubt."""
    filled = _filled(rows)
    above = any(filled[at] >= filled[header] and not is_title(" ".join(rows[at])) for at in range(header))
    named = next(column for column, cell in enumerate(rows[header]) if kind_of(cell))
    again = [at for at in range(header + 1, len(rows)) if rows[at][named] == rows[header][named]]
    # The same header again is a new page, and another one starts another table. Either may have a title.
    end = next((at for at in again if rows[at] != rows[header]), len(rows))
    titles = {at - 1 for at in again if filled[at - 1] == 1 < filled[header] - 1}
    return sorted(set(range(header + 1, end)) - {*again, *titles}), above or bool(again)


def _without_a_header(rows: Rows) -> tuple[list[int], bool]:
    """The rows of names, and whether in doubt. A lone cell on top, or words over numbers, is no name."""
    filled = _filled(rows)
    start = next((at for at in (1, 2) if max(filled[:at]) == 1 < min([*filled[at:], 0][:2])), 0)
    for first, *below in zip(*rows[start:], strict=True):
        if below and re.fullmatch(r"[^\d@]+", first) and all(re.search(r"[\d@]", cell) for cell in below):
            return list(range(start + 1, len(rows))), True
    return list(range(start, len(rows))), start > 0


def _role_column(headings: list[str], rows: Rows) -> int | None:
    for at, heading in enumerate(headings):
        is_named = re.fullmatch(r"(?:user)?roles?\d?|usertype|роль|角色|身份", squeezed(heading))
        has_roles = len(headings) > 1 and any(_PUPIL_ROLE.fullmatch(row[at]) for row in rows)
        if is_named or (has_roles and not kind_of(heading)):
            return at
    return None


def _columns(headings: list[str], rows: Rows, role: int | None) -> tuple[list[int], bool, bool]:
    """The columns of names, whether each cell is a pupil, and whether that is in doubt."""
    usable = [at for at in range(len(headings)) if at != role and _holds_names([row[at] for row in rows])]
    if sum(map(bool, headings)) > 1:
        columns, in_doubt = name_columns(headings, usable)
        if columns and all(re.fullmatch(f"[{HAN}]*", row[columns[0]]) for row in rows):
            columns.sort(key=lambda at: kind_of(headings[at]) != "family")
        apart = len(columns) > 1 and headings[columns[0]] == headings[columns[1]]
        named = [at for at, heading in enumerate(headings) if kind_of(heading)]
        return columns or named[:1], apart, in_doubt or not columns
    if len(usable) <= 1:
        return usable or [0], False, not usable
    whole = [at for at in usable if all(re.search(f" |^[{HAN}]{{2,4}}$|^$", row[at]) for row in rows)]
    if whole == usable or (len(usable) > 2 and len(rows) <= 2):
        return usable, True, len(rows) > 1 or (whole != usable and len(usable) == 3)
    return (usable[:1] if usable[0] in whole else usable[:2]), False, True


def _holds_names(cells: list[str]) -> bool:
    names = [name_of(cell, in_a_table=True) for cell in cells if cell]
    return 2 * sum(not _NO_NAME.fullmatch(name) for name in names) >= len(names) > 0


def _has_an_odd_one(rows: Rows, names: list[str]) -> bool:
    """Whether one is unlike the rest, as a title, a total or a heading in unknown words is."""
    if any(_ODD.search(name) or _TITLE_WORD.fullmatch(name) for name in names):
        return True
    if len(rows) < 3:
        return False
    filled, words = _filled(rows), [len(re.findall(rf"[{HAN}]|\S+", name)) for name in names]
    is_thin = filled[0] + 1 < min(filled[1:]) or filled[-1] + 1 < min(filled[:-1])
    return is_thin or (1 in (words[0], words[-1]) and 2 * words.count(1) < len(words))
