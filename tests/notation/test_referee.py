"""The examples in typed-answers*.tsv are model-labelled. <U+200B> stands for that character.

The reason "incorrect" stands for any but "correct", where a teacher might fairly give more than one.
"""

import ast
import json
import random
import re
from collections import defaultdict
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.notation.slow_inputs import known_cases
from twentyfour.arithmetic.expression import steps, value, write
from twentyfour.arithmetic.solver import answers
from twentyfour.locales import LANGUAGES, InputError, say, school_signs
from twentyfour.notation.hands import read_hand
from twentyfour.notation.referee import check, judge

SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}


def table(path):
    return [line.split("\t") for line in path.read_text(encoding="utf-8").split("\n")[1:] if line]


def unescaped(text):
    return re.sub(r"<U\+(\w+)>", lambda match: chr(int(match[1], 16)), text)


EXAMPLES = defaultdict(list)
for path in sorted(Path(__file__).parent.glob("typed-answers*.tsv")):
    for hand, escaped, reason, means, kind in table(path):
        EXAMPLES[kind].append((hand, unescaped(escaped), reason, means))


def by_python(node, number=Fraction):
    """An independent reading of plain arithmetic, by Python's own parser."""
    if isinstance(node, str):
        return by_python(ast.parse(node, mode="eval").body, number)
    if isinstance(node, ast.Constant):
        return number(node.value)
    if isinstance(node, ast.UnaryOp):
        return -by_python(node.operand, number)
    left, right, sign = by_python(node.left, number), by_python(node.right, number), SIGNS[type(node.op)]
    return left / right if sign == "/" else {"+": left + right, "-": left - right, "*": left * right}[sign]


def fingerprint(text):
    """The value with other numbers for the cards, which tells identical formulas from merely equal ones."""
    return by_python(text, lambda card: Fraction(card**3 + 101, card + 17))


def numbers(text):
    return sorted(map(int, re.findall(r"\d+", text)))


@pytest.mark.parametrize("kind", EXAMPLES)
def test_typed_answers(kind):
    misjudged = []
    for hand, answer, reason, means in EXAMPLES[kind]:
        verdict = check(hand, answer)
        if verdict.correct if reason == "incorrect" else verdict.reason != reason:
            misjudged.append((hand, answer, reason, verdict.message))
        elif means:
            assert fingerprint(write(verdict.expression)) == fingerprint(means), answer
    assert misjudged == []


def test_the_first_releases_own_examples_are_judged_as_they_were():
    """All but the calls, which it could not read."""
    for name in ("typed-answers.tsv", "typed-answers-by-kind.tsv", "typed-answers-more.tsv"):
        for hand, escaped, reason, *_ in table(Path(__file__).parent / name):
            typed = unescaped(escaped)
            first = judge(read_hand(hand), typed, as_first_released=True)
            if check(hand, typed).calls_no_solution:
                assert first.reason == "unreadable"
            else:
                assert not first if reason == "incorrect" else first.reason == reason, typed


def test_the_answers_that_the_first_release_misjudged():
    rows = table(Path(__file__).parent / "answers-to-mend.tsv")
    assert [check(hand, answer).correct for hand, answer, *_ in rows] == [row[2] == "right" for row in rows]


@pytest.mark.parametrize(
    ("cards", "answer", "first", "today"),
    [
        ([3, 5, 7, 8], "3*7=21, 8-5=3, 3*7+8-5=24", "wrong_cards", "correct"),
        ([2, 3, 6, 9], "9+6=15 then minus 3 = 12 then times 2 = 24", "wrong_step", "correct"),
        ([2, 3, 6, 9], "9+6=15, then flip 3=12", "wrong_step", "unreadable"),
        ([3, 3, 8, 8], "<div>8/(3-8/3)</div>", "forbidden_operation", "correct"),
        ([2, 3, 6, 9], "9 x 3 subtract 6 ÷ 2", "unreadable", "correct"),
        ([1, 1, 1, 8], "1118:(1+1+1)*8", "wrong_cards", "correct"),
        ([1, 1, 1, 1], "no solution", "unreadable", "correct"),
        ([1, 2, 3, 4], "2*3*4=24 (1)", "correct", "unreadable"),
    ],
)
def test_stored_answers_keep_the_verdict_that_they_had(cards, answer, first, today):
    assert (judge(cards, answer, as_first_released=True).reason, judge(cards, answer).reason) == (
        first,
        today,
    )


