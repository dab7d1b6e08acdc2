"""Lists as people keep them. They are model-written, and each holds the same three hands."""

import json
import re
import zipfile
from datetime import date
from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.xml.constants import SHEET_MAIN_NS

from tests.notation.slow_inputs import known_cases
from twentyfour.arithmetic.puzzle import Puzzle
from twentyfour.locales import InputError, Phrase, say
from twentyfour.notation.hand_lists import Row, TitleLine, read_rows

HANDS = [[3, 3, 8, 8], [1, 5, 5, 5], [2, 3, 6, 9]]
STRICT = b"http://purl.oclc.org/ooxml/spreadsheetml/main"
LISTS = sorted((Path(__file__).parent / "hand-lists").iterdir())


def read(content, *puzzle, **options):
    stream = BytesIO(content) if isinstance(content, bytes) else content
    return list(read_rows(stream, *puzzle, **options))


def hands(content, *puzzle, **options):
    rows = [row for row in read(content, *puzzle, **options) if isinstance(row, Row)]
    return [say("en", row.problem) if row.problem else row.cards for row in rows]


def filled(pattern):
    """The three hands in a pattern, where @ is a card and % the hand's number."""
    return "\n".join(
        pattern.replace("@", "{}").replace("%", str(n)).format(*hand) for n, hand in enumerate(HANDS, 1)
    )


@pytest.mark.parametrize("path", LISTS, ids=lambda path: path.name)
def test_sample_files(path):
    assert hands(path.read_bytes()) == HANDS


@pytest.mark.parametrize(
    "pattern",
    [
        "@ @ @ @ = ___",
        "@ @ @ @ =",
        "@ @ @ @ = ?",
        "@ @ @ @ → 24",
        "@ @ @ @ -> ______ = 24",
        "@ @ @ @ ..........",
        "@ @ @ @ …………＝24",
        "@ @ @ @ ------ = 24",
        "@ @ @ @: ________",
        "@ @ @ @________",
        "@ @ @ @ _ _ _ _ _",
        "@, @, @, @ ________",
        "@,@,@,@,______",
        "@;@;@;@;______;24",
        "@ @ @ @\t________\t= 24",
        "@ @ @ @   Answer: ________",
        "@ @ @ @ Відповідь: ………",
        "@、@、@、@  算式：＿＿＿＿＿＿",
        "%. @ @ @ @ （      ）＝24",
        "  %.  @  @  @  @   __________ = 24",
        "@ _ @ _ @ _ @ = 24",
        "@__@__@__@=24",
        "@ □ @ □ @ □ @ = 24",
        "@○@○@○@＝24",
        "@〇@〇@〇@=24",
        "@ ( ) @ ( ) @ ( ) @ = 24",
        "（%）@（ ）@（ ）@（ ）@＝24",
        "@ [ ] @ [ ] @ [ ] @ = 24",
        "@ ? @ ? @ ? @ = 24",
        "@ * @ * @ * @ = 24",
        "%) @ ... @ ... @ ... @ = 24",
        "@ … @ … @ … @ = 24",
        "24 = @ ○ @ ○ @ ○ @",
        "______ @ @ @ @",
        "☐ @ @ @ @",
        "- @ @ @ @",
        "• @, @, @, @",
        "- [@, @, @, @]",
        "Hand %: @ @ @ @",
        "Розклад №%: @ @ @ @",
        "第%题：@、@、@、@",
        "%、@ @ @ @",
        "%.@、@、@、@",
        "Cards: @ @ @ @",
        "[@, @, @, @],",
        '["@", "@", "@", "@"]',
    ],
)
def test_a_worksheets_lines(pattern):
    assert hands(filled(pattern)) == HANDS


def test_blanks_under_a_header():
    assert hands("hand,level\n" + filled("@ ○ @ ○ @ ○ @ = 24,%")) == HANDS


@pytest.mark.parametrize("line", ["3 3 _ 8", "3 3 8 ?", "3,3,__,8", "3*3*8*8"])
def test_a_blank_that_may_be_a_card_is_not_passed_over(line):
    (found,) = hands(line)
    assert "is not a card" in found or "has no card" in found


