"""Putting the app together in a worker. web/offline/worker/ calls this, and keeps the store's file."""

from pathlib import Path
from tempfile import mkdtemp

from twentyfour.app.core.clock import FineClock
from twentyfour.app.core.context import App
from twentyfour.app.live.hall import Hall
from twentyfour.offline.device import Device, Tell
from twentyfour.store.database import Store, StoreError
from twentyfour.store.one_file import keep_in_one_file


def start(folder: str, origin: str, tell: Tell) -> tuple[Device, str]:
    """Start the app, and give the reason if its store was refused. Play then goes on in one not kept."""
    try:
        store, refused = Store(Path(folder)), ""
    except StoreError as error:
        store, refused = Store(Path(mkdtemp())), error.reason
    keep_in_one_file(store)
    return Device(App(Hall(store, FineClock())), origin, tell), refused
