"""The operations of a championship. Its organiser and its entrants are known by their profiles."""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import Annotated, Literal

from msgspec import Meta, Struct

from twentyfour.app.core.context import App, Caller, File, one_of
from twentyfour.app.core.identity import own_profile
from twentyfour.app.core.operations import operation
from twentyfour.app.games.championship_views import Bulletin, Power, bulletin, newcomers, powers
from twentyfour.app.games.tables import Invitation, Opened, invitation
from twentyfour.app.live.director import Director
from twentyfour.app.players.careers import strength_of
from twentyfour.championship.record import ENTRANTS, Championship, Entrant, Status
from twentyfour.championship.spreadsheet import results_csv
from twentyfour.locales import LANGUAGES
from twentyfour.locales.names import display_name
from twentyfour.people.profile import Profile
from twentyfour.rules.actions import Refusal
from twentyfour.store import championships, profiles
from twentyfour.store.championships import Person
from twentyfour.tables import names
from twentyfour.tables.codes import new_code, read_code
from twentyfour.tables.requests import Name
from twentyfour.teaching.classes import LONGEST_TITLE
from twentyfour.teaching.csv_files import wants_semicolons

# No other code has this length.
CODE_LENGTH = 10
MOST_LISTED = 50
# With those who have left, been removed or never come.
MOST_NAMES = 3 * ENTRANTS[-1]


class Founding(Struct, frozen=True, forbid_unknown_fields=True):
    title: Name = ""
    clocks: Literal["standard", "relaxed"] = "standard"
    deck: Literal["plain", "courts"] = "plain"


class EntryForm(Struct, frozen=True, forbid_unknown_fields=True):
    # By default, the profile's.
    name: Name = ""
    # They say that they have a place already, so they may ask for it when it is too late to enter.
    returning: bool = False


class _Order(Struct, frozen=True, forbid_unknown_fields=True, tag_field="type"):
    pass


class StartRound(_Order, frozen=True, tag="start"):
    # Counting from 1. Sent twice, it starts one round.
    number: Annotated[int, Meta(ge=1)]
    # The bulletin's `absent`, as the organiser was asked. If another has gone since, nothing starts.
    absent: list[int] | None = None


class PauseRound(_Order, frozen=True, tag="pause"):
    on: bool


class CloseTable(_Order, frozen=True, tag="close"):
    table: str


class RemoveEntrant(_Order, frozen=True, tag="remove"):
    entrant: int


class AdmitEntrant(_Order, frozen=True, tag="admit"):
    """Let in a latecomer, or someone who left or was removed."""

    entrant: int


class RenameEntrant(_Order, frozen=True, tag="rename"):
    entrant: int
    name: Name


class GivePlace(_Order, frozen=True, tag="give_place"):
    """The newcomer `to` is the entrant on a new device, and takes over the name, the seat and the scores."""

    entrant: int
    to: int


Order = StartRound | PauseRound | CloseTable | RemoveEntrant | AdmitEntrant | RenameEntrant | GivePlace


class ListedChampionship(Struct, frozen=True):
    code: str
    title: str
    date: float
    organiser: bool
    # For an entrant: there is no table to come.
    over: bool


@operation("POST", "/api/championships")
async def open_championship(app: App, caller: Caller, body: Founding) -> Opened:
    app.refuse_if_full()
    await app.let_open(caller)
    organiser, date = own_profile(app, caller), app.hall.calendar()
    title = names.clean_title(body.title, LONGEST_TITLE)
    record = Championship(title=title, clocks=body.clocks, deck=body.deck, date=date)
    with app.store.writing() as db:
        profiles.require_room(db)
        while championships.is_taken(db, code := new_code(CODE_LENGTH)):
            pass
        championships.create(db, code, organiser.id, record, date)
    return Opened(code)


@operation("GET", "/api/championships")
async def my_championships(app: App, caller: Caller) -> list[ListedChampionship]:
    return await list_championships(app, caller.player.id, MOST_LISTED)


async def list_championships(app: App, profile: int, most: int) -> list[ListedChampionship]:
    listed = []
    with app.store.reading() as db:
        codes = championships.of_profile(db, profile, most)
    for code in codes:
        await app.turns.wait()
        if director := await app.directors.find(code):
            record, organiser = director.record, director.organiser == profile
            due = director.entrant_of.get(profile) in director.summary.contenders or _is_invited(
                director, profile
            )
            over = director.summary.over if organiser else not due
            listed.append(ListedChampionship(code, record.title, record.date, organiser, over))
    return listed


