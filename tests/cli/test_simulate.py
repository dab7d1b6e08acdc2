import json

import pytest
from click.testing import CliRunner

from twentyfour.cli import main


def simulate(line):
    return CliRunner().invoke(main, ["--lang", "en", "simulate", *line.split()])


def test_json_gives_a_line_a_game_and_a_seed_repeats_it():
    line = "--bots expert,novice,novice --games 3 --json --seed "
    output = simulate(line + "1").output
    games = [json.loads(row) for row in output.splitlines()]
    assert len(games) == 3
    for game in games:
        assert list(game) == ["format", "layouts", "winners", "cards", "points"]
        assert (game["format"], game["winners"], game["cards"][0], game["points"]) == (
            "trio",
            [0],
            0,
            [0] * 3,
        )
    assert simulate(line + "1").output == output != simulate(line + "-1").output


@pytest.mark.parametrize(("lang", "total"), [("en", "2 wins"), ("uk", "2 перемоги"), ("zh", "胜 2 局")])
def test_plain_output_ends_with_each_seats_wins(lang, total):
    result = simulate(f"--bots novice,expert --format hunt --games 2 --seed 1 --lang {lang}")
    assert total in result.output.splitlines()[-1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--bots expert,wizard", "no bot “wizard”"),
        ("--bots expert", "at least two bots"),
        ("--bots expert,expert --format trio", "exactly 3 players"),
        ("--bots expert,expert --format poker", "poker"),
        ("--bots expert,expert --games 0", "--games"),
    ],
)
def test_a_bad_call_names_its_cause(line, cause):
    result = simulate(line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
