"""The story of a finished game, for one screen: what stood out, and what to try next."""

from collections.abc import Container, Iterable
from typing import Literal

from msgspec import Struct

from twentyfour.arithmetic.difficulty import difficulty
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE
from twentyfour.locales import Phrase
from twentyfour.people.strength import is_a_fair_test
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.history import Final, Played
from twentyfour.rules.setup import Setup
from twentyfour.rules.state import Attempt
from twentyfour.slices import Sliced
from twentyfour.teaching.review import Reader


class Quickest(Struct, frozen=True):
    seat: int
    ms: int
    answer: str


class Story(Struct):
    # A person's, in a race. Where there is none, speed earns nothing and is not told.
    quickest: Quickest | None = None
    lines: list[Phrase] = []
    # A lesson was finished, and that is everyone's doing.
    celebrate: bool = False
    # For someone who played. "hand" is `cards`: the easiest that beat them.
    next: Literal["course", "hand", "sprint"] | None = None
    cards: tuple[int, ...] = ()


def making_story(
    setup: Setup, final: Final, hands: Iterable[Played], reader: Reader, people: Container[int]
) -> Sliced[Story]:
    """Tell a game's story, with nothing that the reader's review lacks. No bot played `people`'s seats."""
    races = FORMATS[setup.rules.format].traits.races
    counted = {standing.seat for standing in final.standings if standing.seat in people}
    known = {seat for seat in counted if reader.teacher or reader.ranking or seat in reader.seats}
    own = [seat for seat in reader.seats if seat in people]
    story, missed = Story(), []
    faced = solved = together = 0
    for played in hands:
        right = [attempt for attempt in played.attempts if attempt.correct]
        together += sum(attempt.seat in counted for attempt in right)
        for attempt in filter(_is_answer, right) if races else ():
            timed = attempt.seat in known and is_a_fair_test(setup, played, attempt.seat)
            if timed and (story.quickest is None or attempt.ms < story.quickest.ms):
                story.quickest = Quickest(attempt.seat, attempt.ms, attempt.text)
        if any(there and seat in own for seat, there in enumerate(played.took_part)):
            faced += 1
            values = tuple(face.value for face in played.cards)
            # A race that someone else won first has not beaten the reader.
            if any(attempt.seat in own and (_is_answer(attempt) or not races) for attempt in right):
                solved += 1
            elif not (races and any(map(_is_answer, right))) and (
                hardness := difficulty(values, setup.puzzle)
            ):
                missed.append((hardness, values))
        yield
    if not races and together and len(counted) > 1:
        story.lines.append(Phrase("ending.together", {"count": together}))
    # At a shared screen, "you" would not say who.
    if solved and len(reader.seats) == 1:
        story.lines.append(Phrase("ending.solved", {"count": solved}))
    story.celebrate = not races and together > 0 and not final.stopped
    if faced and (not solved or setup.puzzle != STANDARD_PUZZLE):
        story.next = "course"
    elif missed:
        story.next, story.cards = "hand", min(missed)[1]
    elif faced:
        story.next = "sprint"
    return story


def _is_answer(attempt: Attempt) -> bool:
    return attempt.reason != "none_exists"
