"""twentyfour join: a seat at a table, from the terminal."""

from pathlib import Path

import click

from twentyfour.cli.console import language
from twentyfour.cli.play import data_option


@click.command(help="terminal.join_help")
@click.argument("link", metavar="LINK")
@click.option("--name", default="", metavar="terminal.name_metavar", help="terminal.name_option")
@click.option("--watch", is_flag=True, help="terminal.watch_option")
@data_option
def command(link: str, name: str, watch: bool, data: Path | None) -> None:
    import asyncio

    from twentyfour.terminal.app import joining, run

    asyncio.run(run(joining(language(), data, link, name, watch)))
