"""Turns a table's hands into scores that can be compared between tables."""

from collections.abc import Iterable
from typing import Literal

from twentyfour.championship.record import SeatScore, Sitting, TableScore
from twentyfour.rules.history import Played

RIVALS = 3

Scaling = Literal["more_rivals", "fewer_rivals", "closed_early", "below_zero"]


def outcome_of(seats: int, hands: Iterable[Played]) -> TableScore:
    """What a table's hands come to. One that was cut short by closing the table counts for nothing."""
    ended = [hand for hand in hands if hand.took_part]
    if not ended:
        return TableScore(0, [SeatScore()] * seats)
    right = [attempt for hand in ended for attempt in hand.attempts if attempt.correct]
    marks = [
        SeatScore(
            points=ended[-1].points[at],
            won=sum(attempt.seat == at for attempt in right),
            ms=sum(attempt.ms for attempt in right if attempt.seat == at),
            present=sum(hand.took_part[at] for hand in ended),
            stayed=ended[-1].took_part[at],
        )
        for at in range(seats)
    ]
    return TableScore(len(ended), marks)


def marks_of(sitting: Sitting) -> dict[int, SeatScore]:
    """What each entrant did at a table. Empty until the table has finished."""
    return dict(zip(sitting.entrants, sitting.outcome.marks, strict=True)) if sitting.outcome else {}


def score(outcome: TableScore, seat: int, hands: int) -> int:
    """A seat's points, as they would have been against three rivals over all the hands.

    Each missing rival would have taken hands as often as those who were there. So an average player's
    third of the hands at a table of three becomes a quarter, and one who wins them all keeps them all.
    """
    own = outcome.marks[seat]
    if own.points <= 0:
        return 0
    others = [mark for at, mark in enumerate(outcome.marks) if at != seat]
    rivals = sum(mark.present for mark in others) / outcome.played
    # Their share of the hands other than the one in question.
    taken = sum(mark.won for mark in others) / max(outcome.played - 1, 1)
    if rivals < 1:
        # Playing alone shows nothing, so a missing rival is taken to be an equal.
        rivals, taken = 1, max(taken, (1 - rivals) / 2)
    against_three = own.points / (1 + taken * (RIVALS - rivals) / rivals)
    # A table closed early is scaled up, but a hand or two must not count for a whole round.
    return round(against_three * min(hands / outcome.played, 2))


def scalings(sitting: Sitting, entrant: int) -> list[Scaling]:
    """Why `score` is not the points that the table showed."""
    marks, played = marks_of(sitting), sitting.outcome.played if sitting.outcome else 0
    if marks.pop(entrant).points < 0:
        return ["below_zero"]
    faced = sum(mark.present for mark in marks.values())
    reasons: dict[Scaling, bool] = {
        "more_rivals": faced > RIVALS * played,
        "fewer_rivals": faced < RIVALS * played,
        "closed_early": played < len(sitting.hands),
    }
    return [reason for reason, holds in reasons.items() if holds]


def scores_of(sitting: Sitting) -> dict[int, int]:
    """Each entrant's score at a table. Empty until the table has finished."""
    if sitting.outcome is None:
        return {}
    seats = enumerate(sitting.entrants)
    return {entrant: score(sitting.outcome, seat, len(sitting.hands)) for seat, entrant in seats}
