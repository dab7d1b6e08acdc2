"""The slowest known answers and files, against ordinary ones of the same size.

Times are CPU time, the best of a few runs. The status is 1 if the referee could hold a server for too long,
or if a parser's time grows faster than its input. scripts/fuzz_parsers.py finds more cases.
"""

import gc
import sys
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from itertools import combinations_with_replacement, cycle, islice
from time import thread_time
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from tests.notation.slow_inputs import LARGEST_UPLOAD, Case, known_cases
from twentyfour.hands.own_list import read_own_list
from twentyfour.locales import InputError
from twentyfour.notation.names.grid import read_grids
from twentyfour.notation.names.guess import guess
from twentyfour.notation.referee import LONGEST_ANSWER, judge

LONGEST_HOLD = 0.05
HANDS = list(combinations_with_replacement(range(1, 14), 4))


def time_answer(text: str) -> float:
    start = thread_time()
    judge([1, 2, 3, 4], text)
    return thread_time() - start


def time_file(content: bytes) -> float:
    """Both readers' time. Each stops at its limit on rows, as it does for an upload."""
    start = thread_time()
    with suppress(InputError):
        read_own_list(BytesIO(content), courts_ten=False)
    with suppress(InputError):
        list(map(guess, read_grids(BytesIO(content))))
    return thread_time() - start


def workbooks() -> Iterator[tuple[str, bytes]]:
    book = Workbook()
    for hand in HANDS:
        book.worksheets[0].append([*hand, "a note"])
    book.save(saved := BytesIO())
    yield "every hand", saved.getvalue()
    # openpyxl writes no table of strings, as Excel does.
    listed = f'<Override PartName="/strings.xml" ContentType="{SHARED_STRINGS}"/>'.encode()
    table = f'<sst xmlns="{SHEET_MAIN_NS}">{"<si><t>a</t></si>" * 200_000}</sst>'
    for name, mark, more in (
        ("shared strings", b"</Types>", listed),
        ("styles", b"</cellXfs>", b'<xf numFmtId="14"/>' * 19_000),
        ("one long row", b"</sheetData>", b"<row>" + b"<c/>" * 200_000 + b"</row>"),
        ("sheets", b"</sheets>", b'<sheet name="a" sheetId="1" r:id="rId1"/>' * 30),
    ):
        with ZipFile(saved) as old, ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as new:
            for part in old.namelist():
                new.writestr(part, old.read(part).replace(mark, more + mark))
            if more is listed:
                new.writestr("strings.xml", table)
        yield name, packed.getvalue()


def _answers() -> bool:
    def best(text: str) -> float:
        return min(time_answer(text) for _ in range(7))

    ordinary = best(Case("", "1+2=3, 3+3=6, 6×4=24; ").answer())
    times = [(best(case.answer()), case) for case in known_cases("answers")]
    worst, case = max(times)
    growth = worst / best(case.answer(LONGEST_ANSWER // 2))
    print(f"answers of {LONGEST_ANSWER} characters: ordinary steps {ordinary * 1000:.1f} ms")
    print(f"  worst of {len(times)}: {worst * 1000:.1f} ms, {worst / ordinary:.1f} times as long")
    print(f"  and {growth:.1f} times as long as at half the size: {case}")
    return worst < LONGEST_HOLD and growth < 3


def _files() -> bool:
    def best(content: bytes) -> float:
        return min(time_file(content), time_file(content))

    rows = (f"Pupil,{a} {b} {c} {d},hard\n" for a, b, c, d in cycle(HANDS))
    ordinary = best("".join(islice(rows, 10_000)).encode()[:LARGEST_UPLOAD])
    times = [(best(case.file()), case) for case in known_cases("files")]
    worst, case = max(times)
    growth = worst / best(case.file(LARGEST_UPLOAD // 2))
    print(f"files of {LARGEST_UPLOAD // 1024} KB: an ordinary CSV {ordinary:.2f} s")
    print(f"  worst of {len(times)}: {worst:.2f} s, {worst / ordinary:.1f} times as long")
    print(f"  and {growth:.1f} times as long as at half the size: {case}")
    for name, content in workbooks():
        print(f"workbook, {name}: {best(content):.2f} s")
    return growth < 3


def main() -> int:
    # A collection of the benchmark's own objects would be charged to whichever case it fell in.
    gc.freeze()
    return 0 if all([_answers(), _files()]) else 1


if __name__ == "__main__":
    sys.exit(main())