@pytest.mark.parametrize(
    "content",
    [
        "1) 3 3 8 8   2) 1 5 5 5\n3) 2 3 6 9",
        "1. 3 3 8 8 2. 1 5 5 5 3. 2 3 6 9",
        "(1) 3, 3, 8, 8 (2) 1, 5, 5, 5\n(3) 2, 3, 6, 9",
        "①3 3 8 8 ②1 5 5 5 ③2 3 6 9",
        "а) 3; 3; 8; 8; б) 1; 5; 5; 5; в) 2; 3; 6; 9",
        "1、3 3 8 8  2、1 5 5 5\n3、2 3 6 9",
        "Hand 1: 3 3 8 8 Hand 2: 1 5 5 5\nHand 3: 2 3 6 9",
        "3 3 8 8\t1 5 5 5\t2 3 6 9",
        "3 3 8 8    1 5 5 5\n2 3 6 9",
        "3  3  8  8      1  5  5  5\n2  3  6  9",
        "3 3 8 8\u30001 5 5 5\n2 3 6 9",
        "3 3 8 8; 1 5 5 5; 2 3 6 9",
        "3 3 8 8, 1 5 5 5 and 2 3 6 9",
        "3 3 8 8,1 5 5 5\n2 3 6 9,",
        "3 3 8 8 / 1 5 5 5 / 2 3 6 9",
        "3,3,8,8 1,5,5,5 2,3,6,9",
        "3, 3, 8, 8    1, 5, 5, 5\n2, 3, 6, 9",
        "3、3、8、8，1、5、5、5；2、3、6、9。",
        "3-3-8-8 1-5-5-5 2-3-6-9",
        "(3, 3, 8, 8), (1, 5, 5, 5), (2, 3, 6, 9)",
        "[3, 3, 8, 8] [1, 5, 5, 5]\n[2, 3, 6, 9]",
        '"3,3,8,8","1,5,5,5"\n"2,3,6,9",',
        "3,3,8,8,,1,5,5,5\n2,3,6,9,,,,,",
        "3\t3\t8\t8\t\t1\t5\t5\t5\n2\t3\t6\t9",
        "3,3,8,8,hard,1,5,5,5,hard\n2,3,6,9,easy",
        "1,3 3 8 8,2,1 5 5 5\n3,2 3 6 9,,",
        "| 3 3 8 8 | 1 5 5 5 |\n| 2 3 6 9 | |",
        "1. 3 3 8 8 ______ = 24   2. 1 5 5 5 ______ = 24\n3. 2 3 6 9 ______ = 24",
        "3 3 8 8 = ____ 1 5 5 5 = ____\n2 3 6 9 = ____",
        "3 3 8 8 = 24 1 5 5 5 = 24\n2 3 6 9 = 24",
        "3○3○8○8=24 1○5○5○5=24\n2○3○6○9=24",
        "№;Карти;№;Карти\n1;3 3 8 8;2;1 5 5 5\n3;2 3 6 9;;",
        "hand,answer,hand,answer\n3 3 8 8,,1 5 5 5,\n2 3 6 9,,,",
        "Hands,\n3 3 8 8,1 5 5 5\n2 3 6 9,",
        "Group A,Group B\n3 3 8 8,1 5 5 5\n2 3 6 9,",
    ],
)
def test_hands_side_by_side(content):
    assert hands(content) == HANDS


def test_a_slip_in_a_second_hand_is_named_with_its_own_text():
    good, bad = read("1) 3 3 8 8   2) 1 5 x 5")
    assert (good.cards, bad.line, bad.text) == (HANDS[0], 1, "2) 1 5 x 5")
    assert "“x”" in say("en", bad.problem)
    assert "“x”" in hands("1) 3 3 8 8   2) 1 x x 5")[1]


@pytest.mark.parametrize(
    ("line", "cards"),
    [("1 2 3  4 5 6", [1, 2, 3, 4, 5, 6]), ("3 3 8 8\t8 / (3 - 8 / 3)", HANDS[0]), ("3 3 8 8;1 2", HANDS[0])],
)
def test_not_all_that_follows_a_hand_is_another(line, cards):
    assert hands(line) == [cards]


def spaced(hand):
    return " ".join(map(str, hand))


DOCUMENTS = [
    HANDS,
    [spaced(hand) for hand in HANDS],
    [[str(card) for card in hand] for hand in HANDS],
    {"title": "Week 3", "version": [1, 0], "hands": HANDS},
    {"назва": "Урок", "розклади": [{"№": 1, "карти": hand} for hand in HANDS]},
    {"meta": {"target": 24}, "data": [{"id": 7, "nums": hand, "target": 24} for hand in HANDS]},
    {"easy": HANDS[:1], "hard": HANDS[1:]},
    {str(number): hand for number, hand in enumerate(HANDS)},
    [{"题目": "、".join(map(str, hand)), "答案": ["8/(3-8/3)"]} for hand in HANDS],
    [{"puzzle": number, "numbers": hand} for number, hand in enumerate(HANDS)],
    [{"deal": spaced(hand), "tags": ["a b", "hard"], "info": {"by": "x"}} for hand in HANDS],
    [dict(zip("abcd", hand, strict=True)) for hand in HANDS],
    [{"cards": [{"rank": card, "suit": "S"} for card in hand]} for hand in HANDS],
    [{"cards": hand, "steps": [["1 + 2 = 3"]], "note": 'a "]" b', "difficulty": 0.5} for hand in HANDS],
]


