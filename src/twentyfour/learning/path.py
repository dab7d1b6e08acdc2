"""The path: its stops in order, their hands, the stars that they give and the card backs that stars earn."""

from collections.abc import Mapping
from typing import NamedTuple

from twentyfour.arithmetic.kinds import kind
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle, shown
from twentyfour.bots.levels import Band
from twentyfour.hands.choice import Hand, every_hand, shuffled
from twentyfour.learning.course import HANDS_A_TOPIC, TopicName, choosing_hands
from twentyfour.learning.levels import hand_level
from twentyfour.learning.work import Context, Ending
from twentyfour.locales import InputError
from twentyfour.slices import Sliced

MOST_STARS = 3
SOLVED_FOR_A_STAR, WINS_FOR_ALL_STARS = 4, 2
# The stars that each takes. Their pictures are in web/backs/.
BACKS = {"classic": 0, "ladybird": 3, "fox": 12, "whale": 24, "lantern": 40, "rocket": 60, "crown": 80}


class Stop(NamedTuple):
    """A topic of the course, a bot to beat, or practice: hands of these levels, and each kind in turn."""

    topic: TopicName | None = None
    bot: Band | None = None
    levels: tuple[int, ...] = ()
    kinds: tuple[str, ...] = ()
    puzzle: Puzzle = STANDARD_PUZZLE

    @property
    def context(self) -> Context:
        """The context of its work. Only mixed hands of the game itself say what a player's level is."""
        return "course" if self.topic or self.puzzle != STANDARD_PUZZLE else "path"


_TEN, _SUMS, _THREE = Puzzle(10, 3, "+-"), Puzzle(24, 4, "+-"), Puzzle(24, 3, "+-*/")
_TABLES = ("three_eights", "four_sixes")
_NEAR = ("product_plus", "product_minus")

# The log names a hand's stop, so the names stay. No stop needs a kind of hand that a later one teaches.
STOPS = {
    "ten": Stop(levels=(1,), puzzle=_TEN),
    "ten_again": Stop(levels=(2,), puzzle=_TEN),
    "sums": Stop("sums"),
    "daisies": Stop(levels=(2,), puzzle=_SUMS),
    "three_eights": Stop("three_eights"),
    "three_cards": Stop(levels=(1, 2), kinds=("three_eights", "sums"), puzzle=_THREE),
    "pond": Stop(levels=(1,), kinds=("three_eights",)),
    "novice": Stop(bot="novice"),
    "four_sixes": Stop("four_sixes"),
    "acorns": Stop(levels=(2,), kinds=_TABLES[::-1], puzzle=_THREE),
    "mushrooms": Stop(levels=(1,), kinds=_TABLES[::-1]),
    "two_twelves": Stop("two_twelves"),
    "bridge": Stop(levels=(2,), kinds=("two_twelves", *_TABLES)),
    "apple_tree": Stop(levels=(2,), kinds=("sums", *_TABLES)),
    "casual": Stop(bot="casual"),
    "spare_pair": Stop("spare_pair"),
    "shells": Stop(levels=(2, 3), kinds=_TABLES),
    "sandcastle": Stop(levels=(3,), kinds=("sums", *_TABLES)),
    "near": Stop("near"),
    "boat": Stop(levels=(2, 3), kinds=_NEAR, puzzle=_THREE),
    "lighthouse": Stop(levels=(2, 3), kinds=_NEAR),
    "island": Stop(levels=(3,), kinds=(*_NEAR, *_TABLES)),
    "strong": Stop(bot="strong"),
    "division": Stop("division"),
    "launch": Stop(levels=(2, 3, 4), kinds=("division", *_TABLES, *_NEAR)),
    "moon": Stop(levels=(4,), kinds=(*_TABLES, *_NEAR, "sums")),
    "fractions": Stop("fractions"),
    "rings": Stop(levels=(4, 5), kinds=(*_NEAR, "two_twelves", *_TABLES)),
    "far_star": Stop(levels=(5,), kinds=(*_NEAR, "two_twelves", "division", "fractions")),
    "expert": Stop(bot="expert"),
}


def stop_with_hands(name: str) -> Stop:
    if name not in STOPS or STOPS[name].bot:
        raise InputError("course.no_lesson", given=shown(name))
    return STOPS[name]


def choosing_round(name: str, number: int) -> Sliced[list[Hand]]:
    """The hands of one go at a stop, easiest first."""
    stop = STOPS[name]
    if stop.topic:
        return (yield from choosing_hands(stop.topic, seed=number))
    hands, levels = shuffled(every_hand(1, 10, stop.puzzle.cards), f"{name} {number}"), dict[Hand, int]()
    for at in range(HANDS_A_TOPIC):
        wanted = stop.kinds and stop.kinds[at % len(stop.kinds)]
        for hand in hands:
            level = hand_level(hand, stop.puzzle) or 0
            if level in stop.levels and hand not in levels and wanted in ((), kind(hand, stop.puzzle)):
                levels[hand] = level
                break
            yield
    return sorted(levels, key=levels.__getitem__)


def stars_for_hands(endings: Mapping[Ending, int]) -> int:
    """A stop's stars over every go: one for five played, two with four solved, three with five unaided."""
    if sum(endings.values()) < HANDS_A_TOPIC:
        return 0
    solved = endings["unaided"] + endings["helped"]
    return 1 + (solved >= SOLVED_FOR_A_STAR) + (endings["unaided"] >= HANDS_A_TOPIC)


def stars_for_duels(lost: int, won: int) -> int:
    """A bot's stars: one for a duel played to its end, and one for each of the first two wins."""
    return bool(lost or won) + min(won, WINS_FOR_ALL_STARS)


def next_stop(stars: Mapping[str, int], latest: str | None) -> str | None:
    """The first stop with no star, on from where the player last worked; or else one with a star to win."""
    names = list(STOPS)
    start = names.index(latest) if latest else 0
    onward = names[start:] + names[:start]
    left = [name for name in onward if stars[name] < MOST_STARS]
    return min(left, key=lambda name: stars[name] > 0, default=None)