@operation("GET", "/api/championships/{code}")
async def describe_championship(app: App, caller: Caller, code: str) -> Invitation:
    return invitation(caller, "c", (await _find(app, caller, code)).code)


@operation("POST", "/api/championships/{code}/attendance", public=True)
async def attend_championship(app: App, caller: Caller, code: str) -> Bulletin:
    """Gives the latest bulletin. A device asks every few seconds, which also shows that it is here."""
    director, profile = await _find(app, caller, code), caller.player.id
    if _is_invited(director, profile):
        strength = await strength_of(app, profile)
        async with director.lock:
            if _is_invited(director, profile) and len(director.summary.placings) < ENTRANTS[-1]:
                _set_status(director, director.entrant_of[profile], "in", strength)
    return await _answer(app, director, profile)


@operation("POST", "/api/championships/{code}/entry")
async def enter_championship(app: App, caller: Caller, code: str, body: EntryForm) -> Bulletin:
    """Enters the caller, once. After the start, or with a class, the organiser must admit them."""
    director, profile = await _find(app, caller, code), own_profile(app, caller)
    strength = await strength_of(app, profile.id)
    async with director.lock:
        known = director.entrant_of.get(profile.id)
        status: Status = "asking" if director.record.rounds or director.record.private else "in"
        can = powers(director, profile.id)
        if "enter" in can or (body.returning and "return" in can):
            if status == "in":
                _require_room(director, known)
            if known is not None:
                _set_status(director, known, status, strength)
            else:
                with director.changing(people=True) as (record, db):
                    named = profile._replace(name=body.name or profile.name)
                    _add(director, record, db, [(named, Entrant(app.hall.random.random(), strength, status))])
        elif known is None:
            raise Refusal(
                "refusal.not_allowed" if profile.id == director.organiser else "championship.too_late"
            )
    return await _answer(app, director, profile.id)


async def enter_profiles(app: App, caller: Caller, code: str, ids: Sequence[int]) -> Bulletin:
    """Invites pupils whom the caller teaches. Each is in once their device opens the championship."""
    director = await _find_own(app, caller, code)
    async with director.lock:
        _require(director, director.organiser, "admit", "championship.too_late")
        with director.changing(people=True) as (record, db):
            found = (profiles.load(db, at) for at in ids if at not in director.entrant_of)
            invited = [
                (profile, Entrant(app.hall.random.random(), None, "invited"))
                for profile in found
                if profile and profile.id != director.organiser
            ]
            _add(director, record, db, invited)
            record.private = True
    return await _answer(app, director, director.organiser)


@operation("DELETE", "/api/championships/{code}/entry")
async def leave_championship(app: App, caller: Caller, code: str) -> Bulletin:
    director, profile = await _find(app, caller, code), caller.player.id
    async with director.lock:
        if "withdraw" in powers(director, profile):
            _set_status(director, director.entrant_of[profile], "withdrawn")
            await director.align()
    return await _answer(app, director, profile)


@operation("POST", "/api/championships/{code}/orders")
async def direct_championship(app: App, caller: Caller, code: str, body: Order) -> Bulletin:
    director = await _find_own(app, caller, code)
    async with director.lock:
        await _obey(app, caller, director, body)
    return await _answer(app, director, director.organiser)


@operation("DELETE", "/api/championships/{code}")
async def delete_championship(app: App, caller: Caller, code: str) -> None:
    director = await _find_own(app, caller, code)
    async with director.lock:
        await director.close(director.record.unfinished())
        with app.store.writing() as db:
            championships.delete(db, director.code)


@operation("GET", "/api/championships/{code}/results.csv")
async def championship_csv(app: App, caller: Caller, code: str, lang: str = "en", decimal: str = "") -> File:
    director, lang = await _find_own(app, caller, code), one_of("lang", lang, LANGUAGES)
    shown = dict.fromkeys(director.summary.placings, display_name(lang, ""))
    shown |= {at: display_name(lang, one.name, twin=one.twin) for at, one in director.people.items()}
    semicolons = wants_semicolons(lang, decimal)
    content = results_csv(director.record, director.summary, shown, lang, semicolons=semicolons)
    return File(content, "text/csv; charset=utf-8")


