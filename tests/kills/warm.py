"""Imported once by the process that `killing` forks its servers from, so that each starts at once."""

import gc
from contextlib import closing
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from twentyfour.championship.dealing import POOLS
from twentyfour.hands.choice import count_hands
from twentyfour.server import page
from twentyfour.server.running import make_app
from twentyfour.server.settings import Settings
from twentyfour.store.database import Store

for witness in ("league", "school"):
    import_module(f"tests.kills.witnesses.{witness}")
# Reading the page and compiling the routes would be half of what a short life costs.
page.read_page = cache(page.read_page)
with TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
    make_app(Settings(data=Path(folder)), store)
count_hands(POOLS[0])
gc.freeze()
