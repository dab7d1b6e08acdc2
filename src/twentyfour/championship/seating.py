"""Sharing a field out among tables: seeds are spread, and then certain pairs are kept apart."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random

from twentyfour.slices import Sliced

SEATS = 4
# Five cannot be split into threes and fours. At one table nobody sits out, and all have the same hands.
MOST_AT_ONE_TABLE = 5
# After so many swaps in a row that gain nothing, what is left is taken to be unavoidable.
PATIENCE = 40
# What it costs for two of the top seeds to share a table. Any other cost should be higher.
SEEDS_MEET = 1

# What it costs for two entrants to share a table, given for both of their orders.
Costs = Mapping[tuple[int, int], int]


def table_count(entrants: int) -> int:
    return 1 if entrants <= MOST_AT_ONE_TABLE else -(-entrants // SEATS)


def seating(seeds: Sequence[int], costs: Costs, random: Random) -> Sliced[list[list[int]]]:
    """Share out the seeds, strongest first, along the tables and back, so that tables are about equal."""
    count = table_count(len(seeds))
    tables: list[list[int]] = [[] for _ in range(count)]
    for rank, entrant in enumerate(seeds):
        lap, at = divmod(rank, count)
        tables[-1 - at if lap % 2 else at].append(entrant)
    if count == 1:
        return tables
    all_costs = Counter(costs)
    for one, other in combinations(seeds[:count], 2):
        all_costs.update({(one, other): SEEDS_MEET, (other, one): SEEDS_MEET})
    return (yield from _parting(tables, seeds, all_costs, random))


def _parting(
    tables: list[list[int]], seeds: Sequence[int], costs: Costs, random: Random
) -> Sliced[list[list[int]]]:
    """Swap someone who is badly placed with the nearest seed that helps most, until nobody is."""
    rank = {entrant: at for at, entrant in enumerate(seeds)}
    home = {entrant: table for table in tables for entrant in table}

    def cost(entrant: int, in_place_of: int) -> int:
        return sum(costs.get((entrant, other), 0) for other in home[in_place_of] if other != in_place_of)

    best, best_change, change, idle = [table[:] for table in tables], 0, 0, 0
    while (idle := idle + 1) <= PATIENCE:
        now = {entrant: cost(entrant, entrant) for entrant in seeds}
        if not (unhappy := [entrant for entrant in seeds if now[entrant]]):
            break
        one = random.choice(unhappy)
        changes = {
            other: cost(one, other) + cost(other, one) - now[one] - now[other]
            for other in seeds
            if home[other] is not home[one]
        }
        least = min(changes.values())
        equal = [other for other in changes if changes[other] == least]
        # A swap that gains nothing is still made, by lot: it may open the way to one that does.
        other = min(equal, key=lambda at: abs(rank[at] - rank[one])) if least < 0 else random.choice(equal)
        home[one][home[one].index(one)], home[other][home[other].index(other)] = other, one
        home[one], home[other] = home[other], home[one]
        if (change := change + least) < best_change:
            best, best_change, idle = [table[:] for table in tables], change, 0
        yield
    return best
