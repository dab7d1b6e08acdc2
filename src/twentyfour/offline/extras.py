"""Importing the modules that are rarely needed, from archives that arrive after the rest."""

import sys
import zlib
from collections.abc import Callable
from functools import cached_property
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter

from twentyfour.locales import InputError

GZIP = 16 + zlib.MAX_WBITS


class Extras:
    def __init__(self, part: str, fetch: Callable[[], str]) -> None:
        # The site's build writes it: the archive's modules, one a line.
        listed = Path(__file__).with_name(f"{part}.txt").read_text(encoding="utf-8")
        self._fetch, self._names = fetch, set(listed.split())

    @cached_property
    def _archive(self) -> Path:
        try:
            packed = Path(self._fetch())
        except Exception as error:  # Whatever the browser throws.
            raise InputError("files.not_fetched") from error
        archive = packed.with_suffix(".zip")
        archive.write_bytes(zlib.decompress(packed.read_bytes(), GZIP))
        return archive

    def find_spec(self, name: str, _path: object, _target: object = None) -> ModuleSpec | None:
        if name not in self._names:
            return None
        return zipimporter(str(self._archive.joinpath(*name.split(".")[:-1]))).find_spec(name)


def offer(part: str, fetch: Callable[[], str]) -> None:
    """Make an archive's modules importable. `fetch` gives its path, and waits for it if need be."""
    sys.meta_path.append(Extras(part, fetch))
