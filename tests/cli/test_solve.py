import io
import json

import pytest

from tests.cli.calling import call, records
from twentyfour.arithmetic.solver import solve
from twentyfour.cli.rows import print_rows


def test_one_answer_in_school_signs():
    assert call("solve", "3 3 8 8").stdout == "8÷(3−8÷3) = 24\n"
    assert call("solve", "3,3", "8", "8", "--lang", "uk").stdout == "8:(3−8:3) = 24\n"


def test_json():
    (record,) = records(call("solve", "3", "3", "8", "8", "--json"))
    assert (record["cards"], record["solutions"]) == ([3, 3, 8, 8], ["8/(3-8/3)"])
    assert 0.5 < record["difficulty"] <= 1


def test_the_goal_is_no_card():
    assert call("solve", "3", "3", "8", "8", "=", "24").stdout == "8÷(3−8÷3) = 24\n"
    assert call("solve", "3 3 8 8 = 10").exit_code == 2


def test_all_and_target():
    assert records(call("solve", "2 3 6 9", "--all", "--json"))[0]["solutions"] == solve([2, 3, 6, 9])
    assert records(call("solve", "2 3 6 9", "--json"))[0]["solutions"] == solve([2, 3, 6, 9])[:1]
    assert records(call("solve", "2 9", "--target", "-7", "--json")) == [
        {"cards": [2, 9], "solutions": ["2-9"], "difficulty": None}
    ]
    assert records(call("solve", "2 3 6 9", "--target", "20", "--json"))[0]["difficulty"] is None


def test_no_solution_is_status_1():
    result = call("solve", "A A A A")
    assert (result.exit_code, result.stdout) == (1, "No solution\n")


def test_steps_read_back_as_an_answer():
    assert call("solve", "3 3 8 8", "--steps").stdout.splitlines()[1:] == [
        "  8 ÷ 3 = 8/3",
        "  3 − (8/3) = 1/3",
        "  8 ÷ (1/3) = 24",
    ]
    (steps,) = records(call("solve", "3 3 8 8", "--steps", "--json"))[0]["steps"]
    assert call("check", "3 3 8 8", "; ".join(steps)).exit_code == 0


def test_hints_give_away_only_what_is_asked():
    assert call("solve", "3 3 8 8", "--hint", "1").stdout == "These cards can make 24.\n"
    assert "8÷(3−8÷3)" in call("solve", "3 3 8 8", "--hint", "4").stdout
    (record,) = records(call("solve", "3 3 8 8", "--hint", "2", "--json"))
    assert (len(record["hints"]), "solutions" in record) == (2, False)


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("1 2 3 4 5 6 7", "6"),
        ("10000 1", "9999"),
        ("3 -3 8 8", "“-3” is not a card"),
        ("1 2 --hint 1", "three or four cards"),
        ("1 2 3 4 --hint 1 --all", "--hint"),
        ("1 2 3 4 --file x", "either"),
        ("--file missing.csv", "missing.csv: there is no such file"),
        ("1 2 --target 1.5", "“1.5” is not a whole number"),
        ("--jsno", "--json"),
    ],
)
def test_bad_calls_name_the_cause(args, cause):
    result = call("solve", *args.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr.replace(",", "")


def test_a_file_gives_a_line_for_each_row_in_order():
    result = call("solve", "--file", "-", stdin="hand\n3 3 8 8\n\n3 x 8 8\n1 2 3 4 5 6 7\n1 1 1 1\n")
    assert result.exit_code == 0
    assert [(row["line"], row.get("solutions"), row.get("error", "")[:7]) for row in records(result)] == [
        (2, ["8/(3-8/3)"], ""),
        (4, None, "line 4:"),
        (5, None, "line 5:"),
        (6, [], ""),
    ]


def test_a_terminal_gets_a_progress_bar_and_the_output_stays_clean(tmp_path, monkeypatch, capsys):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    terminal = Terminal()
    monkeypatch.setattr("sys.stderr", terminal)
    monkeypatch.setenv("TERM", "xterm")
    (tmp_path / "hands.txt").write_text("3 3 8 8\n", encoding="utf-8")
    print_rows(str(tmp_path / "hands.txt"), lambda cards, *_: {"cards": cards})
    assert "100%" in terminal.getvalue()
    assert json.loads(capsys.readouterr().out) == {"cards": [3, 3, 8, 8], "line": 1}


def test_only_the_given_signs_are_used_also_in_hints():
    assert call("solve", "3", "3", "8", "8", "--operators", "+-×").exit_code == 1
    junior = ("solve", "2", "5", "7", "--target", "10", "--operators", "+-")
    assert call(*junior).stdout == "7+5−2 = 10\n"
    assert call(*junior, "--hint", "4").stdout.endswith("The whole answer: 7+5−2 = 10.\n")
    assert call("solve", "3", "8", "--operators", "").exit_code == 2


def test_cards_run_together_are_one_number_and_that_is_said():
    note = "3388 was read as one number. For separate cards, write: 3 3 8 8\n"
    plain, as_json = call("solve", "3388"), call("solve", "3388", "--json")
    assert (plain.exit_code, plain.stdout) == (1, f"No solution\n{note}")
    assert (as_json.exit_code, as_json.stderr) == (1, note)
    assert json.loads(as_json.stdout) == {"cards": [3388], "solutions": [], "difficulty": None}
    assert call("solve", "3388", "--target", "3388").stdout == "3388 = 3388\n"
