"""A dealer and any number of players, who race for points."""

from random import Random

from twentyfour.cards import full_deck, value
from twentyfour.rules import stock
from twentyfour.rules.actions import Refusal
from twentyfour.rules.format import Format, Traits
from twentyfour.rules.odds import Cards, easy_hand
from twentyfour.rules.standings import is_decided
from twentyfour.rules.state import Attempt, State
from twentyfour.rules.turn import (
    Turn,
    announce_attempt,
    announce_pass,
    everyone_is_done,
    open_race,
    qualifies,
    reveal,
    show_result,
)


def lay(turn: Turn) -> None:
    state = turn.state
    if _is_last(state):
        state.stock = ()
    elif not state.stock:
        state.stock = turn.chance.search(lambda random: _fresh_hand(state, random))
        real = set(state.stock) & set(full_deck(state.rules.deck))
        if not len(real) == len(state.stock) == state.puzzle.cards:
            raise Refusal("refusal.bad_lot")
    stock.lay(turn)


def _is_last(state: State) -> bool:
    return is_decided(state, piles=False) if state.rules.most_layouts(piles=False) else not state.stock


def _fresh_hand(state: State, random: Random) -> Cards:
    """A hand drawn from a whole deck, for a quick game that has outlasted its own."""
    rules = state.rules

    def draw() -> Cards:
        while True:
            cards = tuple(random.sample(full_deck(rules.deck), state.puzzle.cards))
            if qualifies([value(card, rules.deck) for card in cards], rules):
                return cards

    return easy_hand(draw, state.odds.ease, rules.deck) if state.odds and state.odds.ease else draw()


def settle(turn: Turn, attempt: Attempt) -> None:
    state, at = turn.state, attempt.seat
    slapper = state.seats[at]
    announce_attempt(turn, attempt)
    if attempt.correct:
        slapper.points += stock.POINTS
        turn.tell("scores", player=at, count=stock.POINTS)
        stock.set_aside(turn)
        return
    if state.rules.strict:
        slapper.points -= stock.POINTS
        turn.tell("loses", player=at, count=stock.POINTS)
    if state.rules.lockout:
        _lock_out(turn, at)
        return
    slapper.pile, slapper.out_next = slapper.pile + state.middle, not state.rules.no_waiting
    if slapper.out_next and not _is_last(state):
        turn.tell("sits_out", player=at)
    else:
        turn.tell("takes", player=at, count=state.puzzle.cards)
    reveal(turn)
    state.middle = ()
    turn.moved("layout", at, state.puzzle.cards)
    show_result(turn)


def _lock_out(turn: Turn, at: int) -> None:
    turn.state.seats[at].out = True
    turn.tell("locked_out", player=at)
    open_race(turn)
    if everyone_is_done(turn.state):
        reveal(turn)
        stock.set_aside(turn)


def close(turn: Turn) -> None:
    announce_pass(turn)
    stock.set_aside(turn)


FORMAT = Format(
    name="party",
    players=range(2, 101),
    default_for=range(5, 101),
    traits=Traits(
        races=True,
        seats_latecomers="if_a_person_deals",
        house_rules=("solvable_only", "whole_numbers", "lockout", "strict"),
    ),
    answer_seconds=(8, 20),
    lay=lay,
    settle=settle,
    close=close,
)
