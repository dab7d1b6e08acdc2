"""A match with a friend far away. The link says how it stood, and the log what the player has done since.

A turn's hands have its link as their subject. Names stay in the link and the browser.
"""

from collections.abc import Sequence
from itertools import takewhile
from secrets import randbelow
from sqlite3 import Connection
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from twentyfour.app.core.context import App, Caller
from twentyfour.app.core.identity import own_profile
from twentyfour.app.core.operations import operation
from twentyfour.app.solo.hands import as_dealt, deal_out, new_work
from twentyfour.hands.choice import Hand
from twentyfour.learning import match
from twentyfour.learning.challenge import read_turn, write_turn
from twentyfour.learning.dealing import deal
from twentyfour.learning.match import FIVE, LEVELS, SEEDS, TENTH_MS, Turn, key_of, match_hands
from twentyfour.learning.messages import Deal, DealtHand
from twentyfour.learning.work import Work
from twentyfour.rules.actions import Refusal
from twentyfour.store import work
from twentyfour.tables import names

# The matches that are listed, and the way on from an old link, are found among so many of the latest turns.
TURNS_SEARCHED = 100
MATCHES_LISTED = 10

# Racing the friend's five, setting a new one, or done but for sending the link.
TurnStage = Literal["race", "set", "send"]


class OpenedLink(Struct, frozen=True, forbid_unknown_fields=True):
    challenge: str
    name: str = ""
    # Deal the next hand, unless one is open. Its clock runs from then.
    deal: bool = False


class TimedHand(Struct, frozen=True):
    """A hand that the player has ended. A time is 0 for a pass."""

    deal: Deal
    own_ms: int
    friend_ms: int
    taker: match.Taker


class MatchTurn(Struct, frozen=True, kw_only=True):
    # The challenge that brings this turn back. It is not the one asked for if that is their own, or `old`.
    source: str
    old: bool
    name: str
    stage: TurnStage
    # The player's, then the friend's.
    score: tuple[int, int]
    # Those of the stage's five that have been dealt; and when the friend slapped on the last of them, or 0.
    hands: list[DealtHand]
    slap_ms: int
    # The player's last five, as the friend raced it; the friend's five; and the player's new one.
    answered: list[TimedHand]
    raced: list[TimedHand]
    own: list[TimedHand]
    # To send. The origin is where other devices find the game, if they can.
    challenge: str | None
    origin: str | None


class ListedMatch(Struct, frozen=True):
    source: str
    stage: TurnStage
    score: tuple[int, int]
    date: int


class Matches(Struct, frozen=True):
    # The challenge that begins a new one.
    fresh: str
    begun: list[ListedMatch]


class _Played(NamedTuple):
    """A turn, with as much of it as the player has been dealt."""

    source: str
    turn: Turn
    raced: list[Work]
    own: list[Work]

    @property
    def stage(self) -> TurnStage:
        if self.turn.times and len(_times(self.raced)) < FIVE:
            return "race"
        return "set" if len(_times(self.own)) < FIVE else "send"

    @property
    def hands(self) -> list[Work]:
        return self.raced if self.stage == "race" else self.own

    @property
    def seed(self) -> int | None:
        """The seed of the player's own five, once that is begun."""
        return match.seed_of(self.own[0]) if self.own else None

    @property
    def score(self) -> tuple[int, int]:
        return match.score_after(self.turn, _times(self.raced))


@operation("GET", "/api/matches")
async def list_matches(app: App, caller: Caller) -> Matches:
    """The latest turn of each of the player's matches, the latest first."""
    with app.store.reading() as db:
        sources = work.subjects(db, caller.player.id, "friend", TURNS_SEARCHED)
        turns, replies = [_played(db, caller.player.id, one) for one in sources], _replies(sources)
    begun = [
        ListedMatch(
            one.source, one.stage, one.score, max((hand.at for hand in one.raced + one.own), default=0)
        )
        for one in turns
        if one.seed not in replies
    ]
    return Matches(write_turn(Turn(randbelow(SEEDS))), begun[:MATCHES_LISTED])


