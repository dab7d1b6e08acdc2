"""A game as a record in a player's file: no more of it than its review shows to that player."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from sqlite3 import Connection
from typing import Annotated, Any

from msgspec import Meta, Struct, json
from msgspec.structs import replace

from twentyfour.cards import full_deck
from twentyfour.hands.choice import puzzle_to_deal
from twentyfour.learning.work import LAST_SECOND
from twentyfour.locales import InputError, Phrase
from twentyfour.locales.names import narrate
from twentyfour.people.profile import FACES
from twentyfour.people.strength import observed
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.history import Played
from twentyfour.slices import Sliced
from twentyfour.store import lessons, player_games, results
from twentyfour.store.names import has_deleted
from twentyfour.store.player_games import PlayerGame
from twentyfour.tables import codes, names
from twentyfour.tables.erasing import with_names
from twentyfour.tables.record import GameResult, Head, Named
from twentyfour.tables.roster import MOST_PLAYERS
from twentyfour.teaching.review import Reader, final_as_known, hand_as_known

# No code that is typed has this length, so it is never a table's.
CODE_LENGTH = 14
# A record is closed once it has so many hands and attempts.
PART_SIZE = 500
_LONGEST_MS = 10**10
# Far above any real game's. A result is read whole, several times in a turn of the loop.
_RESULT_BYTES, _STORY_LINES = 100_000, 2000
_NO_IDS: dict[str, Any] = {"profiles": [], "host_profile": None, "stopper_profile": None}
_CARDS = set(full_deck("courts"))

# The code and number of a game where it was played.
Origin = Annotated[str, Meta(pattern=r"\A[A-Z0-9]{1,20}/[1-9][0-9]{0,8}\Z")]


class KeptGame(Struct, frozen=True):
    """A game in a file. A long one is several of these, each with the next of its hands."""

    origin: Origin
    seats: Annotated[list[int], Meta(max_length=MOST_PLAYERS)]
    teacher: bool
    result: GameResult
    hands: Annotated[list[Played], Meta(max_length=PART_SIZE)]


def every(db: Connection, profile: int) -> Iterator[KeptGame | None]:
    for played in player_games.every(db, profile):
        if not (result := results.load(db, played.code, played.game)):
            continue
        head = result.head
        reader = Reader(played.seats, played.teacher, not head.ranking_hidden)
        # The deck has the hands that were never dealt.
        head = replace(head, setup=replace(head.setup, deck=()), **_NO_IDS)
        head = replace(head, set_choice=head.set_choice if played.teacher else None)
        head = replace(head, teammates=tuple(one.told() for one in head.teammates if played.teacher))
        known = GameResult(head, final_as_known(result.final, reader))
        part, size = KeptGame(played.origin, played.seats, played.teacher, known, []), 0
        for hand in results.hands(db, played.code, played.game):
            if size >= PART_SIZE:
                yield part
                part, size = replace(part, hands=[]), 0
            part.hands.append(hand_as_known(hand, head.setup, result.final, reader))
            size += 1 + len(part.hands[-1].attempts)
            yield None
        yield part


def checking(game: KeptGame) -> Sliced[KeptGame]:
    """The game, cleaned. Raises ValueError unless everything that reads a result can read this one."""
    head, final = game.result.head, game.result.final
    seats = range(len(head.players))
    require(len(json.encode(game.result)) <= _RESULT_BYTES)
    require(0 < len(seats) <= MOST_PLAYERS and len(final.points) == len(seats))
    named = [*game.seats, *final.winners, *(standing.seat for standing in final.standings)]
    require(len(named) <= 3 * len(seats) and all(seat in seats for seat in named))
    require(head.setup.rules.format in FORMATS)
    require(head.setup.odds is None or 0 < len(head.setup.odds.seats) <= len(seats))
    require(0 <= head.date <= LAST_SECOND)
    require(puzzle_to_deal(head.setup.puzzle) == head.setup.puzzle)
    for hand in game.hands:
        require(max(len(hand.cards_held), len(hand.points), len(hand.took_part)) <= len(seats))
        require(len(hand.story) <= _STORY_LINES)
        require(len(hand.cards) == head.setup.puzzle.cards)
        require(all(face.card in _CARDS and 1 <= face.value <= 13 for face in hand.cards))
        for seat, ms in [*hand.slaps, *((one.seat, one.ms) for one in hand.attempts)]:
            require(seat in seats and 0 <= ms <= _LONGEST_MS)
        for phrase in [*hand.story, *(one.why for one in hand.attempts)]:
            require(_can_be_told(phrase, seats))
            yield
        for seat in game.seats:
            try:
                list(observed(head.setup, [hand], seat))
            except (LookupError, ArithmeticError):
                raise ValueError("setup") from None
            yield
    # Ids in a file name nobody here.
    head = replace(head, players=list(map(_cleaned, head.players)), **_NO_IDS)
    head = replace(head, stopped_by=head.stopped_by and _cleaned(head.stopped_by))
    return replace(game, result=GameResult(head, final))


def code_here(db: Connection, profile: int, origin: str) -> str:
    """The code of a game from a file: its own, so a file can neither open nor overwrite another's."""
    if known := player_games.by_origin(db, profile, origin):
        return known.code
    lots = sha256(f"{profile}/{origin.split('/')[0]}".encode()).digest()[:CODE_LENGTH]
    return "".join(codes.ALPHABET[lot % len(codes.ALPHABET)] for lot in lots)


