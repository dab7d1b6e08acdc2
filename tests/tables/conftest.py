from contextlib import closing

import pytest

from tests.tables.hall import Place
from twentyfour.store.database import Store


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as store:
        with store.reading() as db:
            # Nothing here outlives the process.
            db.execute("PRAGMA synchronous = OFF")
        yield store


@pytest.fixture
def place(store, caplog):
    yield Place(store)
    assert not caplog.get_records("call")
