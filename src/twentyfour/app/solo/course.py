"""The course: its lessons, their hands and their hints. `practice_attempt` judges and keeps the answers."""

from contextlib import suppress

from msgspec import Struct

from twentyfour.app.core.context import App, Caller
from twentyfour.app.core.identity import profile_of
from twentyfour.app.core.operations import operation
from twentyfour.arithmetic.taps import Tap, taps_for
from twentyfour.hands.choice import Hand
from twentyfour.learning.coaching import Hint, topic_hints
from twentyfour.learning.course import HANDS_A_TOPIC, TOPICS, TopicName, choosing_hands, topic_named
from twentyfour.learning.dealing import deal
from twentyfour.learning.levels import hand_level
from twentyfour.learning.messages import Deal, Position
from twentyfour.learning.results import Ending
from twentyfour.learning.rounds import TopicRound, most_solved, result_id, to_play
from twentyfour.store import rounds
from twentyfour.store.database import StoreError


class ShownExample(Struct, frozen=True):
    cards: Hand
    taps: list[Tap]
    # For each tap, the key of what is said.
    words: list[str]


class CourseTopic(Struct, frozen=True):
    name: TopicName
    # The kinds of hand that it is the lesson for.
    kinds: tuple[str, ...]
    examples: list[ShownExample]
    hands: int
    # In the best round. None until one has been finished.
    solved: int | None
    # Of a round that was left unfinished.
    played: int


class Course(Struct, frozen=True):
    lessons: list[CourseTopic]


class LessonHand(Struct, frozen=True):
    # To submit it under.
    id: str
    deal: Deal
    ending: Ending | None


@operation("GET", "/api/course")
async def show_course(app: App, caller: Caller) -> Course:
    lessons = []
    for name, lesson in TOPICS.items():
        examples = [
            ShownExample(cards, taps_for(cards, answer), [f"course.step_{word}" for word in words.split()])
            for cards, answer, words in lesson.examples
        ]
        done = _rounds(app, caller, name)
        played = sum(map(bool, to_play(done).endings))
        lessons.append(CourseTopic(name, lesson.kinds, examples, HANDS_A_TOPIC, most_solved(done), played))
    return Course(lessons)


@operation("GET", "/api/course/{lesson}/hands")
async def course_hands(app: App, caller: Caller, lesson: str) -> list[LessonHand]:
    """Those of the round that was left unfinished, or else of a new one."""
    name = topic_named(lesson)
    number, endings = to_play(_rounds(app, caller, name))
    hands = await app.turns.finish(choosing_hands(name, seed=number))
    return [
        LessonHand(result_id(name, number, at), deal(hand, hand_level(hand) or 1), endings[at])
        for at, hand in enumerate(hands)
    ]


@operation("POST", "/api/course/{lesson}/hints")
async def course_hints(_app: App, _caller: Caller, lesson: str, body: Position) -> list[Hint]:
    return topic_hints(topic_named(lesson), body.cards, body.taps)


def _rounds(app: App, caller: Caller, name: TopicName) -> list[TopicRound]:
    # The course goes on without the store. A hand's ruling will say that it was not saved.
    with suppress(StoreError):
        profile = profile_of(app, caller).id
        with app.store.reading() as db:
            return rounds.latest(db, profile, name)
    return []
