"""What duel, trio and bluff share: each player holds a pile, and the first with no cards wins."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from twentyfour.cards import Card
from twentyfour.rules.actions import Refusal
from twentyfour.rules.format import Traits
from twentyfour.rules.odds import Cards, easy_hand
from twentyfour.rules.standings import is_decided
from twentyfour.rules.state import Seat, State, hand, holding
from twentyfour.rules.turn import Turn, announce_pass, finish, open_race, qualifies, show_result

TRAITS = Traits(
    piles=True, races=True, waits_for_absent=True, house_rules=("quick", "solvable_only", "whole_numbers")
)
UNSEEN_PASSES = 20


def share_out(state: State, deck: Sequence[Card]) -> None:
    """Deal one card at a time, from the dealer's left. What is left over goes to the middle."""
    count = len(state.seats)
    dealt = len(deck) - len(deck) % count
    for at, seat in enumerate(state.seats):
        seat.pile = tuple(deck[(at - (state.dealer or 0) - 1) % count : dealt : count])
    state.middle = tuple(deck[dealt:])
    if state.odds:
        shared = iter(deck[:dealt])
        for seat, terms in zip(state.seats, state.odds.seats, strict=True):
            seat.pile = tuple(islice(shared, terms.cards))


def lay(turn: Turn) -> None:
    if turn.state.odds and turn.state.odds.ease:
        _find_easy_cards(turn, turn.state.odds.ease)
    _turn_up(turn.state)
    if not _pass_unseen(turn):
        for seat in turn.state.seats:
            seat.pile, seat.up = turn.chance.shuffle(seat.pile + seat.up), ()
        _turn_up(turn.state)
        _pass_unseen(turn)
    open_race(turn)


def _find_easy_cards(turn: Turn, ease: int) -> None:
    """Turn up an easy hand. Each player's cards for it come from anywhere in that player's pile."""
    state = turn.state
    each, held = state.puzzle.cards // len(state.seats), [seat.up + seat.pile for seat in state.seats]
    last = [face.card for face in state.outcome.cards] if state.outcome else []

    def draw(random: Random) -> Cards:
        return (*(card for cards in held for card in random.sample(cards, each)), *state.middle)

    found = turn.chance.search(lambda random: easy_hand(lambda: draw(random), ease, state.rules.deck, last))
    for seat, cards in zip(state.seats, held, strict=True):
        seat.up = tuple(card for card in found if card in cards)
        seat.pile = tuple(card for card in cards if card not in found)
        if not len(set(seat.up)) == len(seat.up) == each:
            raise Refusal("refusal.bad_lot")


def _turn_up(state: State) -> None:
    each = state.puzzle.cards // len(state.seats)
    for seat in state.seats:
        missing = each - len(seat.up)
        seat.up, seat.pile = seat.up + seat.pile[:missing], seat.pile[missing:]


def _pass_unseen(turn: Turn) -> bool:
    """Pass, by lot, until the house rules allow the layout. False if they still do not."""
    state = turn.state
    for _ in range(UNSEEN_PASSES):
        if qualifies(hand(state), state.rules):
            return True
        for seat in state.seats:
            swap(seat, turn.chance.pick(range(len(seat.up))) if len(seat.up) > 1 else 0)
    return qualifies(hand(state), state.rules)


def swap(seat: Seat, index: int) -> None:
    """Put a face-up card under the pile, and the top card in its place."""
    pile = (*seat.pile, seat.up[index])
    seat.up, seat.pile = (*seat.up[:index], pile[0], *seat.up[index + 1 :]), pile[1:]


def pay(turn: Turn, payer: int, taker: int, count: int) -> int:
    """Hand over the top of a pile, and face-up cards if it is too short. Returns how many went."""
    giver = turn.state.seats[payer]
    paid = (giver.pile + giver.up)[:count]
    giver.pile, giver.up = giver.pile[count:], giver.up[max(0, count - len(giver.pile)) :]
    turn.state.seats[taker].pile += paid
    turn.moved(payer, taker, len(paid))
    return len(paid)


def take(turn: Turn, taker: int, cards: tuple[Card, ...]) -> None:
    """Put cards of the layout, and the taker's own face-up cards, under the taker's pile."""
    seat = turn.state.seats[taker]
    taken = seat.up + cards
    seat.pile, seat.up = seat.pile + taken, ()
    turn.moved("layout", taker, len(taken))


def put_own_cards_under(turn: Turn) -> None:
    for at, seat in enumerate(turn.state.seats):
        if seat.up:
            take(turn, at, ())


def pass_own_cards(turn: Turn) -> None:
    announce_pass(turn)
    put_own_cards_under(turn)
    turn.tell("cards_go_under")
    end_layout(turn)


def penalise(turn: Turn, slapper: int, each: int) -> None:
    """The slapper takes cards from every opponent, and the layout stays."""
    state = turn.state
    taken = sum(pay(turn, at, slapper, each) for at in range(len(state.seats)) if at != slapper)
    turn.tell("penalty", player=slapper, count=taken)
    if _someone_is_out(state):
        finish(turn)
        return
    turn.tell("layout_stays")
    state.seats[slapper].waiting = not state.rules.no_waiting
    open_race(turn)


def end_layout(turn: Turn) -> None:
    if is_decided(turn.state, piles=True) or _someone_is_out(turn.state):
        finish(turn)
    else:
        show_result(turn)


def _someone_is_out(state: State) -> bool:
    return not all(map(holding, state.seats))
