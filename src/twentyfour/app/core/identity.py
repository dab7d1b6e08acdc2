"""Which profile a token opens."""

from contextlib import suppress

from twentyfour.app.core.context import App, Caller
from twentyfour.app.players.careers import estimating_strength
from twentyfour.locales import InputError
from twentyfour.people.profile import Identity, Profile
from twentyfour.rules.actions import Refusal
from twentyfour.store import classes, profiles

SHORTEST_TOKEN = 22
# No profile has this id, so whatever is read for it is empty.
NOBODY = Profile(0)


def profile_of(app: App, caller: Caller) -> Profile:
    """NOBODY for a caller who has no token, or has kept nothing yet."""
    if not caller.token:
        return NOBODY
    with app.store.reading() as db:
        return profiles.find(db, checked(caller.token)) or NOBODY


def own_profile(app: App, caller: Caller) -> Profile:
    """For keeping something. A browser makes up its token, and the first use of it makes its profile."""
    token, profile = checked(caller.token), profile_of(app, caller)
    if profile is NOBODY:
        with app.store.writing() as db:
            profile = profiles.create(db, app.hall.calendar())
            profiles.add_secret(db, profile.id, token)
    return profile


async def strength_of(app: App, profile: int) -> int | None:
    """From its latest practice and games. None while there is too little to go on."""
    return await app.turns.finish(estimating_strength(app.store, profile))


async def identify(app: App, caller: Caller, *, rated: bool) -> Identity | None:
    """For a table. Whoever cannot have a profile just now still plays, as a guest."""
    with suppress(InputError):
        profile = own_profile(app, caller)
        return Identity(profile, await strength_of(app, profile.id) if rated else None)
    return None


def identify_in_class(app: App, group: int, token: str) -> Identity:
    """Raises Refusal for anyone but its teacher and its pupils."""
    with app.store.reading() as db:
        profile, found = profiles.find(db, token), classes.load(db, group)
        pupil = profile and classes.pupil(db, profile.id)
    if profile and pupil and pupil.group == group:
        return Identity(profile, twin=pupil.twin)
    if profile and found and found.teacher == profile.id:
        return Identity(profile)
    raise Refusal("refusal.pupils_only")


def is_pupil(app: App, profile: Profile) -> bool:
    with app.store.reading() as db:
        return classes.was_pupil(db, profile.id)


def refuse_pupil(app: App, caller: Caller) -> None:
    """A pupil's name, code and records are in the teacher's care."""
    if is_pupil(app, profile_of(app, caller)):
        raise Refusal("refusal.ask_teacher")


def checked(token: str) -> str:
    """A token short enough to guess is refused."""
    if len(token) < SHORTEST_TOKEN or not token.isascii():
        raise InputError("learn.bad_token", shortest=SHORTEST_TOKEN)
    return token