@pytest.mark.parametrize("document", DOCUMENTS, ids=range(len(DOCUMENTS)))
def test_json(document):
    texts = [json.dumps(document, indent=indent) for indent in (None, 0, 2, "\t")]
    texts += [f"```json\n{json.dumps(document, ensure_ascii=False, indent=1)}\n```"]
    if isinstance(document, list):
        texts.append("\r\n".join(map(json.dumps, document)))
    assert [hands(text) for text in texts] == [HANDS] * len(texts)


def test_json_rows_have_lines_and_answers():
    values = [{"cards": HANDS[0], "answer": "3*8"}, {"cards": [1, "x", 5, 5], "answer": ""}]
    text = "\n".join(json.dumps(value, indent=1) for value in values)
    good, bad = read(text, with_answers=True)
    assert (good[:3], bad.line, bad.text) == ((1, HANDS[0], "3*8"), 10, "1 x 5 5")
    assert hands('{"cards": [3, 3, 8, 8]}', with_answers=True) == ["there is no answer beside the hand"]


def test_broken_json_is_named_and_costs_no_other_hand():
    unclosed = say("en", Phrase("files.bad_json"))
    assert hands('{"cards": [3, 3\n{"cards": [1, 5, 5, 5]}\n{"x": 1}') == [
        unclosed,
        HANDS[1],
        "there are no cards",
    ]
    for text, line in (("[\n[3, 3, 8, 8],\n[1 5]]", 3), ("{'cards': [3, 3, 8, 8]}", 1), ("[" * 5000, 1)):
        assert [(row.line, row.problem.key) for row in read(text)] == [(line, "files.bad_json")]


def workbook(*sheets, hidden=()):
    book = Workbook()
    book.remove(book.active)
    for index, rows in enumerate(sheets):
        sheet = book.create_sheet()
        sheet.sheet_state = "hidden" if index in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(saved := BytesIO())
    return saved.getvalue()


def repacked(content, name, change):
    with zipfile.ZipFile(BytesIO(content)) as old, zipfile.ZipFile(saved := BytesIO(), "w", 8) as new:
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if name in part else old.read(part))
    return saved.getvalue()


@pytest.mark.parametrize(
    "sheets",
    [
        [HANDS],
        [[[None, None, *map(float, hand)] for hand in HANDS]],
        [[["Урок 3"], [date(2026, 3, 1)], [], ["№", "Карти"], *enumerate(map(spaced, HANDS))]],
        [[["题目", "备注"], *([", ".join(map(str, hand)), 'a "b\nc'] for hand in HANDS)]],
        [[["A", 5, 5, 5] if hand[0] == 1 else hand for hand in HANDS]],
        [[[*HANDS[0], None, *HANDS[1]], HANDS[2]]],
        [[["\n".join(map(spaced, HANDS))]]],
        [[], [["id", "hand"], [1, "3 3 8 8"]], HANDS[1:]],
    ],
)
def test_workbooks(sheets):
    assert hands(workbook(*sheets)) == HANDS


def test_a_workbooks_rows_keep_their_numbers_and_hidden_sheets_stay_so():
    content = workbook([["hand", "answer"], [], ["3 3 8 8", "8/(3-8/3)"]], HANDS, hidden=[1])
    assert [row[:3] for row in read(content, with_answers=True)] == [(3, HANDS[0], "8/(3-8/3)")]


def test_a_sheet_of_notes_is_named_as_titles():
    assert read(workbook([["Made in May"]], HANDS))[:2] == [
        TitleLine(1, "Made in May"),
        Row(1, HANDS[0], text="3 3 8 8"),
    ]


