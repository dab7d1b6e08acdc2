import json

from click.testing import CliRunner

from twentyfour.cli import main

ENGLISH = {"LC_ALL": None, "LC_MESSAGES": None, "LANGUAGE": None, "LANG": "en_GB.UTF-8"}


def call(*args, stdin=None, env=None, charset="utf-8"):
    return CliRunner(charset).invoke(main, args, stdin, {**ENGLISH, **(env or {})}, catch_exceptions=False)


def records(result):
    return [json.loads(line) for line in result.stdout.splitlines()]
