"""A file gives back what was saved, all or nothing; and what is erased is out of the store's bytes."""

from contextlib import ExitStack, closing, contextmanager
from itertools import count

import pytest

from tests.app.local import TEACHER, Connection, LocalApp, piece_of, token_of
from twentyfour.app.players.files import TRANSFERS_AT_ONCE
from twentyfour.store import classes

HAND = [1, 2, 3, 4]
NAMES = ["Zebedee", "Quillon"]


@pytest.fixture
def new_app(tmp_path):
    with ExitStack() as stack:
        numbers = count()
        yield lambda **given: stack.enter_context(closing(LocalApp(tmp_path / str(next(numbers)), **given)))


def teach(app, names=NAMES):
    """A class, an assignment, and a lesson in which only the first was right. Gives the pupils' tokens."""
    tokens = list(map(app.sign_in, app.open_class("5b", names)))
    app.do(TEACHER, "set_assignment", {"key": "h", "hands": {"own": [HAND]}}, class_key="5b")
    teacher = app.open_lesson("5b", [HAND])
    first, *_ = [Connection(app, teacher.code, token) for token in tokens]
    teacher.do("start")
    teacher.do("move_on")
    first.answer_rightly()
    teacher.do("move_on")
    teacher.do("stop")
    return tokens


def records(app):
    """All that the teacher is shown, by pupil."""
    if not app.do(TEACHER, "list_classes"):
        return None
    term = app.do(TEACHER, "show_term", class_key="5b")["pupils"]
    homework = app.do(TEACHER, "show_assignment", class_key="5b", assignment="h")["pupils"]
    lessons = app.do(TEACHER, "list_lessons", group="5b")["lessons"]
    reports = [app.do(TEACHER, "report_csv", code=one["code"], number="1") for one in lessons]
    return [{row["pupil"]["key"]: row for row in rows} for rows in (term, homework)], reports


def names_left(app):
    stored = app.stored_bytes()
    return [name for name in NAMES if name.encode() in stored]


def delete_first(app):
    app.do(TEACHER, "delete_pupil", class_key="5b", pupil=app.cards("5b")[0]["key"])


def test_namesakes_keep_their_own_records_on_another_server(app, new_app):
    teach(app, ["Ada", "Ada"])
    (other := new_app()).open_file(TEACHER, app.save_file(TEACHER))
    assert records(other) == records(app)


def test_a_file_brings_a_deleted_pupil_back_with_her_marks(app):
    teach(app)
    file, before = app.save_file(TEACHER), records(app)
    delete_first(app)
    app.open_file(TEACHER, file)
    assert records(app) == before


def test_a_later_file_adds_the_hints_and_slips_of_a_hand_that_is_still_open(app, new_app):
    pupil, other = teach(app)[0], new_app()
    hand = {"id": app.do(pupil, "assignment_hand", assignment="h")["id"], "cards": HAND}
    other.open_file(TEACHER, app.save_file(TEACHER))
    app.do(pupil, "practice_hints", hand | {"stage": 1})
    app.do(pupil, "assignment_attempt", hand | {"move": "answer", "text": "1+2+3+4"}, assignment="h")
    other.open_file(TEACHER, app.save_file(TEACHER))
    assert records(other) == records(app)


def test_a_file_does_not_move_the_day_on_which_an_answer_was_shown(app, new_app):
    other, hand = new_app(), app.do(TEACHER, "daily", day="2027-09-05")[0]
    asked = {"id": hand["id"], "cards": hand["cards"]}
    app.do(TEACHER, "practice_attempt", asked | {"move": "no_solution"})
    other.wait(86_400)
    other.do(TEACHER, "daily", day="2027-09-05")
    other.do(TEACHER, "practice_hints", asked)
    other.open_file(TEACHER, app.save_file(TEACHER))
    query = "SELECT at, hints, mistakes FROM work WHERE ending IS NOT NULL"
    assert other.db.execute(query).fetchall() == [(other.now, 4, 1)]


def test_a_file_does_not_drop_the_practice_hand_that_is_open(app):
    played = app.do(TEACHER, "practice_hand")
    app.do(TEACHER, "practice_attempt", {"id": played["id"], "cards": played["cards"], "move": "give_up"})
    hand = app.do(mum := token_of("mum"), "practice_hand")
    app.open_file(mum, app.save_file(TEACHER))
    assert app.do(mum, "practice_hand")["id"] == hand["id"]