@pytest.mark.parametrize(
    ("hand", "answer", "target", "operators", "reason"),
    [
        ("1 2 3 4", "1+2+3+4 = 10 :)", 10, "+", "correct"),
        ("1 2 3 4", "To make 10: 1+2+3+4=10, I reckon", 10, "+-*/", "correct"),
        ("2 5 7 = 10", "7+5-2", 10, "+-", "correct"),
        ("1 2 3 4", "1*2*3*4", 10, "+-*/", "wrong_value"),
        ("1 2 3 4", "1+2+3-4+4=3!", 6, "+-*/", "forbidden_operation"),
        ("1 2 3 4", "1+2-3+4=4!", 4, "+-*/", "correct"),
        ("1 2 3 4", "1-2-3-4=-8", -8, "-", "correct"),
        ("1 2 3 4", "1+2-3=0, 0*4=0", 0, "+-*", "correct"),
        ("1 2 3 4", "2+3+4=9 (1)", 9, "+-*/", "unreadable"),
        ("1 2 3 4", "1*2*3*4", 24, "+-", "forbidden_operation"),
        ("1 2 3 4", "1) 1*2=2 2) 2*3*4=24", 24, "+-", "forbidden_operation"),
        ("1 2 3 4", "4(1+2+3)", 24, "+-", "forbidden_operation"),
        ("1 2 3 4", "(1) 1+2=3 (2) 3+3=6 (3) 6+4=10", 10, "+", "correct"),
        ("1 2 3 4", "1: 1+2=3 2: 3+3=6 3: 6+4=10", 10, "+", "correct"),
        ("1 2 3 4", "-1+2+3+4", 8, "+*", "forbidden_operation"),
        ("1 2 3 4", "-1+2+3+4", 8, "+-", "correct"),
        ("1 2 3 4", "4-(-3)-2-1", 4, "-", "forbidden_operation"),
        ("1 2 3 4", "-(1+2+3+4)", -10, "+-*/", "forbidden_operation"),
        ("1 2 3 4", "1/2=1/2, 1/2+3=3 1/2, 3 1/2+4=7.5", 7, "+/", "wrong_value"),
        ("1 2 3 4", "no solution", 24, "+-", "correct"),
        ("1 2 3 4", "can't make 10", 10, "+-", "wrong_value"),
    ],
)
def test_another_puzzle(hand, answer, target, operators, reason):
    assert check(hand, answer, target=target, operators=operators).reason == reason


def test_a_verdict_names_the_puzzle():
    assert check("1 2 3 4", "1+2+3+4", target=10).message == "right, that makes 10"
    barred = check("1 2 3 4", "1+2 × 3+4", operators="+-")
    assert (barred.message, barred.position) == ("only + − and brackets are allowed", 4)
    with pytest.raises(InputError):
        check("1 2 3 4", "1+2", operators="^")


def test_a_call_is_no_expression():
    verdicts = [check("1 1 1 1", "无解"), check("3 3 8 8", "无解"), check("3 3 8 8", "8/(3-8/3)")]
    assert [(v.correct, v.calls_no_solution) for v in verdicts] == [
        (True, True),
        (False, True),
        (True, False),
    ]
    assert verdicts[0].expression is None


def test_no_answer_that_was_slow_is_right():
    assert not any(check("1 2 3 5", case.answer()) for case in known_cases("answers"))


def test_agrees_with_what_people_entered(reference_data):
    rows = table(reference_data / "peoples-answers.tsv")
    assert len(rows) == 1228
    assert [row for row in rows if check(row[0], row[1]).correct != (row[2] == "true")] == []


