"""The hands of a round. None is dealt twice in a championship, so none can be overheard beforehand."""

from collections.abc import Container
from random import Random

from twentyfour.cards import with_suits
from twentyfour.championship.record import Championship, Sitting
from twentyfour.hands.choice import Hand, HandChoice, difficulties
from twentyfour.rules.options import Rules
from twentyfour.rules.setup import Setup
from twentyfour.slices import Sliced

# The first that has enough hands left is used: with the plain deck, only a large field gets court cards.
POOLS = (
    HandChoice(highest=10, hardest=0.8, whole_numbers=True),
    HandChoice(highest=13, hardest=0.8, whole_numbers=True),
    HandChoice(highest=13, whole_numbers=True),
)
# The last hands of a pool are too far apart to be matched.
SLACK = 1.2
# Earlier rounds leave gaps, so a run of neighbours is the closest of so many.
TRIES = 8


def dealing(
    tables: int, count: int, used: Container[Hand], random: Random, *, courts: bool = False
) -> Sliced[list[list[Hand]]]:
    """`count` hands for each table. The tables' first hands are neighbours in difficulty, and so on."""
    for choice in POOLS[1:] if courts else POOLS:
        rated = yield from difficulties(choice)
        pool = sorted((hand for hand in rated if hand not in used), key=rated.__getitem__)
        if len(pool) >= tables * count * SLACK:
            break
    dealt: list[list[Hand]] = [[] for _ in range(tables)]
    # In no order of difficulty, or closing a table early would spare it the hard ones.
    for band in random.sample(range(count), count):
        firsts = range(band * len(pool) // count, (band + 1) * len(pool) // count - tables + 1)
        runs = [pool[first : first + tables] for first in random.choices(firsts, k=TRIES)]
        closest = min(runs, key=lambda run: rated[run[-1]] - rated[run[0]])
        hardest_so_far = sorted(dealt, key=lambda hands: -sum(rated[hand] for hand in hands))
        for hands, hand in zip(hardest_so_far, closest, strict=True):
            hands.append(hand)
    return dealt


def setup_of(championship: Championship, sitting: Sitting) -> Setup:
    """A table's game. A wrong answer spoils the hand for nobody else, and makes slapping blind a loss."""
    rules = Rules(
        format="party",
        deck="courts",
        clocks=championship.clocks,
        solvable_only=True,
        lockout=True,
        strict=True,
    )
    return Setup(
        rules, len(sitting.entrants), tuple(card for hand in sitting.hands for card in with_suits(hand))
    )
