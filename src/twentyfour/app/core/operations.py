"""Declares an operation with its route, and calls one. Every transport comes in here.

An operation is `async def name(app, caller, ...)`. Its `body` is JSON of the annotated type. Any other
parameter is text, from the part of the path in braces or from the query. The page's types and
docs/schema.json are generated from these annotations.
"""

from collections.abc import Awaitable, Callable, Mapping
from inspect import signature
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from twentyfour.app.core import limits
from twentyfour.app.core.context import App, Caller, File
from twentyfour.app.core.identity import checked, identified
from twentyfour.app.live.hall import for_players, log
from twentyfour.locales import InputError, Phrase
from twentyfour.rules.actions import Refusal
from twentyfour.store.database import StoreError
from twentyfour.tables.options import Options

Function = TypeVar("Function", bound=Callable[..., Awaitable[object]])

# Kinds of failure, numbered as HTTP numbers them. Any other is 400.
STATUSES = {
    "hosting.key_needed": 403,
    "hosting.wrong_key": 403,
    "hosting.not_own_computer": 403,
    "refusal.other_site": 403,
    "refusal.unknown_host": 403,
    "refusal.teacher_only": 403,
    "championship.organiser_only": 403,
    "refusal.ask_teacher": 403,
    "pupil.signed_out": 403,
    "pupil.no_such_code": 404,
    "classes.no_class": 404,
    "classes.no_pupil": 404,
    "classes.no_assignment": 404,
    "championship.unknown": 404,
    "refusal.no_table": 404,
    "refusal.no_game": 404,
    "refusal.not_found": 404,
    "people.no_such_code": 404,
    "refusal.too_large": 413,
    "refusal.too_many_guesses": 429,
    "hosting.too_many_keys": 429,
    "hosting.share_used": 429,
    "refusal.table_broken": 500,
    "refusal.server_busy": 503,
    "refusal.too_many_tables": 503,
    "refusal.too_many_connections": 503,
}


class Failure(Struct, frozen=True):
    reason: str
    why: Phrase
    # In English.
    message: str


class Done(Struct, frozen=True):
    """The result of an operation that has nothing to tell."""


class Parameter(NamedTuple):
    type: Any
    required: bool


class Operation(NamedTuple):
    function: Callable[..., Awaitable[object]]
    method: str
    path: str
    parameters: dict[str, Parameter]
    # Later releases keep a public route. The others are for our own page, and change with it.
    public: bool
    # Of an answer that is no failure.
    status: int
    # It may take long, so the page shows a progress bar and does not give up.
    long: bool


# By the function's name. Import it from `twentyfour.app.api`, which has them all declared.
OPERATIONS: dict[str, Operation] = {}


def operation(
    method: str, path: str, *, public: bool = False, status: int = 200, long: bool = False
) -> Callable[[Function], Function]:
    def declare(function: Function) -> Function:
        _app, _caller, *own = signature(function).parameters.values()
        parameters = {one.name: Parameter(one.annotation, one.default is one.empty) for one in own}
        OPERATIONS[function.__name__] = Operation(function, method, path, parameters, public, status, long)
        return function

    return declare


async def call(app: App, name: str, caller: Caller, texts: Mapping[str, str], body: bytes = b"") -> File:
    """Runs an operation. Raises InputError."""
    await app.turns.wait()
    wanted = OPERATIONS[name].parameters
    given: dict[str, object] = {key: texts[key] for key in wanted if key in texts}
    if "body" in wanted:
        given["body"] = _read(body, wanted["body"].type)
    if missing := [key for key, one in wanted.items() if one.required and key not in given]:
        raise Refusal("refusal.malformed", detail=missing[0])
    # A table knows people by tokens of its own, and shows anyone else what an onlooker may see.
    if caller.token and "/tables" not in OPERATIONS[name].path:
        checked(caller.token)
    with app.shares.paying(caller.address):
        result = await OPERATIONS[name].function(app, identified(app, caller), **given)
    return result if isinstance(result, File) else File(msgspec.json.encode(result), "application/json")


def failure(error: InputError) -> tuple[int, Failure]:
    """What a caller is told of an error, and its status."""
    status = STATUSES.get(error.phrase.key, 400)
    if isinstance(error, StoreError):
        log.error(error)
        status, error = 503, for_players(error)
    return status, Failure(error.reason, error.phrase, str(error))


def _read(body: bytes, shape: type) -> object:
    try:
        text = body.decode("utf-8-sig")
        limits.check_size(text, limits.BODY_BYTES)
        return msgspec.json.decode(text, type=shape)
    except msgspec.ValidationError as error:
        key = "refusal.bad_option" if shape is Options else "refusal.malformed"
        raise Refusal(key, detail=str(error)[:200]) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("refusal.malformed", detail=str(error)[:200]) from None
