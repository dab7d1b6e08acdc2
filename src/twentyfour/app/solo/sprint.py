"""The sprint. The page keeps the clock; every answer is judged here, as it is given and again at the end."""

from contextlib import suppress
from secrets import randbelow
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from twentyfour.app.core.context import App, Caller
from twentyfour.app.core.identity import own_profile
from twentyfour.app.core.operations import operation
from twentyfour.app.solo.hands import new_work
from twentyfour.arithmetic.expression import write
from twentyfour.arithmetic.solver import answers
from twentyfour.learning import sprint
from twentyfour.learning.challenge import read_challenge, write_challenge
from twentyfour.learning.dealing import deal
from twentyfour.learning.marking import judged, mark
from twentyfour.learning.messages import Deal, Ruling, Submission, Taps
from twentyfour.learning.sprint import KeptRun, Lap, Run, has_courts, merit, pace, sprint_hands
from twentyfour.rules.actions import Refusal
from twentyfour.slices import Sliced
from twentyfour.store import sprints
from twentyfour.store.database import StoreError
from twentyfour.tables import names

EARLIER_LISTED = 5


class Rival(Struct, frozen=True):
    name: str
    run: Run
    pace: list[int]


class PastSprint(Struct, frozen=True):
    seed: int
    date: int
    solved: int
    courts: bool


class Track(Struct, frozen=True):
    seed: int
    hands: list[Deal]
    total_ms: int
    skip_ms: int
    rival: Rival | None
    # It has jacks, queens and kings.
    courts: bool
    # The most hands that this profile has solved in a sprint with this deck.
    best: int | None
    # It has run these hands before.
    repeated: bool
    # The latest first. `show_sprint` opens each.
    earlier: list[PastSprint]


class Go(Struct, frozen=True, forbid_unknown_fields=True):
    """What ended a hand. With neither taps nor text, it was skipped."""

    ms: sprint.Thinking
    taps: Taps = ()
    text: str = ""


class Sprinted(Struct, frozen=True, forbid_unknown_fields=True):
    seed: sprint.Seed
    goes: Annotated[list[Go], Meta(max_length=sprint.MOST_HANDS)]
    pauses: sprint.Pauses = 0
    # Whether the next hand was in sight when the sprint ended.
    cut_short: bool = False
    challenge: str = ""


class MissedHand(Struct, frozen=True):
    deal: Deal
    answer: str


class SprintResult(Struct, kw_only=True):
    run: Run
    solved: int
    missed: list[MissedHand]
    # Against the friend who sent the challenge.
    versus: sprint.Versus | None = None
    best: int | None = None
    new_best: bool = False
    repeated: bool = False
    unsaved: bool = False
    # For a link: /sprint?c=CHALLENGE. The origin is where other devices find the game, if they can.
    challenge: str
    origin: str | None


class ShownSprint(Struct, frozen=True):
    track: Track
    result: SprintResult


@operation("GET", "/api/sprint")
async def sprint_track(
    app: App, caller: Caller, challenge: str | None = None, name: str = "", deck: str = "plain"
) -> Track:
    """New hands from the deck `plain` or `courts`, or those of a friend's challenge."""
    if deck not in ("plain", "courts"):
        raise Refusal("refusal.malformed", detail="deck")
    run = None if challenge is None else read_challenge(challenge)
    seed = run.seed if run else randbelow(sprint.SEEDS) + sprint.SEEDS * (deck == "courts")
    return _track(app, caller, seed, run, name)


@operation("GET", "/api/sprint/runs/{seed}")
async def show_sprint(
    app: App, caller: Caller, seed: str, challenge: str = "", name: str = ""
) -> ShownSprint:
    """A sprint's result again, against the friend's challenge if one is given."""
    with app.store.reading() as db:
        kept = sprints.find(db, caller.player.id, int(seed)) if seed.isdecimal() and len(seed) < 12 else None
    if not kept:
        raise Refusal("refusal.not_found")
    rival = read_challenge(challenge) if challenge else None
    rival = rival if rival and rival.seed == kept.run.seed else None
    track = _track(app, caller, kept.run.seed, rival, name)
    # Unless every hand was played, one more was in sight at the end.
    result = await app.turns.finish(_result(caller, kept.run, rival, cut_short=True))
    result.best = track.best
    return ShownSprint(track, result)


