"""A teacher's classes and pupils. Every operation finds its class by `own_class`, so nobody else has any."""

from sqlite3 import Connection
from typing import Annotated

from msgspec import Meta, Struct, field

from twentyfour.app.core.context import App, Caller
from twentyfour.app.core.identity import own_profile, refuse_pupil
from twentyfour.app.core.operations import Done, operation
from twentyfour.app.core.qr import qr_data_uri
from twentyfour.app.games.championship_views import Bulletin
from twentyfour.app.games.championships import enter_profiles
from twentyfour.app.players.erasing import erase_player, finish_erasing
from twentyfour.app.players.files import drop_transfer
from twentyfour.learning.work import Id
from twentyfour.rules.actions import Refusal
from twentyfour.store import classes, classwork, logs
from twentyfour.store.database import scrub_later
from twentyfour.tables import names
from twentyfour.teaching.classes import LONGEST_TITLE, MOST_PUPILS, Pupil, SchoolClass, Title

Names = Annotated[list[Title], Meta(max_length=MOST_PUPILS)]


class NewClass(Struct, frozen=True, forbid_unknown_fields=True):
    # Made up by the client, so that a class sent twice is made once.
    key: Id
    name: Title
    pupils: Names = []


class ClassName(Struct, frozen=True, forbid_unknown_fields=True):
    name: Title


class NewPupils(Struct, frozen=True, forbid_unknown_fields=True):
    pupils: Names


class PupilChange(Struct, frozen=True, forbid_unknown_fields=True):
    name: Title | None = None
    # The key of another class of the same teacher.
    to_class: Id | None = field(default=None, name="group")


class ListedClass(Struct, frozen=True):
    key: str
    name: str
    count: int


class ListedPupil(Struct, frozen=True):
    key: str
    name: str
    twin: int
    face: str


class Register(Struct, frozen=True):
    key: str
    name: str
    pupils: list[ListedPupil]


class PupilCard(Struct, frozen=True):
    pupil: ListedPupil
    code: str
    # The QR code of `address` with the code as its fragment, which a browser sends to nobody.
    picture: str


class PupilCards(Struct, frozen=True):
    name: str
    address: str
    # Whether other devices can reach that address.
    lan: bool
    cards: list[PupilCard]


def own_class(app: App, caller: Caller, key: str) -> SchoolClass:
    """The caller's class with this key. Someone else's is no different from one that does not exist."""
    teacher = caller.player.id
    with app.store.reading() as db:
        if found := classes.find(db, teacher, key):
            return found
    raise Refusal("classes.no_class")


def pupils_of(app: App, school_class: SchoolClass, key: str = "") -> list[Pupil]:
    """All its pupils, or the one with this key."""
    with app.store.reading() as db:
        found = [pupil for pupil in classes.pupils(db, school_class.id) if key in ("", pupil.key)]
    if key and not found:
        raise Refusal("classes.no_pupil")
    return found


def note_zone(db: Connection, teacher: int, zone: str) -> None:
    """Keeps the time zone that her browser gives, by which her classes' days and due dates go."""
    if zone:
        classes.set_zone(db, teacher, zone[:100])


def listed(pupil: Pupil) -> ListedPupil:
    return ListedPupil(pupil.key, pupil.name, pupil.twin, pupil.face)


@operation("GET", "/api/classes")
async def list_classes(app: App, caller: Caller) -> list[ListedClass]:
    with app.store.reading() as db:
        taught = classes.of_teacher(db, caller.player.id)
    return [ListedClass(found.key, found.name, len(pupils_of(app, found))) for found in taught]


@operation("POST", "/api/classes")
async def open_class(app: App, caller: Caller, body: NewClass, zone: str = "") -> Register:
    refuse_pupil(caller)
    await app.let_open(caller)
    caller = caller._replace(player=own_profile(app, caller))
    teacher = caller.player.id
    with app.store.writing() as db:
        if not classes.find(db, teacher, body.key):
            found = classes.create(db, teacher, body.key, _named(body.name))
            classes.enrol(db, found.id, body.pupils, app.hall.calendar())
        note_zone(db, teacher, zone)
    return await show_class(app, caller, body.key)


@operation("GET", "/api/classes/{class_key}")
async def show_class(app: App, caller: Caller, class_key: str) -> Register:
    found = own_class(app, caller, class_key)
    return Register(found.key, found.name, list(map(listed, pupils_of(app, found))))


