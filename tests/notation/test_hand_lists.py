import io
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from twentyfour.locales import InputError, say
from twentyfour.notation.hand_lists import Row, read_rows

HANDS = [[3, 3, 8, 8], [1, 11, 13, 2]]


def rows(content, **options):
    stream = io.BytesIO(content.encode() if isinstance(content, str) else content)
    return [row for row in read_rows(stream, **options) if isinstance(row, Row)]


@pytest.mark.parametrize(
    "content",
    [
        "3 3 8 8\nA J K 2",
        "3,3,8,8\r\n1,11,13,2\r\n",
        "3;3;8;8;;\r1;11;13;2;;\r",
        "3\t3\t8\t8\n\n\t\t\t\n1\t11\t13\t2\n",
        "3，3，8，8\n1、11、13、2\n",
        '"3,3,8,8"\n"1, 11, 13, 2"\n',
        "3 3 8 8\n1,11,13,2\n",
        "1. 3 3 8 8\n2) 1 11 13 2\n",
        "1) 3, 3, 8, 8\n2: 1;11;13;2\n",
        "（1）3 3 8 8\n(2) 1 11 13 2\n",
        "(3) (3) (8) (8)\n(1, 11, 13, 2)\n",
        "3 3 8 8 = 24\n1,11,13,2=24\n",
        '="3",="3",="8",="8"\n1,11,13,2\n',
        "# hands\n3 3 8 8\n1 11 13 2\n",
        ",Homework,,\n3,3,8,8\n1,11,13,2\n",
        "Maths, questions\n3,3,8,8\nA,J,K,2\n",
        ",0,1,2,3\n0,3,3,8,8\n1,1,11,13,2\n",
        "序号,第一张,第二张,第三张,第四张\n1,3,3,8,8\n2,1,11,13,2\n",
        "編號,題目\n1,3 3 8 8\n2,1 11 13 2\n",
        "Двадцять чотири, 5-А клас;;;\nКарта 1;Карта 2;Карта 3;Карта 4\n3;3;8;8\nТ;В;К;2\n",
        "Rank,Puzzles,AMT (s),Solved rate\n1,3 3 8 8,4.4,99.20%\n2,1 11 13 2,4.41,99.60%\n",
        "1,3 3 8 8,hard\n2,1 11 13 2,easy\n",
        "Anna,3,3,8,8,hard\nІван,1,11,13,2,\n",
        ",3,3,8,8\n,1,11,13,2\n",
        "Homework for class 5\n2026-03-01\n\n3 3 8 8\n# harder\n1 11 13 2\n",
        "24点\n手牌\n3 3 8 8\n1 11 13 2\n",
        "Hands\nid,hand\n1,3 3 8 8\nid,hand\n2,1 11 13 2\n",
        "My hands, week 3\n3,3,8,8\n1,11,13,2\n",
        "sep=;\nLevel; HAND ;Note\n1;3,3,8,8;x\n2;1,11,13,2;y\n",
        "hand\n3,3,8,8\n1,11,13,2\n",
        "hand,level\n3,3,8,8,1\n1,11,13,2,2\n",
        "hand,,,,level\n3,3,8,8,1\n1,11,13,2,2\n",
        "id,Card 1,Card 2,Card 3,Card 4,seconds\n1,3,3,8,8,60\n2,1,11,13,2,5\n",
        "card_4,card_3,card_2,card_1\n8,8,3,3\n2,13,11,1\n",
        "card1 card2 card3 card4\n3 3 8 8\n1 11 13 2\n",
        "id hand\n1 3 3 8 8\n2 1 11 13 2\n",
        "A,B,C,D\n3,3,8,8\n1,11,13,2\n",
        "№;w;x;y;z\n1;3;3;8;8\n2;1;11;13;2\n",
        ",w,x,y,z\n0,3.0,3.0,8.0,8.0\n1,1.0,11.0,13.0,2.0\n",
        'note,hand\n"two\nlines, 1 2 3 4",3 3 8 8\n5" wide,1 11 13 2\n',
        'note\thand\n"a\tb"\t3 3 8 8\n"c\nd"\t"1 11 13 2"\n',
        "```\n| hand | note |\n|---|---|\n| 3 3 8 8 | x |\n| 1 11 13 2 | y |\n```\n",
    ],
)
def test_hands_in_any_layout(content):
    assert [row.problem or row.cards for row in rows(content)] == HANDS


