"""What a finished game was for one person, and their bests over many."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from twentyfour.people.strength import is_a_fair_test
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.history import Final, Played
from twentyfour.rules.setup import Setup
from twentyfour.slices import Sliced

Feat = Literal["quickest", "run", "beaten"]


class Summary(Struct, kw_only=True):
    """One person's game. It is stored, but can be worked out again from the result."""

    format: str
    # The scores are cards held, and not points.
    piles: bool
    seats: list[int]
    players: int
    stopped: bool
    # A bot finished it for them.
    by_bot: bool = False
    # These four say nothing then, or where the ranking was hidden. `rival` is the best of the others' scores.
    won: bool = False
    place: int | None = None
    score: int | None = None
    rival: int | None = None
    solved: int = 0
    # The feats: the quickest right answer, the most hands solved in a row, and the strongest bot beaten.
    quickest_ms: int | None = None
    quickest_cards: tuple[int, ...] = ()
    run: int = 0
    beaten: int | None = None


def summarising(
    setup: Setup,
    final: Final,
    hands: Iterable[Played],
    seats: list[int],
    *,
    bots: Sequence[int],
    ranked: bool,
    stood_in: bool,
    by_bot: bool = False,
) -> Sliced[Summary]:
    """Sum up a game for `seats`, against `bots` of these strengths. A stand-in's play is no feat."""
    piles = FORMATS[setup.rules.format].traits.piles
    game = Summary(
        format=setup.rules.format, piles=piles, seats=seats, players=len(final.points), stopped=final.stopped
    )
    if by_bot:
        return replace(game, by_bot=True)
    own = next((standing for standing in final.standings if standing.seat in seats), None)
    if own and ranked:
        game.won, game.place, game.score = own.won, own.place, own.score
        game.rival = next((other.score for other in final.standings if other is not own), None)
    if stood_in:
        return game
    # A bot that gave odds, or was played with hints, was not beaten at its strength.
    alone = sum(standing.won for standing in final.standings) == 1
    if game.won and alone and setup.odds is None:
        game.beaten = max(bots, default=None)
    run = 0
    for hand in hands:
        right = [one for one in hand.attempts if one.seat in seats and one.correct]
        answers = [one.ms for one in right if one.reason != "none_exists"]
        if hinted := any(map(hand.hinted, seats)):
            game.beaten = None
        # A hand with no answer neither adds to a run nor ends it.
        if answers or not any(one.reason == "none_exists" for one in hand.attempts):
            run = run + 1 if answers and not hinted else 0
        game.solved, game.run = game.solved + bool(answers), max(game.run, run)
        timed = answers and min(answers) > 0 and is_a_fair_test(setup, hand, seats[0])
        if timed and (game.quickest_ms is None or min(answers) < game.quickest_ms):
            game.quickest_ms, game.quickest_cards = min(answers), tuple(face.value for face in hand.cards)
        yield
    return game


def feats(game: Summary) -> dict[Feat, int]:
    """How good each of its feats is: more is better."""
    merits: dict[Feat, int | None] = {
        "quickest": game.quickest_ms and -game.quickest_ms,
        "run": game.run if game.run > 1 else None,
        "beaten": game.beaten,
    }
    return {feat: merit for feat, merit in merits.items() if merit}