def add(
    db: Connection,
    profile: int,
    game: KeptGame,
    class_id: int = 0,
    pupils: Sequence[int | None] = (),
    teammates: Sequence[int | None] = (),
) -> bool:
    """Adds a game, unless the player has it: False. A lesson comes with its seats' and teams' pupils."""
    code, number = code_here(db, profile, game.origin), int(game.origin.split("/")[1])
    here, stored = results.load(db, code, number), results.count_hands(db, code, number)
    known = zip(game.result.head.teammates, teammates, strict=False)
    in_teams = tuple(replace(one, name=names.clean(one.name[:200]), profile=at) for one, at in known if at)
    head = replace(game.result.head, profiles=list(pupils), teammates=in_teams)
    if class_id:
        # File 1 leaves a deleted pupil's seat with no name.
        head = with_names(
            replace(head, stopper_profile=profile), lambda who, name: name if who or name else None
        )
    hands = [hand for hand in game.hands if hand.number > stored]
    # The file may have been saved before a pupil was deleted here, and then gives her marks back.
    if here and class_id and _has_more_pupils(db, code, head, here.head):
        results.save(
            db, code, number, replace(game.result, head=replace(head, host_profile=here.head.host_profile))
        )
        hands = [hand for hand in game.hands if hand != results.hand(db, code, number, hand.number)]
    elif here and (game.origin == player_games.origin_of(code, number) or here.final != game.result.final):
        return False
    elif not here:
        results.save(db, code, number, replace(game.result, head=head))
    results.save_hands(db, code, number, hands)
    played = PlayerGame(code, number, head.date, game.seats, game.teacher, game.origin)
    player_games.add(db, profile, played)
    for seat, pupil in enumerate(pupils):
        if pupil:
            player_games.add(db, pupil, played._replace(seats=[seat], teacher=False))
    if class_id:
        lessons.add(db, class_id, code)
    player_games.sum_up(db, code, number)
    return bool(hands or not here)


def _has_more_pupils(db: Connection, code: str, head: Head, here: Head) -> bool:
    """Whether it is the same lesson with nobody less. One that lost nobody here is left as it is."""
    same = lessons.is_of_class(db, code) and len(head.players) == len(here.players)
    return (
        same
        and bool(here.deleted_seats() or has_deleted(db, code))
        and head.deleted_seats() <= here.deleted_seats()
        and len(head.teammates) >= len(here.teammates)
    )


def require(holds: bool) -> None:
    if not holds:
        raise ValueError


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
