import re
import shlex
from importlib import import_module
from pathlib import Path

import pytest

from tests.cli.calling import call
from twentyfour.cli import COMMANDS

MANUAL = (Path(__file__).parents[2] / "docs" / "command-line.md").read_text(encoding="utf-8")


def test_the_examples_print_what_they_show():
    examples = re.findall(r"(?m)^\$ twentyfour (.*)\n((?:[^$`].*\n)+)", MANUAL)
    assert len(examples) >= 4
    assert [(line, call(*shlex.split(line)).stdout) for line, _ in examples] == examples


@pytest.mark.parametrize("name", COMMANDS)
def test_every_option_is_listed(name):
    params = import_module(f"twentyfour.cli.{name}").command.params
    options = [option for param in params for option in param.opts if option.startswith("--")]
    assert [option for option in options if f"`{option}" not in MANUAL] == []
