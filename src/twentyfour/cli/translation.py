"""Puts click's help and errors into the reader's language."""

import copy
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import click

from twentyfour.cli.console import language, tr
from twentyfour.locales import area

# What click asks gettext for, and the text in cli.json that stands for it. Click fills the placeholders.
CLICK_TEXTS = {
    "Usage:": "usage",
    "Options": "options",
    "Show this message and exit.": "help_option",
    "default: {default}": "default",
    "required": "required",
    "Missing command.": "missing_command",
    "Missing argument": "missing_argument",
    "Missing option": "missing_option",
    "No such command {name!r}.": "no_command",
    "No such option {name!r}.": "no_option",
    "Did you mean {possibility}?": "suggestion",
    "(Did you mean one of: {possibilities}?)": "suggestions",
    "Got unexpected extra argument ({args})": "extra_arguments",
    "Got unexpected extra arguments ({args})": "extra_arguments",
    "Option {name!r} does not take a value.": "takes_no_value",
    "Option {name!r} requires an argument.": "needs_value",
    "Invalid value: {message}": "bad_value",
    "Invalid value for {param_hint}: {message}": "bad_value_for",
    "{value!r} is not a valid {number_type}.": "not_a_number",
    "{value} is not in the range {range}.": "out_of_range",
    "{value!r} is not one of {choices}.": "not_a_choice",
    "Choose from:\n\t{choices}": "choices",
    "{name} {filename!r} does not exist.": "path_missing",
    "{name} {filename!r} is a file.": "path_is_file",
    "{name} {filename!r} is a directory.": "path_is_folder",
    "{name} {filename!r} is not readable.": "path_unreadable",
    "{name} {filename!r} is not writable.": "path_unwritable",
}
_METAVARS = {"FILE": "cli.file_metavar", "DIR": "cli.folder_metavar", "LINK": "cli.link_metavar"}
_NUMBER_TYPES = {"integer": "cli.whole_number", "float": "cli.number"}
_CLICK_MODULES = ("core", "decorators", "exceptions", "formatting", "parser", "types")


def _gettext(message: str) -> str:
    return str(area(language(), "cli")[CLICK_TEXTS[message]]) if message in CLICK_TEXTS else message


def _ngettext(singular: str, plural: str, count: int) -> str:
    return _gettext(singular if count == 1 else plural)


@contextmanager
def click_translated() -> Iterator[None]:
    """Stand in for gettext, which would want compiled catalogues and takes its language from the locale."""
    spaces = [vars(sys.modules[f"click.{name}"]) for name in _CLICK_MODULES]
    stand_ins = {"_": _gettext, "ngettext": _ngettext}
    originals = [(space, name, space[name]) for space in spaces for name in stand_ins if name in space]
    for space, name, _ in originals:
        space[name] = stand_ins[name]
    try:
        yield
    finally:
        for space, name, original in originals:
            space[name] = original


class _WideFormatter(click.HelpFormatter):
    """Lines up help in Chinese, whose characters fill two columns, by padding them while click measures."""

    def write_text(self, text: str) -> None:
        super().write_text(_padded(text))

    def write_dl(self, rows: Iterable[tuple[str, str]], col_max: int = 30, col_spacing: int = 2) -> None:
        super().write_dl([(_padded(term), _padded(text)) for term, text in rows], col_max, col_spacing)

    def getvalue(self) -> str:
        return super().getvalue().replace("\0", "")


def _padded(text: str) -> str:
    return re.sub("([\u3000-\u9fff\uff01-\uff60])", "\0\\1", text)


class _Context(click.Context):
    formatter_class = _WideFormatter


def translated(command: click.Command, name: str = "") -> click.Command:
    """A copy of a command, with texts in place of the keys in its help."""
    command = copy.copy(command)
    command.context_class = _Context
    keys = [name and f"cli.about_{name}", command.help]
    command.help = "\n\n".join(tr(key) for key in keys if key)
    command.options_metavar = tr("cli.options_metavar")
    if isinstance(command, click.Group):
        command.subcommand_metavar = tr("cli.command_metavar")
    command.params = [_translated_parameter(param) for param in command.params]
    return command


def _translated_parameter(param: click.Parameter) -> click.Parameter:
    param = copy.copy(param)
    if isinstance(param, click.Option) and param.help:
        param.help = tr(param.help)
    if number := _NUMBER_TYPES.get(param.type.name.removesuffix(" range")):
        param.type = copy.copy(param.type)
        param.type.name = tr(number)
    if param.metavar and re.fullmatch(r"[a-z]+\.[a-z_]+", param.metavar):
        param.metavar = tr(param.metavar)
    elif param.metavar in _METAVARS:
        param.metavar = tr(_METAVARS[param.metavar])
    return param
