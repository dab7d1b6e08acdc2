import sqlite3

import pytest

from tests.practice.results import result
from twentyfour.store import progress


@pytest.fixture
def db():
    connection = sqlite3.connect(":memory:")
    connection.executescript(progress.SCHEMA)
    yield connection
    connection.close()


def ids(db, token):
    return [kept.id for kept in progress.latest(db, token)]


def test_a_result_comes_back_as_it_was_and_counts_once(db):
    first = result((13, 1, 5, 5), at=99, source="daily", outcome="gave_up", ms=7, hints=2, mistakes=3)
    progress.add(db, "ann", first)
    progress.add(db, "ann", result())
    assert progress.latest(db, "ann") == [first]


def test_learners_are_apart_and_erasing_takes_only_ones_own(db):
    progress.add(db, "ann", result())
    progress.add(db, "bo", result())
    progress.erase(db, "ann")
    assert (ids(db, "ann"), ids(db, "bo")) == ([], ["id"])


def test_the_token_is_not_stored(db):
    progress.add(db, "a-secret-token", result())
    assert b"a-secret-token" not in db.serialize()


def test_one_learner_pushes_out_only_their_own_oldest(db, monkeypatch):
    monkeypatch.setattr(progress, "MOST_PER_LEARNER", 3)
    monkeypatch.setattr(progress, "MOST_IN_ALL", 5)
    monkeypatch.setattr(progress, "COUNT_EVERY", 2)
    progress.add(db, "bo", result())
    for name in "abcdefgh":
        progress.add(db, "ann", result(id=name))
    assert (ids(db, "ann"), ids(db, "bo")) == (["f", "g", "h"], ["id"])


def test_all_learners_together_are_bounded(db, monkeypatch):
    monkeypatch.setattr(progress, "MOST_IN_ALL", 3)
    monkeypatch.setattr(progress, "COUNT_EVERY", 2)
    for token in "abcde":
        progress.add(db, token, result())
    assert [token for token in "abcde" if ids(db, token)] == ["c", "d", "e"]