@pytest.mark.parametrize(
    ("hand", "answer", "message"),
    [
        ("2 3 6 9", "9*3-(6+2)", "that makes 19"),
        ("3 3 8 8", "3*8+3/8=24", "that makes 195/8"),
        ("3 4 4 6", "4*6", "you did not use the 3 and the 4"),
        ("3 4 4 6", "4*6*4", "you did not use the 3"),
        ("3 4 4 6", "6", "you did not use the cards 3, 4 and 4"),
        ("3 3 9 11", "3+3+9+9", "you used the 9 too often"),
        ("4 4 5 9", "9*5*4*4*0", "0 is not one of the cards"),
        ("3 4 4 6", "4*6=24, 4-3=1, 1*1=1", "you used the 1 too often"),
        ("1 2 3 4", "24", "24 is not one of the cards"),
        ("1 2 3 4", "5*6-1*2", "5 and 6 are not among the cards"),
        ("3 4 4 6", "4-3=1, 4*6=24", "the result 1 is left over"),
        ("2 3 6 9", "9-3=6, 6+2=4, 6*4=24", "step 2: 6+2 is 8"),
        ("2 3 6 9", "9-3=6,6+2=4,6*4=24", "step 2: 6+2 is 8"),
        ("2 3 6 9", "9+6=15+3=18×2=24", "step 3: 18×2 is 36"),
        ("2 3 6 9", "6/2=4, 9-3=6, 6*4=24", "step 1: 6÷2 is 3"),
        ("3 3 8 8", "8/3=2.67; 3-2.67=0.33; 8/0.33=24", "step 1: 8/3 is not exactly 2.67"),
    ],
)
def test_a_verdict_teaches(hand, answer, message):
    assert check(hand, answer).message == message


def test_a_verdict_speaks_to_the_player_or_to_the_table():
    verdict = check([3, 4, 4, 6], "4*6")
    assert say("en", verdict.why) == "the 3 and the 4 were not used"
    assert verdict.message_in("zh") == "你没有用到 3 和 4"
    assert check("2 3 6 9", "9*3=28, 6-2=4, 28-4=24").message_in("uk") == "крок 1: 9·3 дорівнює 27"


@pytest.mark.parametrize(
    ("answer", "position"),
    [
        ("1+2@3", 3),
        ("\u200b１✖️２ @", 6),
        ("Answer: 1&times;2 # 3", 18),
        ("1+2+(3x4", 4),
        ("1+2)", 3),
        ("1+2+", 4),
        ("1) 1+2=3; 2) 3+*3", 15),
        ("1+2^3", 3),
    ],
)
def test_position_is_in_the_text_as_typed(answer, position):
    assert check("1 2 3 4", answer).position == position


@pytest.mark.parametrize(
    ("typed", "so_far"),
    [("8/3", Fraction(8, 3)), ("3-8/3=1/3; 8+8", 16), ("8+8=16+3", 19), ("8+8=24", 16), ("8/", None)],
)
def test_value_is_known_while_typing(typed, so_far):
    assert check("3 3 8 8", typed).value == so_far


def test_courts_may_count_ten():
    assert check([10, 10, 4, 4], "(J*K-4)/4", courts_ten=True)
    assert check("Q K 4 4", "(Д*10-4)/4", courts_ten=True)
    assert not check([10, 10, 4, 4], "(J*K-4)/4")


def test_length_limit():
    assert check("1 2 3 4", "1*2*3*4".ljust(500))
    assert check("1 2 3 4", "1*2*3*4".ljust(501)).reason == "too_long"


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("(" * 246 + "1*2*3*4" + ")" * 246, "correct"),
        ("-(" * 164 + "1*2*3*4" + ")" * 164, "correct"),
        ("(" * 500, "unreadable"),
        ("9" * 500, "wrong_cards"),
        ("1+" * 249 + "1", "wrong_cards"),
        ("1*1=1," * 82 + "1*1=1", "wrong_cards"),
        ("1=" * 249 + "1", "wrong_cards"),
        ("1=" + "1," * 249, "unreadable"),
        ("½" * 500, "unreadable"),
        ("\ufdfa" * 500, "unreadable"),
    ],
    ids=lambda text: text[:8],
)
def test_extreme_texts_get_a_verdict(answer, reason):
    assert check("1 2 3 4", answer).reason == reason


