"""The path, the course's topics, and the hands of a stop. `practice_attempt` judges and keeps the answers."""

from contextlib import suppress
from typing import get_args

from msgspec import Struct, field
from msgspec.structs import replace

from twentyfour.app.core.context import App, Caller
from twentyfour.app.core.operations import operation
from twentyfour.app.solo.hands import as_dealt, deal_out, give_hints, new_work
from twentyfour.arithmetic.taps import Tap, taps_for
from twentyfour.bots.levels import Band
from twentyfour.hands.choice import Hand
from twentyfour.learning import path
from twentyfour.learning.coaching import Hint
from twentyfour.learning.course import HANDS_A_TOPIC, TOPICS, TopicName, topic_named
from twentyfour.learning.levels import hand_level
from twentyfour.learning.messages import DealtHand, Question
from twentyfour.learning.rounds import most_solved, round_to_play
from twentyfour.learning.work import Ending, Work
from twentyfour.store import player_games, work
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


class PathStop(Struct, frozen=True):
    name: str
    topic: TopicName | None
    bot: Band | None
    stars: int
    # A hand of it has been played.
    begun: bool


class PathSoFar(Struct, frozen=True):
    stops: list[PathStop]
    # Where Continue leads. None once every star is won.
    next: str | None
    stars: int
    level: int
    # The card backs, and the stars that each takes.
    backs: dict[str, int]


@operation("GET", "/api/path")
async def show_path(app: App, caller: Caller) -> PathSoFar:
    """The player's stars and next stop. It reads no more of a stop than its stars need."""
    player, level = caller.player.id, 1
    stars, worked = dict.fromkeys(path.STOPS, 0), dict[str, int]()
    with suppress(StoreError), app.store.reading() as db:
        level = work.level(db, player)
        for name, stop in path.STOPS.items():
            if stop.bot:
                lost, won = (
                    player_games.count_duels(db, player, stop.bot, path.WINS_FOR_ALL_STARS, won=won)
                    for won in (False, True)
                )
                stars[name] = path.stars_for_duels(lost, won)
            else:
                ended = {
                    way: work.ended_at_stop(db, player, name, way, HANDS_A_TOPIC) for way in get_args(Ending)
                }
                stars[name] = path.stars_for_hands({way: len(times) for way, times in ended.items()})
                worked[name] = max((times[0] for times in ended.values() if times), default=0)
    latest = max(reversed(worked), key=worked.__getitem__) if any(worked.values()) else None
    stops = [
        PathStop(name, stop.topic, stop.bot, stars[name], bool(worked.get(name)))
        for name, stop in path.STOPS.items()
    ]
    return PathSoFar(stops, path.next_stop(stars, latest), sum(stars.values()), level, path.BACKS)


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
    """Deals a new round of any stop but a bot's, or gives the one that was left unfinished."""
    stop = path.stop_with_hands(lesson)
    number, _ = round_to_play(_work_on(app, caller, lesson, rounds=1))
    hands = [
        replace(
            new_work(app, f"course-{lesson}-{number:05}-{at}", stop.context, cards),
            subject=lesson,
            topic=stop.topic,
            puzzle=stop.puzzle,
            place=number * HANDS_A_TOPIC + at,
        )
        for at, cards in enumerate(await app.turns.finish(path.choosing_round(lesson, number)))
    ]
    dealt = deal_out(app, caller, hands)
    return [
        CourseHand(one.key, as_dealt(one, hand_level(one.cards, one.puzzle) or 1), one.ending)
        for one in dealt
    ]


@operation("POST", "/api/course/{lesson}/hints")
async def course_hints(app: App, caller: Caller, lesson: str, body: Question) -> list[Hint]:
    return give_hints(app, caller, replace(body, topic=topic_named(lesson)))[0]


def _work_on(app: App, caller: Caller, name: str, rounds: int = ROUNDS_READ) -> list[Work]:
    # The course goes on without the store. A hand's ruling will say that it was not saved.
    with suppress(StoreError), app.store.reading() as db:
        return work.of_subject(db, caller.player.id, path.STOPS[name].context, name, rounds * HANDS_A_TOPIC)
    return []
