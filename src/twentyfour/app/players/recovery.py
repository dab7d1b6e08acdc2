"""Opens a player in another browser, by their recovery code."""

import secrets
from sqlite3 import Connection
from typing import Annotated

from msgspec import Meta, Struct

from twentyfour.app.core.context import App, Caller
from twentyfour.app.core.identity import own_profile, refuse_pupil
from twentyfour.app.core.operations import operation
from twentyfour.app.core.qr import qr_data_uri
from twentyfour.people.profile import Profile
from twentyfour.rules.actions import Refusal
from twentyfour.store import profiles
from twentyfour.tables.codes import new_code, read_code

# 66 bits. Wrong ones are slowed as wrong codes of tables are.
CODE_LENGTH = 20

Typed = Annotated[str, Meta(max_length=100)]


class Recovery(Struct, frozen=True, forbid_unknown_fields=True):
    code: Typed
    # The tokens that the browser has, so that it does not get one profile twice.
    held: Annotated[list[Annotated[str, Meta(max_length=128)]], Meta(max_length=200)] = []


class Recovered(Struct, frozen=True):
    token: str
    name: str
    face: str


class RecoveryCard(Struct, frozen=True):
    code: str
    # The code is in its fragment, which a browser sends to nobody.
    link: str
    # Whether other devices can follow the link; and its QR code, as SVG.
    lan: bool
    picture: str


def renew_code(db: Connection, profile: int) -> str:
    """Gives a player a new recovery code, which ends their old one."""
    profiles.drop_secrets(db, profile, "code")
    profiles.add_secret(db, profile, code := new_code(CODE_LENGTH), "code")
    return code


def teachers(db: Connection) -> list[Profile]:
    """The players who have a class."""
    rows = db.execute("SELECT DISTINCT teacher FROM classes ORDER BY teacher").fetchall()
    return [profile for (teacher,) in rows if (profile := profiles.load(db, teacher))]


@operation("POST", "/api/profile/code")
async def recovery_card(app: App, caller: Caller, body: Recovery) -> RecoveryCard:
    """The card for the code that the browser knows, or with none a new one. Only its hash is stored."""
    refuse_pupil(caller)
    profile, code = own_profile(app, caller), read_code(body.code)
    if code:
        with app.store.reading() as db:
            if profiles.find(db, code, "code") != profile:
                raise Refusal("people.code_replaced")
    else:
        with app.store.writing() as db:
            code = renew_code(db, profile.id)
    link = f"{next(iter(caller.shared_origins), caller.origin)}/players#{code}"
    return RecoveryCard(code, link, bool(caller.shared_origins), qr_data_uri(link))


@operation("POST", "/api/profile/recover")
async def recover_profile(app: App, caller: Caller, body: Recovery) -> Recovered:
    await app.brake.wait_turn(caller.address)
    with app.store.reading() as db:
        profile = profiles.find(db, read_code(body.code), "code")
        if profile is None:
            app.brake.missed(caller.address, body.code)
            raise Refusal("people.no_such_code")
        token = next((held for held in body.held if profiles.find(db, held) == profile), None)
    if token is None:
        with app.store.writing() as db:
            profiles.add_secret(db, profile.id, token := secrets.token_hex(16))
    return Recovered(token, profile.name, profile.face)