async def _obey(app: App, caller: Caller, director: Director, order: Order) -> None:
    record, organiser = director.record, director.organiser
    match order:
        case StartRound() if order.number > len(record.rounds):
            _require(
                director, organiser, "start", "refusal.not_now" if record.rounds else "championship.too_few"
            )
            app.shares.check(caller.address, "tables")
            plan = await director.plan()
            if order.absent is not None and not set(plan.absent) <= set(order.absent):
                raise Refusal("championship.more_away")
            await director.start_round(plan)
            app.shares.charge(caller.address, "tables", len(director.record.unfinished()))
        case PauseRound():
            _require(director, organiser, "pause")
            with director.changing() as (changed, _):
                changed.paused = order.on
            await director.align()
        case CloseTable():
            await director.close([sitting for sitting in record.unfinished() if sitting.code == order.table])
        case RemoveEntrant() | AdmitEntrant() | RenameEntrant() | GivePlace() if (
            order.entrant not in director.people
        ):
            raise Refusal("refusal.no_member")
        case RemoveEntrant():
            _require(director, organiser, "remove")
            _set_status(director, order.entrant, "removed")
            await director.align()
        case AdmitEntrant():
            strength = await strength_of(app, director.people[order.entrant].profile)
            _require(director, organiser, "admit", "championship.too_late")
            _require_room(director, order.entrant)
            _set_status(director, order.entrant, "in", strength)
            await director.align()
        case RenameEntrant():
            _rename(director, order.entrant, names.clean(order.name))
            await director.tell_name(order.entrant)
        case GivePlace():
            _give_place(director, order.entrant, order.to)
            await director.align()


def _rename(director: Director, entrant: int, name: str) -> None:
    if not name:
        raise Refusal("classes.no_name")
    taken = [(one.name, one.twin) for at, one in director.people.items() if at != entrant]
    person = director.people[entrant]._replace(name=name, twin=names.free_twin(name, taken))
    with director.changing(people=True) as (_, db):
        profiles.require_room(db)
        championships.set_person(db, director.code, entrant, person)


def _give_place(director: Director, entrant: int, newcomer: int) -> None:
    if newcomer == entrant or newcomer not in newcomers(director):
        raise Refusal("refusal.no_member")
    before, profile = director.people[entrant], director.people[newcomer].profile
    with director.changing(people=True) as (record, db):
        # Under another profile, the name would outlive the pupil's deletion.
        if (owner := profiles.load(db, before.profile)) and owner.pupil:
            raise Refusal("championship.pupils_sign_in")
        championships.set_person(db, director.code, entrant, before._replace(profile=profile))
        record.entrants[newcomer].status = "removed"
    director.see(entrant)


async def _find(app: App, caller: Caller, code: str) -> Director:
    await app.brake.wait_turn(caller.address)
    director = await app.directors.find(read_code(code))
    if director is None:
        app.brake.missed(caller.address, code)
        raise Refusal("championship.unknown")
    return director


async def _find_own(app: App, caller: Caller, code: str) -> Director:
    director = await _find(app, caller, code)
    if caller.player.id != director.organiser:
        raise Refusal("championship.organiser_only")
    return director


async def _answer(app: App, director: Director, profile: int) -> Bulletin:
    if profile in director.entrant_of:
        director.see(director.entrant_of[profile])
    async with director.lock:
        # Many may have been waiting for the lock together.
        await app.turns.wait()
        return bulletin(director, await director.plan(), profile)


def _is_invited(director: Director, profile: int) -> bool:
    """Whether a player has been invited, and may still come."""
    invited = director.entrant_of.get(profile) in director.record.having("invited")
    return invited and "admit" in powers(director, director.organiser)


def _require(director: Director, profile: int, power: Power, why: str = "refusal.not_now") -> None:
    if power not in powers(director, profile):
        raise Refusal(why, fewest=ENTRANTS[0])


def _require_room(director: Director, entrant: int | None) -> None:
    placed = director.summary.placings
    if entrant not in placed and len(placed) >= ENTRANTS[-1]:
        raise Refusal("championship.full", most=ENTRANTS[-1])


def _set_status(director: Director, entrant: int, status: Status, strength: int | None = None) -> None:
    """Set an entrant's status, and the strength that an invited pupil lacks until she comes."""
    with director.changing() as (record, _):
        one = record.entrants[entrant]
        one.status, one.strength = status, one.strength or strength


def _add(
    director: Director, record: Championship, db: Connection, new: list[tuple[Profile, Entrant]]
) -> None:
    if len(record.entrants) + len(new) > MOST_NAMES:
        raise Refusal("championship.full", most=ENTRANTS[-1])
    profiles.require_room(db)
    taken = [(person.name, person.twin) for person in director.people.values()]
    for profile, entrant in new:
        name = names.clean(profile.name)
        twin = names.free_twin(name, taken)
        taken.append((name, twin))
        championships.set_person(
            db, director.code, len(record.entrants), Person(profile.id, name, twin, profile.face)
        )
        record.entrants.append(entrant)
