"""The course: its topics and their hands. `practice_attempt` judges and keeps the answers."""

from contextlib import suppress

from msgspec import Struct, field
from msgspec.structs import replace

from twentyfour.app.core.context import App, Caller
from twentyfour.app.core.operations import operation
from twentyfour.app.solo.hands import as_dealt, deal_out, give_hints, new_work
from twentyfour.arithmetic.taps import Tap, taps_for
from twentyfour.hands.choice import Hand
from twentyfour.learning.coaching import Hint
from twentyfour.learning.course import HANDS_A_TOPIC, TOPICS, TopicName, choosing_hands, topic_named
from twentyfour.learning.levels import hand_level
from twentyfour.learning.messages import DealtHand, Question
from twentyfour.learning.rounds import most_solved, round_to_play
from twentyfour.learning.work import Ending, Work
from twentyfour.store import work
from twentyfour.store.database import StoreError

ROUNDS_READ = 100


class ShownExample(Struct, frozen=True):
    cards: Hand
    taps: list[Tap]
    # For each tap, the key of what is said.
    words: list[str]


class CourseTopic(Struct, frozen=True):
    name: TopicName
    # The kinds of hand that it is the topic for.
    kinds: tuple[str, ...]
    examples: list[ShownExample]
    hands: int
    # In the best round. None until one has been finished.
    solved: int | None
    # Of a round that was left unfinished.
    played: int


class Course(Struct, frozen=True):
    topics: list[CourseTopic] = field(name="lessons")


class CourseHand(Struct, frozen=True):
    id: str
    deal: DealtHand
    ending: Ending | None


@operation("GET", "/api/course")
async def show_course(app: App, caller: Caller) -> Course:
    topics = []
    for name, topic in TOPICS.items():
        examples = [
            ShownExample(cards, taps_for(cards, answer), [f"course.step_{word}" for word in words.split()])
            for cards, answer, words in topic.examples
        ]
        done = _work_on(app, caller, name)
        topics.append(
            CourseTopic(name, topic.kinds, examples, HANDS_A_TOPIC, most_solved(done), round_to_play(done)[1])
        )
    return Course(topics)


@operation("GET", "/api/course/{lesson}/hands")
async def course_hands(app: App, caller: Caller, lesson: str) -> list[CourseHand]:
    """Deals a new round of a topic, or gives the one that was left unfinished."""
    name = topic_named(lesson)
    number, _ = round_to_play(_work_on(app, caller, name))
    hands = [
        replace(
            new_work(app, f"course-{name}-{number:05}-{at}", "course", cards),
            subject=name,
            topic=name,
            place=number * HANDS_A_TOPIC + at,
        )
        for at, cards in enumerate(await app.turns.finish(choosing_hands(name, seed=number)))
    ]
    dealt = deal_out(app, caller, hands)
    return [CourseHand(one.key, as_dealt(one, hand_level(one.cards) or 1), one.ending) for one in dealt]


@operation("POST", "/api/course/{lesson}/hints")
async def course_hints(app: App, caller: Caller, lesson: str, body: Question) -> list[Hint]:
    return give_hints(app, caller, replace(body, topic=topic_named(lesson)))[0]


def _work_on(app: App, caller: Caller, name: TopicName) -> list[Work]:
    # The course goes on without the store. A hand's ruling will say that it was not saved.
    with suppress(StoreError), app.store.reading() as db:
        return work.of_subject(db, caller.player.id, "course", name, ROUNDS_READ * HANDS_A_TOPIC)
    return []