@operation("PUT", "/api/classes/{class_key}")
async def rename_class(app: App, caller: Caller, class_key: str, body: ClassName) -> Register:
    found = own_class(app, caller, class_key)
    with app.store.writing() as db:
        classes.rename(db, found.id, _named(body.name))
    return await show_class(app, caller, class_key)


@operation("DELETE", "/api/classes/{class_key}", long=True)
async def delete_class(app: App, caller: Caller, class_key: str) -> Done:
    """Deletes a class with its pupils and lessons. A pupil who has moved keeps all their work."""
    await drop_transfer(app, caller.player.id)
    found = own_class(app, caller, class_key)
    with app.store.writing() as db:
        classes.delete(db, found.id)
        classwork.delete_forgotten(db)
        scrub_later(db)
    await finish_erasing(app.hall)
    return Done()


@operation("POST", "/api/classes/{class_key}/pupils")
async def add_pupils(app: App, caller: Caller, class_key: str, body: NewPupils) -> Register:
    """Adds those whom the class lacks, so a list that is saved twice is added once."""
    found = own_class(app, caller, class_key)
    with app.store.writing() as db:
        classes.enrol(db, found.id, body.pupils, app.hall.calendar())
    return await show_class(app, caller, class_key)


@operation("PUT", "/api/classes/{class_key}/pupils/{pupil}")
async def change_pupil(app: App, caller: Caller, class_key: str, pupil: str, body: PupilChange) -> Register:
    """Renames or moves a pupil. Someone who is moved keeps their code and their marks."""
    who, to = _own_pupil(app, caller, class_key, pupil), own_class(app, caller, body.to_class or class_key)
    with app.store.writing() as db:
        classes.place(db, who, to.id, who.name if body.name is None else body.name)
    if to.id != who.class_id:
        _send_away(app, who, only_from=who.class_id)
    return await show_class(app, caller, class_key)


@operation("POST", "/api/classes/{class_key}/pupils/{pupil}/code")
async def replace_code(app: App, caller: Caller, class_key: str, pupil: str) -> Done:
    """Gives a pupil a new code. The old one stops working, as does every device that it was typed into."""
    who = _own_pupil(app, caller, class_key, pupil)
    with app.store.writing() as db:
        classes.replace_code(db, who.profile)
    _send_away(app, who)
    return Done()


@operation("DELETE", "/api/classes/{class_key}/pupils/{pupil}", long=True)
async def delete_pupil(app: App, caller: Caller, class_key: str, pupil: str) -> Register:
    await drop_transfer(app, caller.player.id)
    await erase_player(app.hall, _own_pupil(app, caller, class_key, pupil).profile)
    return await show_class(app, caller, class_key)


@operation("GET", "/api/classes/{class_key}/cards", long=True)
async def pupil_cards(app: App, caller: Caller, class_key: str, pupil: str = "") -> PupilCards:
    found, cards = own_class(app, caller, class_key), []
    address = f"{next(iter(caller.shared_origins), caller.origin)}/pupil"
    for who in pupils_of(app, found, pupil):
        await app.turns.wait()
        cards.append(PupilCard(listed(who), who.code, qr_data_uri(f"{address}#{who.code}")))
    return PupilCards(found.name, address, bool(caller.shared_origins), cards)


@operation("POST", "/api/classes/{class_key}/championships/{code}")
async def enter_class(app: App, caller: Caller, class_key: str, code: str) -> Bulletin:
    """Enters a class in a championship that its teacher organises."""
    pupils = pupils_of(app, own_class(app, caller, class_key))
    return await enter_profiles(app, caller, code, [pupil.profile for pupil in pupils])


def _own_pupil(app: App, caller: Caller, class_key: str, key: str) -> Pupil:
    return pupils_of(app, own_class(app, caller, class_key), key or "none")[0]


def _named(typed: str) -> str:
    if not names.clean_title(typed, LONGEST_TITLE):
        raise Refusal("classes.no_name")
    return typed


def _send_away(app: App, who: Pupil, only_from: int = 0) -> None:
    with app.store.reading() as db:
        codes = logs.sat_at(db, who.profile)
    for table in filter(None, map(app.hall.tables.get, codes)):
        if only_from in (0, table.roster.class_id):
            app.hall.send_away(table, who.profile)