class Killed(BaseException):
    pass


def kill_at(app, number):
    """From that commit on, nothing more reaches the store."""
    commits = count()

    @contextmanager
    def meter(_db):
        yield
        if next(commits) >= number:
            raise Killed

    app.store.meter = meter


def test_a_kill_at_any_commit_of_an_import_leaves_all_or_nothing(app, new_app, monkeypatch):
    teach(app)
    file, found = app.save_file(TEACHER), []
    # So that each record has a commit of its own.
    monkeypatch.setattr("twentyfour.app.players.files.perf_counter", count(step=0.0015).__next__)
    for number in count():
        kill_at(other := new_app(), number)
        try:
            other.open_file(TEACHER, file)
            break
        except Killed:
            other.restart(killed=True)
        found.append(records(other))
        assert found[-1] == records(app) or (found[-1], names_left(other)) == (None, [])
    assert found.count(None) >= 2
    assert found.count(records(app)) >= 4


@pytest.mark.parametrize("what", ["pupil", "class", "teacher"])
def test_erasure_takes_the_names_in_a_file_that_half_arrived(app, what):
    teach(app)
    file = app.save_file(TEACHER)
    app.do(TEACHER, "import_profile", piece_of(file[:-5], last=False))
    if what == "pupil":
        delete_first(app)
    else:
        app.do(TEACHER, "delete_class" if what == "class" else "erase_profile", class_key="5b")
    assert names_left(app) == (NAMES[1:] if what == "pupil" else [])
    assert app.refusal(TEACHER, "import_profile", piece_of(file[-5:], len(file) - 5)) == "interrupted"


def test_a_file_that_is_refused_leaves_no_name_behind(app, new_app):
    teach(app)
    other = new_app()
    assert other.refusal(TEACHER, "import_profile", piece_of(app.save_file(TEACHER)[:-5])) == "cut_short"
    assert names_left(other) == []


def test_a_name_leaves_the_bytes_of_a_large_store_at_once(app):
    teach(app)
    with app.store.writing() as db:
        # Their names split the pages that hers is in.
        for number in range(30):
            found = classes.create(db, 1, f"c{number}", "Other")
            for pupil in range(100):
                classes.add_pupil(db, found.id, [], f"Other {number} {pupil}", 0)
        db.execute("CREATE TABLE ballast AS SELECT zeroblob(6 << 20)")
    assert len(app.stored_bytes()) > 6 << 20
    delete_first(app)
    assert names_left(app) == NAMES[1:]


def test_a_file_with_a_new_class_needs_the_servers_key(app, new_app):
    teach(app)
    file, other = app.save_file(TEACHER), new_app(key="open sesame")
    for key, reason in (("", "key_needed"), ("open barley", "wrong_key")):
        assert (other.refusal(TEACHER, "import_profile", piece_of(file), key=key), records(other)) == (
            reason,
            None,
        )
    other.open_file(TEACHER, file, key="open sesame")
    assert records(other) == records(app)
    other.open_file(token_of("mum"), app.save_file(token_of("mum")))


def test_abandoned_downloads_block_nobody(app):
    teach(app)
    first = app.do(TEACHER, "export_profile", address="10.0.0.1")
    for number in range(TRANSFERS_AT_ONCE + 5):
        app.do(token_of(number), "export_profile", address="10.0.0.2")
    assert len(app.app.transfers) == TRANSFERS_AT_ONCE
    assert app.do(TEACHER, "export_profile", start=str(len(first)), address="10.0.0.1") == b""
    assert app.open_file(token_of("new"), app.save_file(TEACHER), address="10.0.0.2")["added"]


def test_a_topics_hand_that_has_been_checked_is_not_rated_again_while_the_store_is_held(app, monkeypatch):
    hand = app.do(TEACHER, "course_hands", lesson="sums")[0]["deal"]
    monkeypatch.delattr("twentyfour.learning.course.route_by_idea")
    app.open_file(token_of("mum"), app.save_file(TEACHER))
    assert hand["id"].encode() in app.save_file(token_of("mum"))
