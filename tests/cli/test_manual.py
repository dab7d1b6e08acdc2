import re
import shlex
from importlib import import_module
from pathlib import Path

import pytest

from tests.cli.calling import call
from twentyfour.cli import COMMANDS

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")
README = (ROOT / "README.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(("page", "fewest"), [(MANUAL, 4), (README, 2)], ids=["manual", "README"])
def test_the_examples_print_what_they_show(page, fewest):
    examples = re.findall(r"(?m)^\$ twentyfour (.*)\n((?:[^$`].*\n)+)", page)
    assert len(examples) >= fewest
    assert [(line, call(*shlex.split(line)).stdout) for line, _ in examples] == examples


@pytest.mark.parametrize("name", COMMANDS)
def test_every_option_is_listed(name):
    params = import_module(f"twentyfour.cli.{name}").command.params
    options = [option for param in params for option in param.opts if option.startswith("--")]
    assert [option for option in options if f"`{option}" not in MANUAL] == []
