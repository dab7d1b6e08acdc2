import json
import re

import pytest
from click.testing import CliRunner

from twentyfour.arithmetic.expression import steps
from twentyfour.cli import main
from twentyfour.notation.referee import check


def run(*args, stdin=None, lang="en"):
    return CliRunner().invoke(main, ["--lang", lang, "worksheet", *map(str, args)], input=stdin)


def records(*args, stdin=None):
    return [json.loads(line) for line in run("--json", *args, stdin=stdin).stdout.splitlines()]


def test_json_lines_are_those_of_solve():
    lines = records("--count", 30, "--seed", 7, "--whole-numbers")
    assert len({tuple(line["cards"]) for line in lines}) == 30
    for line in lines:
        assert line == json.loads(
            CliRunner().invoke(main, ["solve", "--json", *map(str, line["cards"])]).stdout
        )


def test_every_choice_reaches_the_hands():
    lines = records("--seed", 1, "--lowest", 5, "--highest", 12, "--easiest", 0.3, "--hardest", 0.6)
    assert all(5 <= card <= 12 for line in lines for card in line["cards"])
    assert all(0.3 <= line["difficulty"] <= 0.6 for line in lines)
    assert any(not line["solutions"] for line in records("--seed", 1, "--count", 30, "--unsolvable"))
    assert "K\xa0=\xa010" in run("--seed", 1, "--count", 60, "--courts-ten").stdout


def test_the_number_on_a_sheet_makes_it_again():
    sheet = run().stdout
    assert run("--seed", re.search(r"No\.\s(\d+)", sheet)[1]).stdout == sheet


@pytest.mark.parametrize("lang", ["en", "uk", "zh"])
def test_the_key_is_on_its_own_page_and_the_referee_agrees_with_it(lang):
    tasks, key = run("--seed", 3, "--count", 20, "--highest", 13, lang=lang).stdout.split("\f")
    hands = re.findall(r"\d+\. (.{11})   _+ = 24", tasks)
    rows = re.findall(r"\d+\. (.{11})   (.+)", key)
    assert len(hands) == 20
    assert [hand for hand, _ in rows] == hands
    assert all(check(hand, answer) for hand, answers in rows for answer in answers.split(";")[:3])


def test_a_key_in_whole_numbers_has_no_fraction_on_the_way():
    key = run("--seed", 1, "--count", 200, "--whole-numbers").stdout.split("\f")[1]
    for hand, answers in re.findall(r"\d+\. (.{11})   (.+)", key):
        worked = [check(hand, answer).expression for answer in answers.split(";") if "more" not in answer]
        assert worked
        assert not any("/" in step.result for expression in worked for step in steps(expression))


def test_too_few_hands_is_said_with_the_number():
    ran = run("--highest", 3)
    assert (ran.exit_code, ran.stdout) == (2, "")
    assert "Only 6 hands fit" in ran.stderr


def test_an_own_list_names_its_bad_rows_and_goes_on():
    ran = run("--file", "-", stdin="8 3 8 3\n1 2 3\n1 1 1 1\n")
    assert ran.exit_code == 0
    assert "Line 2 is left out" in ran.stderr
    assert all(part in ran.stdout for part in ("8÷(3−8÷3)", "No solution", "write “no solution”"))


@pytest.mark.parametrize(
    ("args", "cause"),
    [(["--file", "-"], "no hand"), (["--file", "-", "--seed", 0], "--seed"), (["--file", "nil"], "nil")],
)
def test_a_list_that_cannot_be_used(args, cause):
    ran = run(*args, stdin="")
    assert ran.exit_code == 2
    assert cause in ran.stderr


def test_html_stands_alone_and_never_replaces_another_kind_of_file(tmp_path):
    page, hands = tmp_path / "sheet.html", tmp_path / "hands.csv"
    hands.write_text("1,2,3,Q", encoding="utf-8")
    assert run("--file", hands, "--html", page, lang="uk").exit_code == 0
    html = page.read_text(encoding="utf-8")
    assert "Д\xa0=\xa012" in html
    assert not re.search(r"href=|src=|url\(|@import", html)
    assert run("--file", hands, "--html", hands).exit_code == 2
    assert hands.read_text(encoding="utf-8") == "1,2,3,Q"


def test_a_junior_sheet_asks_its_own_puzzle_and_the_referee_agrees_with_the_key():
    tasks, key = run("--seed", 3, "--target", 10, "--operators", "+-", "--cards", 3).stdout.split("\f")
    assert "Make 10. Use each card once, with + − and brackets." in tasks
    assert (tasks.count("= 10"), "24" in tasks) == (10, False)
    rows = re.findall(r"\d+\. (.{8})   (.+)", key)
    assert len(rows) == 10
    assert all(
        check(hand, answer, target=10, operators="+-") for hand, each in rows for answer in each.split(";")
    )


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["--cards", 5], "--cards"),
        (["--target", 1000], "0 to 999"),
        (["--operators", "%"], "signs"),
        (["--target", 99, "--operators", "+"], "No hand"),
    ],
)
def test_a_puzzle_that_gives_no_sheet(args, cause):
    ran = run(*args)
    assert (ran.exit_code, ran.stdout) == (2, "")
    assert cause in ran.stderr


def test_every_page_has_a_name_line_and_the_choices_that_the_set_number_needs(tmp_path):
    page = tmp_path / "sheet.html"
    choices = [
        "--lowest",
        2,
        "--courts-ten",
        "--easiest",
        0.2,
        "--hardest",
        0.6,
        "--whole-numbers",
        "--unsolvable",
    ]
    run("--seed", 7, "--count", 21, *choices, "--html", page)
    html = page.read_text(encoding="utf-8")
    assert re.findall(r'(?s)Name:.*?<li value="(\d+)">', html) == ["1", "11", "21"]
    told = (
        "This set: 21 hands, cards 2 to 13 · Difficulty 0.2 to 0.6 (Easy – Medium) · J, Q and K count 10"
        " · Whole numbers only · Hands with no solution allowed"
    )
    assert html.count(told) == 4
    assert told in run("--seed", 7, "--count", 21, *choices).stdout
    assert "This set" not in run("--file", "-", stdin="1 2 3 4").stdout
