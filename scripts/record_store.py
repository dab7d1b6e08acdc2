"""Record a small store and its games, for every later release to open: python -m scripts.record_store

Run it once for each new version of the store. Files that exist are released, and are not written again.
"""

import asyncio
import json
import shutil
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from benchmarks.clock import ManualClock
from benchmarks.players import next_request
from twentyfour.rules.formats import FORMATS
from twentyfour.store import progress
from twentyfour.store.database import FILE_NAME, VERSION, Store
from twentyfour.tables import record, wire
from twentyfour.tables.hall import Hall
from twentyfour.tables.options import Options
from twentyfour.tables.presence import Screen

RELEASED = Path(__file__).parent.parent / "tests" / "store" / "released"
TOKEN = "a token for the released store"
OPTIONS = {"quick": True, "deck": "courts", "solvable_only": True, "hands": {"count": 3, "seed": 24}}


async def play(hall: Hall, clock: ManualClock, name: str) -> dict[str, Any]:
    """One whole game against bots, and a second left in its second layout. Returns the last update."""
    code, random, inbox = (
        hall.create(msgspec.convert({**OPTIONS, "format": name}, Options)),
        Random(name),
        [b""],
    )
    screen = Screen(inbox.append, lambda: None)
    table = await hall.find(code)
    assert table
    hall.arrive(table, screen, wire.Hello(v=1, token=TOKEN, name="Оленка"))
    for at in range(max(1, FORMATS[name].players[0] - 1)):
        hall.receive(table, screen, wire.AddBot(id=f"bot {at}", level="expert"))
    while True:
        hall.flush()
        update: dict[str, Any] = json.loads(next(sent for sent in reversed(inbox) if b'"update"' in sent))
        if table.roster.game_number == 2 and update["game"]["layout_number"] == 2:
            break
        request = next_request(update, random)
        if request and random.random() < 0.7:
            hall.receive(table, screen, msgspec.convert({**request, "id": str(len(inbox))}, wire.FromClient))
        if not request or table.playing:
            await clock.advance(1)
    hall.leave(table, screen)
    game = (await hall.finished(table, 1, TOKEN)).record
    keep(f"game-{record.VERSION}-{name}.json", msgspec.json.encode(game) + b"\n")
    return update


def keep(name: str, content: bytes) -> None:
    if not (RELEASED / name).exists():
        (RELEASED / name).write_bytes(content)


async def main() -> None:
    folder, clock = Path(tempfile.mkdtemp()), ManualClock()
    with closing(Store(folder)) as store:
        hall = Hall(store, clock, Random(24))
        updates = [await play(hall, clock, name) for name in FORMATS]
        hall.close()
        with store.writing() as db:
            progress.add(
                db, TOKEN, progress.Result("a", 1_700_000_000, (3, 3, 8, 8), "daily", "right", 9000, 1, 2)
            )
    keep(f"store-{VERSION}.sqlite3", (folder / FILE_NAME).read_bytes())
    keep(f"store-{VERSION}.jsonl", b"".join(msgspec.json.encode(update) + b"\n" for update in updates))
    shutil.rmtree(folder)


if __name__ == "__main__":
    asyncio.run(main())
