"""twentyfour play: bots and practice in the terminal."""

from pathlib import Path

import click

from twentyfour.cli.console import language

data_option = click.option(
    "--data", type=click.Path(file_okay=False, path_type=Path), metavar="DIR", help="terminal.data_option"
)


@click.command()
@data_option
def command(data: Path | None) -> None:
    import asyncio

    from twentyfour.terminal.app import playing, run

    asyncio.run(run(playing(language(), data)))
