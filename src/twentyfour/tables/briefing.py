"""A game in words: the rules in force before it, and what decided it."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from twentyfour.locales import Phrase
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.odds import Odds
from twentyfour.rules.options import Rules
from twentyfour.rules.standings import Standing
from twentyfour.rules.turn import always_solvable


class Briefing(Struct, frozen=True):
    format: str
    # What a player does, in short.
    summary: Phrase
    # A sentence for each thing that an option can change.
    terms: list[Phrase]
    # In the original game: what was decided where the sheet is silent, so that the game can go on.
    rulings: Phrase | None = None


def briefing(rules: Rules, odds: Odds | None = None) -> Briefing:
    """The briefing for a game by these rules, which name their format."""
    name = "teams" if rules.teams else rules.format
    original = rules.preset == "sheet" and not rules.teams and FORMATS[rules.format].traits.races
    rulings = Phrase(f"formats.{rules.format}_rulings") if original else None
    return Briefing(rules.format, Phrase(f"formats.{name}_brief"), list(_terms(rules, odds)), rulings)


def _terms(rules: Rules, odds: Odds | None) -> Iterator[Phrase]:
    traits, solvable = FORMATS[rules.format].traits, always_solvable(rules, odds)
    if rules.spoken and traits.races and not rules.teams:
        yield Phrase("formats.spoken")
    if rules.teams:
        yield Phrase("formats.goal_points")
    elif traits.piles:
        # An even game with piles is a quick one.
        count = replace(rules, quick=rules.quick or bool(odds)).most_layouts(piles=True)
        yield Phrase("formats.goal_quick", {"count": count}) if count else Phrase("formats.goal_last_card")
    elif traits.races:
        cost = "_lockout" if rules.lockout else "_no_waiting" * rules.no_waiting
        yield Phrase(f"formats.wrong{cost}{'_strict' * rules.strict}")
        yield Phrase("formats.goal_points" if rules.lockout else "formats.goal_points_then_cards")
        if count := rules.most_layouts(piles=False):
            yield Phrase("formats.length", {"count": count})
    elif not (solvable or traits.counts_answers):
        yield Phrase("formats.call_scores")
    if rules.clocks == "none":
        yield Phrase("formats.no_clocks")
    if solvable or rules.whole_numbers:
        yield Phrase(f"formats.hands{'_solvable' * solvable}{'_whole' * rules.whole_numbers}")


def what_decided(
    standings: Sequence[Standing], cards: Sequence[int], hands: int, *, piles: bool
) -> Phrase | None:
    """Why the winner has won, unless it is simply by most points. `cards` are each seat's at the end."""
    beaten = [one for one in standings if not one.won]
    if len(beaten) in (0, len(standings)):
        return None
    best, runner_up = standings[0], beaten[0]
    if piles:
        against = {"count": hands, "best": best.score, "next": runner_up.score}
        return Phrase("story.won_quick", against) if best.score else Phrase("story.won_out")
    # A game from a player's file does not say who took cards.
    if best.score > runner_up.score or max(best.seat, runner_up.seat) >= len(cards):
        return None
    return Phrase("story.won_on_cards", {"best": cards[best.seat], "next": cards[runner_up.seat]})
