from pathlib import Path

import pytest

from tests.cli.calling import call, records


@pytest.mark.parametrize(
    ("hand", "answer", "status", "reason"),
    [
        ("3 3 8 8", "8/(3-8/3)", 0, "correct"),
        ("1 3 3 10", "-3*(3-10-1)", 0, "correct"),
        ("1 3 3 10", "-(three-ten-one)*three", 0, "correct"),
        ("2 3 6 9", "9*3-(6+2)", 1, "wrong_value"),
        ("2 3 6 9", "", 1, "unreadable"),
    ],
)
def test_status_and_json(hand, answer, status, reason):
    result = call("check", hand, answer, "--json")
    (record,) = records(result)
    assert (result.exit_code, record["correct"], record["reason"]) == (status, status == 0, reason)


def test_the_verdict_is_in_the_language():
    assert call("--lang", "uk", "check", "2 3 6 9", "9*3-(6+2)").stdout == "виходить 19\n"


def test_the_mark_stands_under_the_character_even_after_wide_ones():
    assert call("check", "1 2 3 4", "（１+\u200b@").stdout.splitlines()[1:] == ["  （１+@", "       ^"]


def test_a_bad_hand_is_status_2():
    result = call("check", "1 2 x 4", "1+2")
    assert (result.exit_code, result.stdout, len(result.stderr.splitlines())) == (2, "", 1)


def test_a_file_of_answers():
    path = Path(__file__).parents[1] / "notation" / "typed-answers.tsv"
    result = call("check", "--file", str(path))
    expected = [line.split("\t")[2] for line in path.read_text(encoding="utf-8").splitlines()[1:]]
    assert (result.exit_code, [record["reason"] for record in records(result)]) == (0, expected)


def test_an_answer_of_any_length_is_too_long():
    result = call(
        "check", "--file", "-", stdin=f'hand,answer\n1 2 3 4,"{"1+" * 200_000}1"\n1 2 3 4,1*2*3*4\n'
    )
    assert [record["reason"] for record in records(result)] == ["too_long", "correct"]


def test_a_bad_row_keeps_its_place():
    bad, good = records(call("check", "--file", "-", stdin="hand,answer\n1 x 3 4,1\n1 2 3 4,1*2*3*4\n"))
    assert (bad["correct"], bad["line"], good["correct"]) == (False, 2, True)
    assert bad["error"].startswith("line 2: “x”")


def test_another_puzzle_and_the_call():
    puzzle = ("--target", "10", "--operators", "+-")
    assert call("check", "1 2 3 4", "1+2+3+4", *puzzle).stdout == "right, that makes 10\n"
    rows = "hand,answer\n1 2 3 4,1*2*3+4\n1 1 1 1,no solution\n1 2 3 4,no solution\n"
    reasons = [record["reason"] for record in records(call("check", "--file", "-", *puzzle, stdin=rows))]
    assert reasons == ["forbidden_operation", "correct", "wrong_value"]


@pytest.mark.parametrize("command", ["solve", "check", "worksheet"])
@pytest.mark.parametrize("content", ["", "hand,answer\n", "Some words\n"])
def test_a_file_with_no_hand_says_so(command, content):
    result = call(command, "--file", "-", stdin=content)
    assert (result.exit_code, "no hand" in result.stderr) == (2, True)


@pytest.mark.parametrize("command", ["solve", "check"])
def test_a_file_of_bad_rows_could_still_be_read(command):
    result = call(command, "--file", "-", stdin="hand,answer\n1 2 3 x,1+2+3\n")
    assert (result.exit_code, "no hand" in result.stderr) == (0, True)
    assert ["error" in record for record in records(result)] == [True]


@pytest.mark.parametrize("command", ["solve", "worksheet"])
def test_a_workbook_may_be_piped_in_and_its_title_is_named(command):
    content = (Path(__file__).parents[1] / "notation" / "hand-lists" / "workbook.xlsx").read_bytes()
    result = call(command, "--file", "-", "--json", stdin=content)
    assert [record["cards"] for record in records(result)] == [[3, 3, 8, 8], [1, 5, 5, 5], [2, 3, 6, 9]]
    assert result.stderr == "Line 1 is taken for a title: Hands for week 3\n"


def test_a_row_is_judged_by_its_own_target():
    rows = "hand,target,answer\n2 5 6 1,17,2*5+6+1\n1 2 3 4,,1*2*3*4\n1 2 3 4,x,1\n"
    own, usual, bad = records(call("check", "--file", "-", stdin=rows))
    assert (own["correct"], own["target"], usual["correct"], "target" in usual) == (True, 17, True, False)
    assert "“x”" in bad["error"]


def test_a_number_beside_a_hand_is_named_once():
    result = call("solve", "--file", "-", stdin="2 5 6 1,17\n1 2 3 4,10\n")
    assert (result.stderr.count("\n"), "Line 1: the 17" in result.stderr) == (1, True)
