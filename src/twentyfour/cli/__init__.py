"""The command line. Each command is the `command` of its own module, which is imported only when called.

A command is plain click, with catalogue keys for its `help` texts. It prints through `console`, and
raises InputError for input that it cannot use.
"""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

import click

from twentyfour import __version__
from twentyfour.cli import console, translation
from twentyfour.cli.console import tr
from twentyfour.locales import LANGUAGES, InputError, say

COMMANDS = (
    "serve",
    "play",
    "join",
    "solve",
    "check",
    "worksheet",
    "simulate",
    "replay",
    "backup",
    "restore",
    "recover",
)


class Main(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        return translation.translated(import_module(f"{__name__}.{cmd_name}").command, cmd_name)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section(tr("cli.commands")):
            formatter.write_dl([(name, tr(f"cli.about_{name}")) for name in COMMANDS])

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS:
            raise click.NoSuchCommand(args[0], possibilities=COMMANDS, ctx=ctx)
        return super().resolve_command(ctx, args)

    def main(  # type: ignore[override]
        self, args: Sequence[str] | None = None, prog_name: str | None = None, **extra: Any
    ) -> NoReturn:
        console.prepare()
        try:
            # Given the arguments, click does not expand them on Windows, where 3*8 would be a file pattern.
            rest = _take_language(sys.argv[1:] if args is None else args)
            if not rest or (rest[0].startswith("-") and rest[0] not in ("--help", "--version")):
                rest.insert(0, "serve")
            with translation.click_translated():
                status = _run(translation.translated(self), rest, prog_name or "twentyfour", extra)
        except InputError as error:
            console.complain(say(console.language(), error.phrase))
            status = 2
        except KeyboardInterrupt:
            status = 130
        except OSError as error:
            status = _after_os_error(error)
        sys.exit(status)


def _run(group: click.Command, args: list[str], name: str, extra: dict[str, Any]) -> int:
    try:
        with group.make_context(name, args, **extra) as ctx:
            group.invoke(ctx)
    except click.exceptions.Exit as stop:
        return stop.exit_code
    except click.ClickException as error:
        console.complain(error.format_message())
        if isinstance(error, click.UsageError):
            click.echo(tr("cli.try_help", command=error.ctx.command_path if error.ctx else name), err=True)
        return 2
    finally:
        sys.stdout.flush()
    return 0


def _take_language(args: Sequence[str]) -> list[str]:
    """Obey --lang wherever it stands, ahead of click, whose own errors need the language."""
    console.set_language(console.system_language())
    rest: list[str] = []
    remaining = iter(args)
    for arg in remaining:
        option, equals, lang = arg.partition("=")
        if arg == "--":
            rest += [arg, *remaining]
        elif option != "--lang":
            # Were -h an option of click's, it would find one inside the answer "-(three-ten)".
            rest.append("--help" if arg == "-h" else arg)
        elif (lang := (lang if equals else next(remaining, "")).lower()) in LANGUAGES:
            console.set_language(lang)
        else:
            raise InputError("cli.bad_language", languages=LANGUAGES)
    return rest


def _after_os_error(error: OSError) -> int:
    closed = console.is_closed_pipe(error)
    if not closed:
        console.complain(console.explain(error))
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes once more as it exits, and would print a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0 if closed else 2


@click.group("twentyfour", cls=Main, help="cli.help")
@click.option("--lang", type=click.Choice(LANGUAGES), expose_value=False, help="cli.lang_option")
@click.version_option(__version__, message="twentyfour %(version)s", help="cli.version_option")
def main() -> None:
    pass