@pytest.mark.parametrize(
    "content",
    [
        "hand,answer\n3 3 8 8,8 / (3-8/3)\n",
        "Answer;Name;Hand\n8 / (3-8/3);Оля;3,3,8,8\n",
        "Results\n\nsolution\tPupil\tCARDS\tanswer\n1+1\tLi\t3 3 8 8\t8 / (3-8/3)\n",
        "Pupil's hand,Pupil's answer\n3 3 8 8,8 / (3-8/3)\n",
        "answer,deal\n8 / (3-8/3),3 3 8 8\n",
        "c1,c2,c3,c4,answer\n3,3,8,8,8 / (3-8/3)\n",
        "hand,answer\n3,3,8,8,8 / (3-8/3)\n",
        "hand answer\n3 3 8 8 8 / (3-8/3)\n",
        "# hand answer\n3 3 8 8 8 / (3-8/3)\n",
        "№;Учень;Карти;Відповідь\n1;Оля;3 3 8 8;8 / (3-8/3)\n",
        "题目，算式\n3 3 8 8，8 / (3-8/3)\n",
        "cards,hand,correct answer,answer\n4,3 3 8 8,1+1,8 / (3-8/3)\n",
        "3 3 8 8\t8 / (3-8/3)\n",
        "3,3,8,8;8 / (3-8/3)\n",
        "3,3,8,8,8 / (3-8/3)\n",
    ],
)
def test_answers_in_any_layout(content):
    assert [row[1:4] for row in rows(content, with_answers=True)] == [([3, 3, 8, 8], "8 / (3-8/3)", None)]


@pytest.mark.parametrize(
    ("content", "answers"),
    [
        (
            'hand\tanswer\n1 2 3 4\t"1+2\n1 2 3 4\t 3+4"\n1 2 3 4\t"5"\n1 2 3 4\t\n',
            ['"1+2', ' 3+4"', '"5"', ""],
        ),
        ('1 2 3 4\t"1+2\n1 2 3 4\t3+4"\n', ['"1+2', '3+4"']),
        ('hand,answer\n1 2 3 4,"1+2=3\n3+3=6"\n1 2 3 4,1+2=3, 3+3=6\n', ["1+2=3\n3+3=6", "1+2=3, 3+3=6"]),
        ('hand,answer\n1 2 3 4,"1+2\n1 2 3 4,"3+4"\n1 2 3 4,5\n', ["1+2", "3+4", "5"]),
    ],
)
def test_quotes_never_cost_a_row(content, answers):
    assert [row.answer for row in rows(content, with_answers=True)] == answers


@pytest.mark.parametrize("delimiter", ",;\t ")
@pytest.mark.parametrize("start", [0, 1])
def test_a_column_that_counts_the_rows_is_no_card(delimiter, start):
    hands = [*HANDS, [3, "x", 8, 8], *HANDS]
    content = "".join(delimiter.join(map(str, [n, *hand])) + "\n" for n, hand in enumerate(hands, start))
    assert [row.cards for row in rows(f"Week 3\n{content}")] == [*HANDS, [], *HANDS]


def test_numbered_rows_of_answers():
    found = rows("1,3,3,8,8,3*8\n2,1,11,13,2,11+13\n\n3,3,3,8,8,8+8\n", with_answers=True)
    assert [row[:3] for row in found] == [(1, HANDS[0], "3*8"), (2, HANDS[1], "11+13"), (4, HANDS[0], "8+8")]


@pytest.mark.parametrize(
    "content",
    [
        "1,2,3,4,5\n2,3,4,5,6\n3,5,7,9,11\n",
        "1,3,3,8,8\n2,1,2,3,4\n",
        "hand\n1,3,3,8,8\n2,1,2,3,4\n3,1,1,1,1\n",
        "1,3,3,8,8\n2,1,2,3,4\n3,1,1,1,1\n3,1,1,1,2\n",
    ],
)
def test_hands_of_five_stay_whole(content):
    assert {len(row.cards) for row in rows(content)} == {5}


