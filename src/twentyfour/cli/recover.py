"""twentyfour recover: lists a store's teachers, and gives one a new recovery code."""

from pathlib import Path
from textwrap import wrap

import click

from twentyfour.cli.console import language, printable, tr
from twentyfour.locales import InputError
from twentyfour.locales.names import display_name


@click.command(help="store.recover_help")
@click.argument("teacher", required=False, metavar="store.teacher_metavar")
@click.option("--data", type=click.Path(path_type=Path), metavar="DIR", help="serve.data_option")
def command(teacher: str | None, data: Path | None) -> None:
    from twentyfour.app.players.recovery import renew_code, teachers
    from twentyfour.server.settings import default_folder
    from twentyfour.store import classes
    from twentyfour.store.rescue import beside_server

    with beside_server(data or default_folder()) as db:
        names = {one.id: display_name(language(), one.name, teacher=True) for one in teachers(db)}
        if teacher is None:
            for number, name in names.items():
                print(printable(f"{number}. {name}"))
                for taught in classes.of_teacher(db, number):
                    count = len(classes.pupils(db, taught.id))
                    print(printable(f"   {taught.name}:"), tr("classes.pupils_count", count=count))
            print(tr("store.choose_teacher" if names else "store.no_teachers"))
            return
        chosen = [number for number in names if str(number) == teacher]
        chosen = chosen or [number for number in names if names[number].casefold() == teacher.casefold()]
        if len(chosen) != 1:
            raise InputError("store.no_teacher", teacher=teacher)
        code = renew_code(db, chosen[0])
    print(tr("store.recovered", name=printable(names[chosen[0]]), code=" ".join(wrap(code, 4))))
