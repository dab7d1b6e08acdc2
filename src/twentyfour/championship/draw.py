"""The draw for a round: the plan's players at their tables, with their hands."""

from random import Random

from twentyfour.championship.dealing import dealing
from twentyfour.championship.plan import Plan, had_free_pass, spoilers_of, tables_for
from twentyfour.championship.record import Championship, Round, SeatScore, Sitting, Stage, TableScore
from twentyfour.slices import Sliced

HANDS: dict[Stage, int] = {"heats": 10, "semi": 14, "final": 20}
# One for each player, within these.
PLAYOFF_HANDS = (3, 10)


def drawing(championship: Championship, plan: Plan, random: Random) -> Sliced[Round]:
    coming, (fewest, most) = plan.round, PLAYOFF_HANDS
    assert coming is not None
    groups = yield from tables_for(championship, coming, plan.missing)
    count = min(max(fewest, *map(len, groups)), most) if coming.playoff else HANDS[coming.stage]
    used = {hand for sitting in championship.sittings() for hand in sitting.hands}
    dealt = yield from dealing(len(groups), count, used, random, courts=championship.deck == "courts")
    sittings = list(map(Sitting, groups, dealt))
    for sitting in sittings:
        # It would be a second free pass, so it is not played, and earlier results decide.
        if coming.is_for_podium and spoilers_of(sitting.entrants, plan.missing, had_free_pass(championship)):
            sitting.hands, sitting.outcome = [], TableScore(0, [SeatScore()] * len(sitting.entrants))
    return Round(coming.stage, coming.playoff, sittings)