def test_dates_and_formulas_are_no_cards():
    found = hands(workbook([[3388], [date(2026, 4, 11)], ["=A1"]]), from_a_deck=True)
    assert [found[0], found[1][:12], found[2][:4]] == [HANDS[0], "“2026-04-11”", "“A1”"]


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        ("sheet1", lambda xml: xml + b" " * 5_000_000, "over 5 MB"),
        ("workbook.xml", lambda xml: re.sub(rb"<sheet .*?>", rb"\g<0>" * 1000, xml), "too many"),
        ("styles", lambda xml: xml.replace(b"</cellXfs>", b"<xf/>" * 20_000 + b"</cellXfs>"), "too many"),
        ("sheet1", lambda xml: xml.replace(b'<row r="3"', b'<row r="999999999999"'), "too many"),
        ("workbook.xml", lambda xml: xml.replace(SHEET_MAIN_NS.encode(), STRICT), "Strict Open XML"),
        ("sheet1", lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml, "not a text file"),
        ("sheet1", lambda xml: xml[:-30], "not a text file"),
        ("Content_Types", lambda xml: re.sub(b"spreadsheetml", b"word", xml), "not a text file"),
    ],
)
def test_a_workbook_that_is_too_large_or_damaged_is_refused(name, change, cause):
    with pytest.raises(InputError, match=cause):
        read(repacked(workbook(HANDS), name, change))


@pytest.mark.parametrize(
    "content",
    [
        filled("@@@@"),
        filled("%. @@@@ = ____"),
        filled("%,@@@@.0,hard"),
        "id,hand\n" + filled("100%,@@@@"),
        "Room 1234\n3388 1555 2369",
        "3388, 1555\n2369",
        '["3388", "1555", "2369"]',
        filled('{{"cards": "@@@@"}}'),
    ],
)
def test_cards_from_a_deck_may_run_together(content):
    assert hands(content, from_a_deck=True) == HANDS


def test_a_number_is_taken_apart_only_where_there_is_one_way():
    assert hands("101044\n11123\n3380", from_a_deck=True) == [[10, 10, 4, 4], [11123], [3380]]
    assert hands("3388") == [[3388]]


@pytest.mark.parametrize(
    "content",
    [
        "3 3 8\n1 5 5",
        "338\n155",
        "Li,3,3,8,hard\nBo,1,5,5,",
        "3 3 8; 1 5 5",
        "3 ○ 3 ○ 8 = 10\n1 5 5 ___ = 10",
    ],
)
def test_another_puzzle(content):
    assert hands(content, Puzzle(10, 3), from_a_deck=True) == [[3, 3, 8], [1, 5, 5]]


def test_a_numbered_list_from_google_sheets():
    rows = [[number, *hand] for number, hand in enumerate(HANDS, 1)]
    assert hands(repacked(workbook(rows), "sheet1", lambda xml: xml.replace(b"</v>", b".0</v>"))) == HANDS
    assert hands(filled("%.0,@.0,@.0,@.0,@.0")) == HANDS


def test_a_chinese_date_is_no_hand():
    content = workbook([[date(2026, 4, 11)], *HANDS])
    content = repacked(
        content, "styles", lambda xml: xml.replace(b'<xf numFmtId="164"', b'<xf numFmtId="31"')
    )
    assert hands(content, from_a_deck=True) == HANDS


SIX = [75, 9, 4, 2, 1, 3]


@pytest.mark.parametrize(
    "content",
    [
        *(f"75, 9, 4, 2, 1, 3{sign}318" for sign in (" : ", ":", " = ", " -> ", " → ")),
        "75 9 4 2 1 3 = 318",
        "75;9;4;2;1;3 = 318;hard",
        "numbers,target\n75,9,4,2,1,3,318",
        "Ціль;Числа\n318;75 9 4 2 1 3",
        "numbers,,,,,,goal\n75,9,4,2,1,3,318.0",
        "a,b,c,d,e,f,target\n75,9,4,2,1,3,318",
        '{"nums": [75, 9, 4, 2, 1, 3], "target": 318}',
        '{"target": 318, "hands": [[75, 9, 4, 2, 1, 3]]}',
    ],
)
def test_a_row_has_its_own_target(content):
    assert [(row.cards, row.target) for row in read(content)] == [(SIX, 318)]


@pytest.mark.parametrize("end", [" (318)", " target 318", " ? 318", " - 318", " makes 318", ";318", "\t318"])
def test_no_number_is_dropped_in_silence(end):
    (row,) = read(f"75, 9, 4, 2, 1, 3{end}")
    assert row.problem or row.cards == [*SIX, 318] or (row.cards, row.unused) == (SIX, "318")


def test_files_that_were_slow_are_read_to_the_end():
    for case in known_cases("files"):
        rows = [
            row
            for row in read(case.file(600).decode(errors="replace"), from_a_deck=True)
            if isinstance(row, Row)
        ]
        assert all(bool(row.cards) != bool(row.problem) for row in rows)


def test_titles_are_named():
    *titles, row = read("Class: 5\nAA 6 6\n\nhand,level\n3 3 8 8,1")
    assert (titles, row.cards) == ([TitleLine(1, "Class: 5"), TitleLine(2, "AA 6 6")], HANDS[0])