UKRAINIAN = ("ім'я;карти;відповідь\r\nОля;Т В К 2;(в+к)·(2-т)\r\n", "(в+к)·(2-т)")
CHINESE = ("姓名,手牌,答案\r\n小明,A J K 2,（J加K）×（2－A）\r\n", "（J加K）×（2－A）")
WESTERN = ("name,hand,answer\r\nZoë,A J K 2,(J+K)×2÷A\r\n", "(J+K)×2÷A")


@pytest.mark.parametrize(
    ("encoding", "sample"),
    [
        *((name, UKRAINIAN) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1251")),
        *((name, CHINESE) for name in ("utf-16", "utf-16-le", "gbk")),
        ("cp1252", WESTERN),
        ("cp1251", ("Т В К 2;ВхК\n", "ВхК")),
    ],
)
def test_encodings(encoding, sample):
    (row,) = rows(sample[0].encode(encoding), with_answers=True)
    assert (row.cards, row.answer) == ([1, 11, 13, 2], sample[1])


@pytest.mark.parametrize(
    ("content", "line", "problem"),
    [
        ("3 3 x 8\n1 2 3 4\n", 1, "“x” is not a card"),
        ("3 3 8 eight\n1 2 3 4\n", 1, "“eight” is not a card"),
        ("1 2 3 4\n\nnot a hand\n", 3, "“not” is not a card"),
        ("hand,level\nbad hand,1\n1 2 3 4,1\n", 2, "“bad” is not a card"),
        ("1,2,3,4\n#N/A,3,8,8\n", 2, "“#N/A” is not a card"),
        ("1 2 3 4" + " " * 200 + "\n\0\n", 2, "is not a card"),
        ("1,2,3,4\n3,,8,8\n", 2, "column 2 has no card"),
        ("id,a,b,c,d\n1,1,2,3,4\n2,3,3,8\n", 3, "column 5 has no card"),
        ('hand\n1 2 3 4\n1,2 "x\n', 3, "“x” is not a card"),
        ("id,hand\n1,1 2 3 4\n2,\n", 3, "there are no cards"),
        ("7 " * 60_000 + "\n1 2 3 4\n", 1, "longer than"),
    ],
    ids=lambda given: str(given)[:20],
)
def test_a_bad_row_is_reported_and_the_other_is_read(content, line, problem):
    good, bad = sorted(rows(content), key=lambda row: row.problem is not None)
    assert (good.cards, bad.line) == ([1, 2, 3, 4], line)
    assert problem in say("en", bad.problem)


@pytest.mark.parametrize("count", [1, 20, 50])
def test_words_that_lead_to_no_hand_are_bad_rows(count):
    assert [row.line for row in rows("some words\n" * count) if row.problem] == list(range(1, count + 1))


def test_a_file_that_cannot_be_used_is_refused():
    with pytest.raises(InputError, match="not a text file"):
        rows(b"PK\x03\x04\x14\x00")
    with pytest.raises(InputError, match="no column named “answer”"):
        rows("hand,level\n3 3 8 8,1\n", with_answers=True)


def test_rows_come_as_the_bytes_do():
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as pipe, os.fdopen(writing, "wb", buffering=0) as feed:
        found = read_rows(pipe)
        for line, text in enumerate(("1 2 3 4", "Т 2 3 4"), 1):
            feed.write(f"{text}\r\n".encode())
            assert next(found)[:2] == (line, [1, 2, 3, 4])


BITS = [
    *(bytes([byte]) for byte in b'1 ,;|\t\n\r"#\x00\xd2\xff'),
    b"hand",
    b"answer",
    b"id",
    b"3 3 8 8",
    b"c1",
]


@settings(max_examples=300)
@given(st.binary() | st.lists(st.sampled_from(BITS), max_size=30).map(b"".join), st.booleans())
def test_any_bytes_give_rows_or_a_refusal(content, with_answers):
    try:
        found = rows(content, with_answers=with_answers)
    except InputError as refusal:
        assert refusal.phrase.key in ("files.not_text", "files.no_answer_column")
        return
    assert all(bool(row.cards) != bool(row.problem) for row in found)
    assert [row.line for row in found] == sorted(row.line for row in found)
