import sqlite3
from hashlib import sha256

import pytest

from tests.learning.work import result
from twentyfour.rules.actions import Refusal
from twentyfour.store import profiles, work
from twentyfour.store.migrations import migrate

ANN, BO = 1, 2


@pytest.fixture
def db():
    connection = sqlite3.connect(":memory:")
    migrate(connection, 0)
    assert [profiles.create(connection, 0).id for _ in range(2)] == [ANN, BO]
    yield connection
    connection.close()


def add(db, profile, hand):
    work.require_room_for(db, profile)
    return work.save(db, profile, hand)


def ids(db, profile):
    return [kept.key for kept in work.every(db, profile)]


def test_a_result_comes_back_as_it_was_and_counts_once(db):
    first = result((13, 1, 5, 5), at=99, context="daily", outcome="gave_up", ms=7, hints=2, mistakes=3)
    assert add(db, ANN, first)
    assert not add(db, ANN, result())
    assert work.latest(db, ANN) == [first]


def test_profiles_are_apart_and_erasing_takes_only_ones_own(db):
    add(db, ANN, result())
    add(db, BO, result())
    work.erase_some(db, ANN)
    assert (ids(db, ANN), ids(db, BO)) == ([], ["id"])


def test_the_token_is_not_stored(db):
    profiles.add_secret(db, ANN, "a-secret-token")
    assert profiles.find(db, "a-secret-token").id == ANN
    assert b"a-secret-token" not in db.serialize()


def test_a_full_profile_refuses_more_and_loses_nothing(db, monkeypatch):
    monkeypatch.setattr(work, "MOST_EACH", 2)
    for name in "ab":
        add(db, ANN, result(key=name))
    with pytest.raises(Refusal, match="as many records"):
        add(db, ANN, result(key="c"))
    add(db, BO, result())
    assert (ids(db, ANN), ids(db, BO)) == (["a", "b"], ["id"])


def test_a_full_store_refuses_more_and_loses_nothing(db, monkeypatch):
    add(db, ANN, result())
    monkeypatch.setattr(profiles, "MOST_BYTES", 4096)
    with pytest.raises(Refusal, match="no room"):
        add(db, BO, result())
    with pytest.raises(Refusal, match="no room"):
        profiles.create(db, 0)
    assert (ids(db, ANN), ids(db, BO)) == (["id"], [])


def test_each_released_learner_becomes_a_profile_with_all_its_rows():
    db = sqlite3.connect(":memory:")
    migrate(db, 0, to=1)
    rows = [(sha256(f"token{at % 3}".encode()).digest(), f"id{at}", at // 7) for at in range(1800)]
    db.executemany(
        "INSERT INTO practice_results VALUES (NULL, ?, ?, ?, '1 2 3 4', 'daily', 'right', 5, 1, 2)", rows
    )
    migrate(db, 1)
    for learner in range(3):
        kept = list(work.every(db, profiles.find(db, f"token{learner}").id))
        assert [one.key for one in kept] == [f"id{at}" for at in range(learner, 1800, 3)]
        assert kept[0] == result(
            key=f"id{learner}", context="daily", day=kept[0].day, ms=5, hints=1, mistakes=2
        )
    db.close()
