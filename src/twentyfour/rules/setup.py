"""How a game begins: the format, the dealer and the order of the deck."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from twentyfour.cards import Card, full_deck, value, with_suits
from twentyfour.rules import piles
from twentyfour.rules.actions import Refusal
from twentyfour.rules.formats import format_for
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


def shuffle_up(
    rules: Rules,
    players: int,
    random: Random,
    *,
    dealer: int | None = None,
    slow: Sequence[int] = (),
    hands: Sequence[Sequence[int]] = (),
) -> Setup:
    """A new game's setup. `hands`, given as ranks, are laid by a dealer in place of a deck."""
    form = format_for(rules.format, players)
    rules = replace(rules, format=form.name)
    deck = full_deck(rules.deck)
    if form.kind == "piles":
        random.shuffle(deck)
        dealer = random.randrange(players) if dealer is None else dealer
        return Setup(rules, players, tuple(deck), dealer, tuple(slow))
    if hands:
        deck = [card for ranks in hands for card in with_suits(ranks)]
    else:
        _arrange(deck, replace(rules, solvable_only=rules.solvable_only or form.counts_answers), random)
    return Setup(rules, players, tuple(deck), None, tuple(slow))


def _arrange(deck: list[Card], rules: Rules, random: Random) -> None:
    """Shuffle until every layout qualifies. At worst about one shuffle in fifty does."""
    while True:
        random.shuffle(deck)
        values = [value(card, rules.deck) for card in deck]
        if all(qualifies(values[at : at + 4], rules) for at in range(0, len(deck), 4)):
            return


def start(setup: Setup) -> State:
    rules = setup.rules
    form = format_for(rules.format, setup.players)
    if form.name != rules.format:
        raise Refusal("refusal.bad_setup")
    state = State(rules, [Seat(slow=at in setup.slow) for at in range(setup.players)], setup.dealer)
    if form.kind == "piles":
        sound = sorted(setup.deck) == sorted(full_deck(rules.deck))
        piles.share_out(state, setup.deck)
    else:
        sound = len(setup.deck) % 4 == 0 and set(setup.deck) <= set(full_deck("courts"))
        state.stock = setup.deck
    if not sound:
        raise Refusal("refusal.bad_setup")
    return state
