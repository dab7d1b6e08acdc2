import ast
import ctypes
import inspect
import re
import subprocess
import sys
from types import SimpleNamespace

import click
import pytest
from rich.cells import cell_len

from tests.cli.calling import ENGLISH, call
from twentyfour import __version__, cli
from twentyfour.cli import console
from twentyfour.cli.translation import CLICK_TEXTS
from twentyfour.locales import area

# Commands, options, their values and the names of formats stay as they are in every language.
NOT_PROSE = r"twentyfour( \w+)?|--[\w-]+|\[[\w|-]+\]|'[\w-]+'|\b[A-Z]+\b|https?://\S+"


def english_words(text):
    names = {*cli.COMMANDS, "novice", "casual", "strong", "expert", "nope", "sovle", "wide"}
    return set(re.findall(r"[A-Za-z]{3,}", re.sub(NOT_PROSE, "", text))) - names


@pytest.fixture
def sample(monkeypatch):
    """Stands in for serve, with each kind of parameter."""

    @click.command()
    @click.option("--port", type=click.IntRange(0, 9), default=1, show_default=True, help="cli.target_option")
    @click.option("--deck", type=click.Choice(["a", "b"]))
    @click.option("--data", type=click.Path(exists=True, file_okay=False))
    @click.option("--lan", is_flag=True)
    def command(**options):
        print(options["port"], options["lan"], console.language())

    monkeypatch.setitem(sys.modules, "twentyfour.cli.serve", SimpleNamespace(command=command))


def test_version():
    assert call("--version").stdout == f"twentyfour {__version__}\n"


@pytest.mark.parametrize(
    ("args", "printed"),
    [
        ((), "1 False en"),
        (("--lan",), "1 True en"),
        (("--lang", "uk", "--port", "5"), "5 False uk"),
        (("serve", "--lan", "--lang=ZH"), "1 True zh"),
    ],
)
def test_serve_is_the_default_and_lang_goes_anywhere(sample, args, printed):
    assert call(*args).stdout == f"{printed}\n"


@pytest.mark.parametrize(
    ("env", "lang"),
    [
        ({"LANG": "uk_UA.UTF-8"}, "uk"),
        ({"LANG": "uk_UA.UTF-8", "LC_MESSAGES": "zh_CN.GBK"}, "zh"),
        ({"LC_ALL": "C", "LANG": "uk_UA", "LANGUAGE": "uk"}, "en"),
        ({"LANG": "de_DE", "LANGUAGE": "de:uk:en"}, "uk"),
        ({"LANG": "fr_FR"}, "en"),
    ],
)
def test_language_follows_the_locale(sample, env, lang):
    assert call(env=env).stdout.split()[-1] == lang
    assert call("--lang", "zh", env=env).stdout.split()[-1] == "zh"


@pytest.mark.parametrize(("code", "lang"), [(0x0422, "uk"), (0x0804, "zh"), (0x0407, "en")])
def test_language_follows_windows(monkeypatch, code, lang):
    for name in ENGLISH:
        monkeypatch.delenv(name, raising=False)
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: code)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(console, "sys", SimpleNamespace(platform="win32"))
    assert console.system_language() == lang


@pytest.mark.parametrize("command", ["", *cli.COMMANDS])
def test_help_is_whole_in_each_language_and_fits_the_screen(command):
    english, *others = (call("--lang", lang, *command.split(), "--help") for lang in ("en", "uk", "zh"))
    assert english.stdout.startswith("Usage: twentyfour")
    frame = english_words(english.stdout) & {
        "Usage",
        "Options",
        "Commands",
        "Show",
        "default",
        "required",
        "the",
    }
    for result in others:
        assert result.exit_code == 0
        assert not english_words(result.stdout) & frame
        assert not re.search(r"\b(TEXT|INTEGER|PATH|RANGE|FILE|DIR)\b", result.stdout)
        assert max(map(cell_len, result.stdout.splitlines())) <= 80


@pytest.mark.parametrize("lang", ["uk", "zh"])
@pytest.mark.parametrize(
    "args",
    [
        "sovle",
        "--prot",
        "--port",
        "--port x",
        "--port 10",
        "--deck c",
        "--data nope",
        "--lan=1",
        "serve 1",
        "serve 1 2",
        "--lang fr",
        "solve",
        "solve --jsno",
        "solve --file nope",
        "check 1",
    ],
)
def test_bad_calls_are_explained_in_the_language(sample, lang, args):
    result = call("--lang", lang, *args.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith(area(lang, "cli")["error"].removesuffix("{message}"))
    assert english_words(result.stderr) == set()


def test_click_still_asks_for_the_texts_that_are_translated():
    modules = (click.core, click.decorators, click.exceptions, click.formatting, click.parser, click.types)
    nodes = (node for module in modules for node in ast.walk(ast.parse(inspect.getsource(module))))
    assert set(CLICK_TEXTS) <= {node.value for node in nodes if isinstance(node, ast.Constant)}
    for message, key in CLICK_TEXTS.items():
        assert set(re.findall(r"\{(\w+)", area("en", "cli")[key])) <= set(re.findall(r"\{(\w+)", message))


@pytest.mark.parametrize(
    "args",
    [
        ("solve", "\x1bc2J"),
        ("\x1b[2J",),
        ("solve", "--file", "\x1b[2J\n"),
        ("check", "1 2", "1+\x1b[2J\x9b\u202e\r\udcff"),
    ],
)
def test_control_characters_never_reach_the_terminal(args):
    output = call(*args).output
    assert "2J" in output
    assert output.replace("\n", "").isprintable()


def test_a_console_without_the_signs_gets_plain_ones():
    assert call("solve", "3", "3", "8", "8", charset="ascii").stdout == "8/(3-8/3) = 24\n"
    assert call("--lang", "zh", "--help", charset="cp1251").exit_code == 0


def test_it_runs_with_no_standard_streams(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    with pytest.raises(SystemExit) as stop:
        cli.main(["--lang", "en", "solve", "3 3 8 8"])
    sys.stdout.close()
    assert stop.value.code == 0


def test_a_closed_pipe_ends_it_quietly(tmp_path):
    path = tmp_path / "hands.txt"
    path.write_text("3 3 8 8\n" * 20_000, encoding="utf-8")
    command = [sys.executable, "-m", "twentyfour", "solve", "--file", path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert b"8/(3-8/3)" in process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_solve_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "twentyfour", "solve", "3", "3", "8", "8"]
    imports = subprocess.run(command, capture_output=True, check=True).stderr.decode()
    assert "twentyfour.arithmetic.solver" in imports
    assert not re.findall(r"\| +(rich|aiohttp|textual|sqlite3|twentyfour\.arithmetic\.referee)\b", imports)
