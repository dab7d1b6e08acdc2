"""What duel, trio and bluff share: each player holds a pile, and the first with no cards wins."""

from collections.abc import Sequence

from twentyfour.cards import Card
from twentyfour.rules.state import Seat, State, hand, holding
from twentyfour.rules.turn import (
    Turn,
    announce_pass,
    finish,
    leaders,
    open_race,
    qualifies,
    show_result,
)

QUICK_LAYOUTS = 20
UNSEEN_PASSES = 20


def share_out(state: State, deck: Sequence[Card]) -> None:
    """One card at a time, from the dealer's left. What is left over goes to the middle."""
    count = len(state.seats)
    dealt = len(deck) - len(deck) % count
    for at, seat in enumerate(state.seats):
        seat.pile = tuple(deck[(at - (state.dealer or 0) - 1) % count : dealt : count])
    state.middle = tuple(deck[dealt:])


def lay(turn: Turn) -> None:
    _turn_up(turn.state)
    if not _pass_unseen(turn):
        for seat in turn.state.seats:
            seat.pile, seat.up = turn.chance.shuffle(seat.pile + seat.up), ()
        _turn_up(turn.state)
        _pass_unseen(turn)
    open_race(turn)


def _turn_up(state: State) -> None:
    each = 4 // len(state.seats)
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
    if winners := _out_of_cards(state):
        finish(turn, winners)
        return
    turn.tell("layout_stays")
    state.seats[slapper].waiting = True
    open_race(turn)


def end_layout(turn: Turn) -> None:
    state = turn.state
    fewest = fewest_cards(state)
    quick_win = state.rules.quick and state.layout_number >= QUICK_LAYOUTS and len(fewest) == 1
    if quick_win or _out_of_cards(state):
        finish(turn, fewest)
    else:
        show_result(turn)


def fewest_cards(state: State) -> list[int]:
    return leaders([-holding(seat) for seat in state.seats])


def _out_of_cards(state: State) -> list[int]:
    return [at for at, seat in enumerate(state.seats) if not holding(seat)]
