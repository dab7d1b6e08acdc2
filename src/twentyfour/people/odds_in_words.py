"""The odds in words. In a phrase, `player` is a seat."""

from collections.abc import Iterator

from twentyfour.locales import Phrase
from twentyfour.rules.odds import Odds


def describe(odds: Odds) -> list[Phrase]:
    said = []
    for at, terms in enumerate(odds.seats):
        counts = {
            "waits": terms.wait,
            "cards": terms.cards if terms.cards < _fair_pile(odds) else 0,
            "extra": terms.extra,
        }
        said += [Phrase(f"even.{key}", {"player": at, "count": n}) for key, n in counts.items() if n]
    if odds.ease:
        said.append(Phrase(f"even.ease_{odds.ease}"))
    return said or [Phrase("even.none")]


def progress(before: Odds, now: Odds) -> Iterator[Phrase]:
    """Tells the greatest change for each player who needs less help than before."""
    for at in range(len(now.seats)):
        was, needs = _help(before, at), _help(now, at)
        if needs >= was:
            continue
        if not any(needs):
            yield Phrase("even.shrunk_away", {"player": at})
        elif needs[0] < was[0]:
            yield Phrase("even.shrunk_ease", {"player": at})
        elif needs[1] < was[1]:
            yield Phrase("even.shrunk_wait", {"player": at, "before": was[1], "now": needs[1]})
        else:
            piles = {"before": before.seats[at].cards, "now": now.seats[at].cards}
            yield Phrase("even.shrunk_cards", {"player": at, **piles})


def _help(odds: Odds, at: int) -> tuple[int, int, int]:
    """Easier hands, seconds of head start and cards in hand, the weightiest first."""
    terms = odds.seats[at]
    head_start = max(other.wait for other in odds.seats) - terms.wait
    return 0 if terms.wait else odds.ease, head_start, max(_fair_pile(odds) - terms.cards, 0)


def _fair_pile(odds: Odds) -> int:
    return sum(terms.cards for terms in odds.seats) // len(odds.seats)
