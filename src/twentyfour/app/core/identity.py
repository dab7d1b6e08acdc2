"""Says who is calling. A token is resolved to a player once, on arrival; a guest is a player with no name."""

from twentyfour.app.core.context import NOBODY, App, Caller
from twentyfour.locales import InputError
from twentyfour.people.profile import Profile
from twentyfour.rules.actions import Refusal
from twentyfour.store import profiles

SHORTEST_TOKEN = 22


def identified(app: App, caller: Caller) -> Caller:
    """The caller with their player, who is NOBODY if the token is new or has been signed out."""
    if not caller.token:
        return caller
    with app.store.reading() as db:
        player, until = profiles.opening(db, caller.token)
    signed_out = until <= max(app.hall.calendar(), 0)
    return caller._replace(
        player=NOBODY if signed_out else player or NOBODY, until=until, signed_out=signed_out
    )


def own_profile(app: App, caller: Caller) -> Profile:
    """The caller's player, for keeping something. The first use of a new token makes one."""
    if caller.player is NOBODY:
        # Another request may have been the first, since this one arrived.
        caller = identified(app, caller._replace(token=checked(caller.token)))
    if caller.signed_out:
        raise Refusal("pupil.signed_out")
    if caller.player is not NOBODY:
        return caller.player
    with app.store.writing() as db:
        player = profiles.create(db, app.hall.calendar())
        profiles.add_secret(db, player.id, caller.token)
    return player


def refuse_pupil(caller: Caller) -> None:
    """Refuse a pupil, whose name, code and records are in the teacher's care."""
    if caller.player.pupil:
        raise Refusal("refusal.ask_teacher")


def checked(token: str) -> str:
    """The token, unless it is short enough to guess. Raises InputError."""
    if len(token) < SHORTEST_TOKEN or not token.isascii():
        raise InputError("learn.bad_token", shortest=SHORTEST_TOKEN)
    return token
