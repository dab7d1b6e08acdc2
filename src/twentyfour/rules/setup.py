"""How a game begins: the format, the dealer and the order of the deck."""

from collections.abc import Sequence
from math import gcd
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.cards import Card, full_deck, value, with_suits
from twentyfour.rules import piles
from twentyfour.rules.actions import Refusal
from twentyfour.rules.format import Traits
from twentyfour.rules.formats import FORMATS, format_of
from twentyfour.rules.odds import Odds, easy_hand
from twentyfour.rules.options import Rules
from twentyfour.rules.state import Seat, State
from twentyfour.rules.turn import qualifies


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    """The head of a game's log."""

    rules: Rules
    players: int
    deck: tuple[Card, ...]
    # In a pile game, the seat that deals.
    dealer: int | None = None
    # The seats that have three times the answer clock.
    slow: tuple[int, ...] = ()
    puzzle: Puzzle = STANDARD_PUZZLE
    # A person deals. Work on a hand then ends when the dealer says, and not because everyone has finished.
    paced: bool = False
    odds: Odds | None = None
    # The seat that is offered hints.
    coached: int | None = None


def shuffle_up(
    rules: Rules, players: int, random: Random, *, dealer: int | None = None, slow: Sequence[int] = ()
) -> Setup:
    """A new game from a deck."""
    form, players = format_of(rules, players), rules.teams or players
    rules, deck = replace(rules, format=form.name), full_deck(rules.deck)
    random.shuffle(deck)
    if form.traits.piles:
        dealer = random.randrange(players) if dealer is None else dealer
        return Setup(rules, players, tuple(deck), dealer, tuple(slow))
    _arrange(deck, replace(rules, solvable_only=rules.solvable_only or form.traits.counts_answers), random)
    return Setup(rules, players, tuple(deck), None, tuple(slow))


def with_hands(setup: Setup, hands: Sequence[Sequence[int]], puzzle: Puzzle = STANDARD_PUZZLE) -> Setup:
    """The setup in which a dealer lays these hands, given as ranks, in place of the deck."""
    return replace(setup, deck=tuple(card for ranks in hands for card in with_suits(ranks)), puzzle=puzzle)


def with_odds(setup: Setup, odds: Odds, random: Random) -> Setup:
    """An even game. Equals could pass cards to and fro for ever, so one with piles is a quick game."""
    rules = setup.rules
    if FORMATS[rules.format].traits.piles:
        return replace(setup, rules=replace(rules, quick=True), odds=odds)
    if not odds.ease:
        return replace(setup, odds=odds)
    # One deck may not part into easier hands at all, so each is drawn from the whole of it.
    whole, size = full_deck(rules.deck), STANDARD_PUZZLE.cards
    deck: list[Card] = []
    while len(deck) < len(setup.deck):
        deck += easy_hand(lambda: tuple(random.sample(whole, size)), odds.ease, rules.deck, deck[-size:])
    return replace(setup, deck=tuple(deck), odds=odds)


def _arrange(deck: list[Card], rules: Rules, random: Random) -> None:
    """Make every hand qualify: one that does not is dealt afresh with another, until both do."""
    size = STANDARD_PUZZLE.cards

    def is_fit(cards: Sequence[Card]) -> bool:
        return qualifies([value(card, rules.deck) for card in cards], rules)

    for at in range(0, len(deck), size):
        while not is_fit(deck[at : at + size]):
            other = random.choice([first for first in range(0, len(deck), size) if first != at])
            both = random.sample(deck[at : at + size] + deck[other : other + size], 2 * size)
            if is_fit(both[:size]) and is_fit(both[size:]):
                deck[at : at + size], deck[other : other + size] = both[:size], both[size:]


def start(setup: Setup) -> State:
    rules, puzzle = setup.rules, setup.puzzle
    form = format_of(rules, setup.players)
    seats = [Seat(slow=at in setup.slow) for at in range(setup.players)]
    state = State(rules, seats, setup.dealer, puzzle, setup.paced, odds=setup.odds, coached=setup.coached)
    if setup.odds and not _are_sound(setup.odds, setup, form.traits):
        raise Refusal("refusal.bad_setup")
    if form.traits.piles:
        sound = sorted(setup.deck) == sorted(full_deck(rules.deck)) and puzzle == STANDARD_PUZZLE
        piles.share_out(state, setup.deck)
    else:
        whole_hands = 1 < puzzle.cards <= STANDARD_PUZZLE.cards and len(setup.deck) % puzzle.cards == 0
        sound = whole_hands and set(setup.deck) <= set(full_deck("courts"))
        state.stock = setup.deck
    if form.name != rules.format or rules.teams not in (None, setup.players) or not sound:
        raise Refusal("refusal.bad_setup")
    return state


def _are_sound(odds: Odds, setup: Setup, traits: Traits) -> bool:
    sizes, players = [terms.cards for terms in odds.seats], setup.players
    if len(sizes) != players or not traits.races:
        return False
    shared, turned_up = len(setup.deck) - len(setup.deck) % players, STANDARD_PUZZLE.cards // players
    return not traits.piles or (
        sum(sizes) == shared and min(sizes) > 0 and gcd(turned_up, *sizes) == turned_up
    )
