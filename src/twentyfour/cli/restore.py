"""twentyfour restore: puts a backup in the store's place."""

from pathlib import Path

import click

from twentyfour.cli.console import tr


@click.command(help="store.restore_help")
@click.argument("file", type=click.Path(path_type=Path), metavar="FILE")
@click.option("--data", type=click.Path(path_type=Path), metavar="DIR", help="serve.data_option")
def command(file: Path, data: Path | None) -> None:
    from twentyfour.server.settings import default_folder
    from twentyfour.store.rescue import restore

    folder = data or default_folder()
    kept = restore(file, folder)
    print(tr("store.restored", folder=folder, path=file))
    if kept:
        print(tr("store.kept", path=kept))
