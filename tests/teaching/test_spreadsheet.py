import codecs
import csv
import io

import pytest

from tests.teaching.lesson import lesson, review
from twentyfour.arithmetic.solver import solve
from twentyfour.locales import school_signs
from twentyfour.slices import finish
from twentyfour.teaching.csv_files import as_text
from twentyfour.teaching.spreadsheet import writing_csv

NAMES = ["Оля", "王小明", "=1+1", 'Jo, "Junior"']


def rows(lang, separator):
    file = finish(
        writing_csv(*review(*lesson(), own=(), teacher=True), NAMES, (), lang, semicolons=separator == ";")
    )
    assert file.startswith(codecs.BOM_UTF8)
    return list(csv.reader(io.StringIO(file.decode("utf-8-sig")), delimiter=separator))


def test_the_file_holds_the_grid_the_trouble_and_every_attempt():
    easiest = school_signs("en", solve([2, 3, 6, 9])[0])
    assert rows("en", ",")[:15] == [
        ["Name", "Points", "Right", "1) 2, 3, 6, 9", "2) 3, 3, 8, 8", "3) 1, 1, 1, 1"],
        ["Оля", "48", "2", "right", "wrong", "right"],
        ["王小明", "48", "2", "right after a mistake", "wrong", "right"],
        ["'=1+1", "24", "1", "right", "gave up", "not there"],
        ['Jo, "Junior"', "48", "2", "not there", "right", "right"],
        [],
        ["Hardest hands", "Cards", "Right", "Out of", "Mistakes", "One solution"],
        ["2", "3, 3, 8, 8", "1", "4", "2", "8÷(3−8÷3) = 24"],
        ["1", "2, 3, 6, 9", "3", "3", "1", f"{easiest} = 24"],
        [],
        ["Name", "Hand", "Cards", "Answer", "Seconds", "Verdict"],
        ["Оля", "1", "2, 3, 6, 9", "(9+6−3)×2 = 24", "4", "right"],
        ["王小明", "1", "2, 3, 6, 9", "2+3+6+9", "3", "that makes 20"],
        ["王小明", "1", "2, 3, 6, 9", "9×3−6÷2 = 24", "9", "right"],
        ["'=1+1", "1", "2, 3, 6, 9", "2×(9+6−3) = 24", "20", "right"],
    ]


def test_it_is_written_in_the_teachers_language():
    ukrainian = rows("uk", ";")
    assert ["2", "3, 3, 8, 8", "1", "4", "2", "8:(3−8:3) = 24"] in ukrainian
    assert [
        "王小明",
        "2",
        "3, 3, 8, 8",
        "Немає розв’язку",
        "7",
        "Для цих карт розв’язок усе ж є.",
    ] in ukrainian
    assert rows("zh", ",")[0][:4] == ["姓名", "得分", "答对", "1) 2、3、6、9"]


@pytest.mark.parametrize(
    "written",
    [
        *("=1+1", "-3+10+1", "+1", "@SUM(A1)", " =A1", "＝1+1", "−3", "#N/A"),
        *("8/3", "8:3", "3-8", "007", "1e5", "(24)", "50%", "８/３", "$5", "1 1/2"),
        *("May 2", "3 pm", "8 березня", "3月8日", "TRUE", "Істина"),
        *("1e+5", "8:3:3", "8.03.2026", "2 вересня", "September 2", "下午3时"),
    ],
)
def test_what_would_be_read_as_a_formula_a_number_or_a_date_is_marked_as_text(written):
    assert as_text(written) == f"'{written}"


@pytest.mark.parametrize(
    "written",
    [
        *("Оля 7-А", "Pupil 12", "May", "May #2", "王小明", "🙂", "", "Mark 2", "Pat 3", "Вероніка 7", "#1"),
        *("8/3=2", "2+3+6+9", "10:2+4·8", "8÷3", "10−4−2−1", "8:(3:8):3", "(9 + 6) × 2"),
    ],
)
def test_other_text_is_left_alone(written):
    assert as_text(written) == written


def test_no_formula_appears_if_the_file_is_split_at_the_wrong_separator():
    assert as_text("Al;=1+1, @x") == "Al;'=1+1,' @x"