@pytest.mark.parametrize("cards", ["", "1 2 x 4", [], [1, 2, -3, 4], [1.5, 2, 3, 4], [True, 2, 3, 4], None])
def test_bad_cards_are_refused(cards):
    with pytest.raises(InputError):
        check(cards, "1*2*3*4")


BITS = [*"0123468 +-*/()=,.;:!\n、→½↉⅟①²\\又十", "24", "1) ", "**", "Answer", "&#", "\\frac{", "}", "\ud800"]


@settings(max_examples=400)
@given(st.text() | st.lists(st.sampled_from(BITS), max_size=25).map("".join))
def test_any_text_gets_a_verdict(text):
    verdict = check([1, 2, 3, 4], text)
    assert all(verdict.message_in(lang).isprintable() for lang in LANGUAGES)
    assert json.loads(json.dumps(verdict.why.params)) == verdict.why.params
    assert verdict.position is None or 0 <= verdict.position <= len(text)
    assert verdict.calls_no_solution or bool(verdict) == (verdict.expression is not None)


FORMULAS = st.recursive(
    st.integers(1, 9).map(str),
    lambda part: (
        st.tuples(part, st.sampled_from("+-*/"), part).map("".join)
        | part.map("({})".format)
        | part.map("(-{})".format)
    ),
    max_leaves=5,
).filter(lambda formula: "--" not in formula)


@settings(max_examples=200)
@given(FORMULAS)
def test_plain_arithmetic_is_read_as_python_reads_it(formula):
    try:
        expected = by_python(formula)
    except ZeroDivisionError:
        assert check(numbers(formula), formula).reason == "division_by_zero"
        return
    assert check(numbers(formula), formula).value == expected
    # Whatever the signs inside, two more cards bring it to 24.
    rest = 24 - expected
    answer = f"{formula}{'-' if rest < 0 else '+'}{abs(rest.numerator)}/{rest.denominator}"
    assert fingerprint(write(check(numbers(answer), answer).expression)) == fingerprint(answer)


SPELLINGS = {
    "+": ["+", "＋", "➕", " plus ", "加", "\\+", " плюс "],
    "-": ["-", "−", "–", "➖", " minus ", "减", "\\-", " мінус "],
    "*": ["*", "×", "x", "·", "✖\ufe0f", "\\*", " times ", "乘以", " * "],
    "/": ["/", "÷", ":", "➗", "、", " : ", "除以", " divided by "],
    "(": ["(", "（", "["],
    ")": [")", "）", "]"],
}
FRAMES = [
    "{}",
    "{}=24",
    "24 = {}",
    "Answer: {} = 24!",
    "Відповідь: {}",
    "答案是{}。",
    "**{}**",
    "`{}` = 24 🎉",
]


def test_dress_changes_no_verdict():
    chance = random.Random(24)
    for _ in range(150):
        cards = chance.choices(range(1, 14), k=4)
        for right in answers(cards)[:2]:
            slipped = re.sub(r"[-+*/]", lambda sign: chance.choice([sign[0], *"+-*/"]), write(right))
            for formula in (write(right), slipped):
                dressed = "".join(chance.choice(SPELLINGS.get(char, [char])) for char in formula)
                typed = chance.choice(FRAMES).format(dressed)
                assert check(cards, typed).reason == check(cards, formula).reason, typed


@settings(max_examples=120)
@given(
    st.lists(st.integers(0, 13), min_size=4, max_size=4), st.sampled_from([", ", ",", "; ", " ", "\n", "、"])
)
def test_whatever_the_solver_prints_reads_back(cards, separator):
    for answer in answers(cards):
        for lang in LANGUAGES:
            assert write(check(cards, school_signs(lang, write(answer))).expression) == write(answer)
        worked = separator.join(f"{bare(a)}{op}{bare(b)}={result}" for a, op, b, result in steps(answer))
        expression = check(cards, worked).expression
        assert expression, worked
        assert (value(expression), numbers(write(expression))) == (24, sorted(cards))


def bare(number):
    return number if number.isdigit() else f"({number})"
