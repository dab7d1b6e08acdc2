"""A filed game as a record in a profile's file: no more of it than its review shows to that profile."""

from collections.abc import Iterator
from hashlib import sha256
from sqlite3 import Connection
from typing import Annotated

from msgspec import Meta, Struct, json
from msgspec.structs import replace

from twentyfour.cards import full_deck
from twentyfour.hands.choice import puzzle_to_deal
from twentyfour.learning.results import LAST_SECOND
from twentyfour.locales import InputError, Phrase
from twentyfour.locales.names import narrate
from twentyfour.people.profile import FACES
from twentyfour.people.strength import observed
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.history import Played
from twentyfour.slices import Sliced
from twentyfour.store import player_games, profiles, results
from twentyfour.store.player_games import PlayerGame
from twentyfour.tables import codes, names
from twentyfour.tables.record import GameResult, Named
from twentyfour.tables.roster import MOST_PLAYERS
from twentyfour.teaching.review import Reader, final_as_known, hand_as_known

# No code that is typed has this length, so it is never a table's.
CODE_LENGTH = 14
# A record is closed once it has so many hands and attempts.
PART_SIZE = 500
_LONGEST_MS = 10**10
# Far above any real game's. A result is read whole, several times in a turn of the loop.
_RESULT_BYTES, _STORY_LINES = 100_000, 2000
_CARDS = set(full_deck("courts"))


class KeptGame(Struct, frozen=True):
    """A long game is several of these, each with the next of its hands."""

    # The code and number of the game where it was played.
    origin: Annotated[str, Meta(pattern=r"\A[A-Z0-9]{1,20}/[1-9][0-9]{0,8}\Z")]
    seats: Annotated[list[int], Meta(max_length=MOST_PLAYERS)]
    teacher: bool
    result: GameResult
    hands: Annotated[list[Played], Meta(max_length=PART_SIZE)]


def every(db: Connection, profile: int) -> Iterator[KeptGame | None]:
    for filing in player_games.every(db, profile):
        if not (result := results.load(db, filing.code, filing.game)):
            continue
        head = result.head
        reader = Reader(filing.seats, filing.teacher, not head.ranking_hidden)
        # The deck has the hands that were never dealt.
        head = replace(head, setup=replace(head.setup, deck=()), profiles=[], host_profile=None)
        head = replace(head, set_choice=head.set_choice if filing.teacher else None)
        known = GameResult(head, final_as_known(result.final, reader))
        part, size = KeptGame(filing.origin, filing.seats, filing.teacher, known, []), 0
        for hand in results.hands(db, filing.code, filing.game):
            if size >= PART_SIZE:
                yield part
                part, size = replace(part, hands=[]), 0
            part.hands.append(hand_as_known(hand, head.setup, result.final, reader))
            size += 1 + len(part.hands[-1].attempts)
            yield None
        yield part


def checking(game: KeptGame) -> Sliced[KeptGame]:
    """Raises ValueError unless everything that reads a result can read this one."""
    head, final = game.result.head, game.result.final
    seats = range(len(head.players))
    _require(len(json.encode(game.result)) <= _RESULT_BYTES, "result")
    _require(0 < len(seats) <= MOST_PLAYERS and len(final.points) == len(seats), "players")
    named = [*game.seats, *final.winners, *(standing.seat for standing in final.standings)]
    _require(len(named) <= 3 * len(seats) and all(seat in seats for seat in named), "seats")
    _require(head.setup.rules.format in FORMATS, "format")
    _require(head.setup.odds is None or 0 < len(head.setup.odds.seats) <= len(seats), "odds")
    _require(0 <= head.date <= LAST_SECOND, "date")
    _require(puzzle_to_deal(head.setup.puzzle) == head.setup.puzzle, "puzzle")
    for hand in game.hands:
        _require(max(len(hand.cards_held), len(hand.points), len(hand.took_part)) <= len(seats), "seats")
        _require(len(hand.story) <= _STORY_LINES, "story")
        _require(len(hand.cards) == head.setup.puzzle.cards, "cards")
        _require(all(face.card in _CARDS and 1 <= face.value <= 13 for face in hand.cards), "cards")
        for seat, ms in [*hand.slaps, *((one.seat, one.ms) for one in hand.attempts)]:
            _require(seat in seats and 0 <= ms <= _LONGEST_MS, "attempts")
        for phrase in [*hand.story, *(one.why for one in hand.attempts)]:
            _require(_can_be_told(phrase, seats), "story")
            yield
        for seat in game.seats:
            try:
                list(observed(head.setup, [hand], seat))
            except (LookupError, ArithmeticError):
                raise ValueError("setup") from None
            yield
    # Ids in a file name nobody here.
    head = replace(head, players=list(map(_cleaned, head.players)), profiles=[], host_profile=None)
    head = replace(head, stopped_by=head.stopped_by and _cleaned(head.stopped_by))
    return replace(game, result=GameResult(head, final))


def add(db: Connection, profile: int, game: KeptGame) -> bool:
    """It gets a code of its own here, so a file can neither open nor overwrite anyone else's game."""
    table, number = game.origin.split("/")
    lots = sha256(f"{profile}/{table}".encode()).digest()[:CODE_LENGTH]
    code = "".join(codes.ALPHABET[lot % len(codes.ALPHABET)] for lot in lots)
    filing = PlayerGame(code, int(number), game.result.head.date, game.seats, game.teacher, game.origin)
    filed = player_games.by_origin(db, profile, game.origin)
    if filed and (filed != filing or results.load(db, code, filing.game) != game.result):
        return False
    stored = results.count_hands(db, code, filing.game)
    hands = [hand for hand in game.hands if hand.number > stored]
    if filed and not hands:
        return False
    _require(all(hand.number == number for number, hand in enumerate(hands, stored + 1)), "number")
    profiles.require_room(db)
    results.save(db, code, filing.game, game.result)
    results.save_hands(db, code, filing.game, hands)
    player_games.add(db, profile, filing)
    player_games.forget_summaries(db, code, filing.game)
    return True


def _require(holds: bool, what: str) -> None:
    if not holds:
        raise ValueError(what)


def _can_be_told(phrase: Phrase, seats: range) -> bool:
    if (
        phrase.key.partition(".")[0] not in ("story", "referee")
        or phrase.params.get("player", 0) not in seats
    ):
        return False
    try:
        return bool(narrate("en", phrase, [""] * len(seats)))
    except (LookupError, TypeError, AttributeError, InputError):
        return False


def _cleaned(player: Named) -> Named:
    strength = player.strength if player.strength in range(1, 101) else None
    face = player.face if player.face in FACES else ""
    return replace(player, name=names.clean(player.name[:200]), face=face, strength=strength)