@operation("POST", "/api/matches/turn")
async def match_turn(app: App, caller: Caller, body: OpenedLink) -> MatchTurn:
    """The turn that a link leads to. Its hands are answered as practice's are."""
    asked = read_turn(body.challenge)
    player = own_profile(app, caller).id if body.deal else caller.player.id
    with app.store.reading() as db:
        played, old = _led_to(db, player, asked)
    fresh = body.deal and played.stage != "send" and all(hand.outcome for hand in played.hands)
    if fresh:
        played = _deal_next(app, caller, player, played)
    source, turn, raced, own = played
    hands = [as_dealt(hand, level) for hand, level in zip(played.hands, LEVELS, strict=False)]
    if hands and hands[-1].open and not fresh:
        # The second of the deal is rounded down, so opening it again never gains time.
        gone = int((app.hall.calendar() - played.hands[-1].at) * 1000)
        hands[-1] = replace(hands[-1], ms=max(gone, hands[-1].ms))
    last, stage = turn.answered, played.stage
    reply = match.reply(turn, _times(raced), played.seed or 0, _times(own))
    return MatchTurn(
        source=source,
        old=old,
        name=names.clean(body.name[:200]) if source == write_turn(asked) else "",
        stage=stage,
        score=played.score,
        hands=hands,
        slap_ms=turn.times[len(hands) - 1] * TENTH_MS if turn.times and hands and stage == "race" else 0,
        answered=_timed(match_hands(last.seed), last.receiver, last.sender) if last else [],
        raced=_timed([hand.cards for hand in raced], _times(raced), turn.times or ()),
        own=_timed([hand.cards for hand in own], _times(own), (match.PASSED,) * FIVE),
        challenge=write_turn(reply) if stage == "send" else None,
        origin=next(iter(caller.shared_origins), None),
    )


def _led_to(db: Connection, player: int, asked: Turn) -> tuple[_Played, bool]:
    """The player's latest turn in the match, and whether that is later than the link."""
    # In the player's own link, the five belongs to the turn that made it.
    known = work.find(db, player, key_of(asked.seed, 0))
    first = _played(db, player, known.subject if known and known.context == "friend" else write_turn(asked))
    played = first
    # An opening five may go to many friends, each of whom then has a match of their own.
    if first.turn.times and first.stage == "send":
        replies = _replies(work.subjects(db, player, "friend", TURNS_SEARCHED))
        while played.seed in replies:
            played = _played(db, player, replies.pop(played.seed))
    return played, played is not first


def _replies(sources: list[str]) -> dict[int | None, str]:
    """Finds, for each five that these challenges answer, the latest that does."""
    return {last.seed: one for one in reversed(sources) if (last := read_turn(one).answered)}


def _played(db: Connection, player: int, source: str) -> _Played:
    def dealt(seed: int) -> list[Work]:
        found = (work.find(db, player, key_of(seed, at)) for at in range(FIVE))
        return list(filter(None, takewhile(bool, found)))

    # A player's file may have brought another copy's five for the same turn. The first stands.
    own = [hand for hand in work.of_subject(db, player, "friend", source, 10 * FIVE) if hand.place == FIVE]
    turn = read_turn(source)
    return _Played(source, turn, dealt(turn.seed), dealt(match.seed_of(own[0])) if own else [])


def _deal_next(app: App, caller: Caller, player: int, played: _Played) -> _Played:
    racing, at = played.stage == "race", len(played.hands)
    seed = played.turn.seed if racing else randbelow(SEEDS) if played.seed is None else played.seed
    hand = new_work(app, key_of(seed, at), "friend", match_hands(seed)[at])
    deal_out(app, caller, [replace(hand, subject=played.source, place=at if racing else FIVE + at)])
    with app.store.reading() as db:
        after = _played(db, player, played.source)
    if after == played:
        raise Refusal("friend.unsaved")
    return after


def _times(hands: list[Work]) -> tuple[int, ...]:
    return tuple(match.time_of(hand) for hand in hands if hand.outcome)


def _timed(hands: Sequence[Hand], own: Sequence[int], friends: Sequence[int]) -> list[TimedHand]:
    return [
        TimedHand(deal(cards, level), mine * TENTH_MS, theirs * TENTH_MS, match.taker(mine, theirs))
        for cards, level, mine, theirs in zip(hands, LEVELS, own, friends, strict=False)
    ]