def _track(app: App, caller: Caller, seed: int, run: Run | None, name: str) -> Track:
    best, repeated, latest, courts = None, False, [], has_courts(seed)
    with suppress(StoreError), app.store.reading() as db:
        player = caller.player.id
        best, repeated = sprints.best(db, player, courts=courts), bool(sprints.find(db, player, seed))
        latest = sprints.latest(db, player, EARLIER_LISTED)
    hands = [deal(hand, level) for hand, level in sprint_hands(seed)]
    rival = Rival(names.clean(name[:200]), run, pace(run)) if run else None
    earlier = [
        PastSprint(one.run.seed, one.at, len(pace(one.run)), has_courts(one.run.seed)) for one in latest
    ]
    return Track(
        seed, hands, sprint.TOTAL_MS, sprint.SKIP_MS, rival, courts, solved_in(best), repeated, earlier
    )


@operation("POST", "/api/sprint/answers")
async def sprint_answer(app: App, _caller: Caller, body: Submission) -> Ruling:
    """Marks an answer, and keeps nothing: hands raced against a clock say little about a level."""
    return mark(replace(new_work(app, body.id, "chosen", body.cards), puzzle=body.puzzle), body)[1]


@operation("POST", "/api/sprint/runs")
async def sprint_finish(app: App, caller: Caller, body: Sprinted) -> SprintResult:
    """Judges and keeps a whole sprint. Sent twice, it counts once and says the same."""
    rival = read_challenge(body.challenge) if body.challenge else None
    run = await app.turns.finish(_judging(body))
    result = await app.turns.finish(_result(caller, run, rival, cut_short=body.cut_short))
    try:
        if caller.token:
            _keep(app, own_profile(app, caller).id, result)
    except (StoreError, Refusal):
        result.unsaved = True
    return result


def solved_in(kept: KeptRun | None) -> int | None:
    return len(pace(kept.run)) if kept else None


def _judging(sent: Sprinted) -> Sliced[Run]:
    laps = []
    for go, (hand, _) in zip(sent.goes, sprint_hands(sent.seed), strict=False):
        laps.append(
            Lap(go.ms, judged(Submission(hand, go.taps, id="sprint", move="answer", text=go.text))[0].right)
        )
        yield
    return Run(sent.seed, tuple(laps), sent.pauses)


def _result(caller: Caller, run: Run, rival: Run | None, *, cut_short: bool) -> Sliced[SprintResult]:
    missed = []
    for at, (hand, level) in enumerate(sprint_hands(run.seed)[: len(run.laps) + cut_short]):
        if at == len(run.laps) or not run.laps[at].solved:
            missed.append(MissedHand(deal(hand, level), write(answers(hand)[0])))
            yield
    return SprintResult(
        run=run,
        solved=len(pace(run)),
        missed=missed,
        versus=sprint.versus(run, rival) if rival and rival.seed == run.seed else None,
        challenge=write_challenge(run),
        origin=next(iter(caller.shared_origins), None),
    )


def _keep(app: App, profile: int, result: SprintResult) -> None:
    run, courts = result.run, has_courts(result.run.seed)
    with app.store.writing() as db:
        if not sprints.find(db, profile, run.seed):
            sprints.require_room_for(db, profile)
        sprints.add(db, profile, KeptRun(int(app.hall.calendar()), run))
        first, other = sprints.find(db, profile, run.seed), sprints.best(db, profile, run.seed, courts=courts)
        result.best = solved_in(sprints.best(db, profile, courts=courts))
    result.repeated = first is not None and first.run != run
    result.new_best = not result.repeated and merit(run) > (merit(other.run) if other else (0, 0))
