"""A profile as its owner sees it: its name and face, its record, and what a game has meant for it."""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from twentyfour.app.core.context import App, Caller
from twentyfour.app.core.identity import NOBODY, is_pupil, own_profile, profile_of, refuse_pupil, strength_of
from twentyfour.app.core.operations import Done, operation
from twentyfour.app.players import careers
from twentyfour.app.players.erasing import erase_profiles
from twentyfour.app.solo.practice import read_date
from twentyfour.app.solo.sprint import solved_in
from twentyfour.people.days import HANDS_A_DAY, Day, Streak, streak
from twentyfour.people.games import Feat, Summary, feats
from twentyfour.people.profile import Look
from twentyfour.rules.actions import Refusal
from twentyfour.rules.history import RECENT
from twentyfour.slices import Sliced
from twentyfour.store import player_games, profiles, progress, results, sprints
from twentyfour.store.player_games import PlayerGame
from twentyfour.tables import names
from twentyfour.tables.codes import read_code
from twentyfour.tables.record import Named

GAMES_AT_ONCE = 10
RIVALS_NAMED = 3
STRENGTHS_CHARTED = 6
# A point of that chart is at least so many hands after the one before.
HANDS_A_POINT = 15


class Description(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=200)]
    face: Look


class Overview(Struct, frozen=True):
    name: str
    face: str
    has_code: bool
    strength: int | None
    # How many of today's five have been played.
    today: int
    streak: Streak
    # It belongs to a class, whose teacher has the care of its name, its code and its records.
    pupil: bool


class FiledGame(Struct, frozen=True):
    """`review` opens it, with the profile's token."""

    code: str
    number: int
    date: float
    summary: Summary
    # The first few of the others who played.
    rivals: list[Named]


class FiledGames(Struct, frozen=True):
    games: list[FiledGame]
    more: bool


class StrengthThen(Struct, frozen=True):
    date: float
    strength: int


class Career(Struct, kw_only=True):
    games: int = 0
    wins: int = 0
    # By feat, the game that first reached the best.
    bests: dict[Feat, FiledGame] = {}
    # Oldest first. The last is today's.
    strengths: list[StrengthThen] = []
    # Of practice and the daily five: every hand; and the quickest and the longest run with no help.
    hands: int = 0
    quickest_ms: int | None = None
    run: int = 0
    days: list[Day] = []
    # The quickest daily five with no help.
    best_day: Day | None = None
    # The most hands in a sprint.
    sprint: int | None = None


class Meaning(Struct, frozen=True):
    # None if the game is not filed under this profile.
    game: Summary | None = None
    # The feats in which it has beaten every earlier game.
    bests: list[Feat] = []
    first_win: bool = False
    strength: int | None = None
    strength_before: int | None = None


@operation("GET", "/api/profile")
async def show_profile(app: App, caller: Caller, today: str = "") -> Overview:
    """`today` is the player's own date."""
    day = read_date(today) if today else date.fromtimestamp(app.hall.calendar())
    profile = profile_of(app, caller)
    strength = await strength_of(app, profile.id)
    with app.store.reading() as db:
        days = await app.turns.finish(progress.counting_days(db, profile.id))
        has_code = profiles.has_code(db, profile.id)
    played = next((one.hands for one in days if one.date == day.isoformat()), 0)
    return Overview(
        profile.name, profile.face, has_code, strength, played, streak(days, day), is_pupil(app, profile)
    )


@operation("PUT", "/api/profile")
async def save_profile(app: App, caller: Caller, body: Description) -> Description:
    profile, name = own_profile(app, caller), names.clean(body.name)
    if name != profile.name:
        refuse_pupil(app, caller)
    with app.store.writing() as db:
        profiles.describe(db, profile.id, name, body.face)
    return Description(name, body.face)


@operation("DELETE", "/api/profile/token")
async def leave_profile(app: App, caller: Caller) -> Done:
    """This browser's token stops working. The profile stays."""
    with app.store.writing() as db:
        profiles.drop_token(db, caller.token)
    return Done()


@operation("DELETE", "/api/profile")
async def erase_profile(app: App, caller: Caller) -> Done:
    refuse_pupil(app, caller)
    profile = profile_of(app, caller)
    await erase_profiles(app.hall, [] if profile is NOBODY else [profile.id])
    return Done()


@operation("GET", "/api/profile/career")
async def show_career(app: App, caller: Caller) -> Career:
    return await app.turns.finish(_reading_career(app, profile_of(app, caller).id))


@operation("GET", "/api/profile/games")
async def list_games(app: App, caller: Caller, skip: str = "0") -> FiledGames:
    """Those that it played, the latest first."""
    return await app.turns.finish(_listing(app, profile_of(app, caller).id, _number(skip, "skip")))


@operation("GET", "/api/profile/games/{code}/{number}")
async def game_meaning(app: App, caller: Caller, code: str, number: str) -> Meaning:
    profile = profile_of(app, caller).id
    with app.store.reading() as db:
        filing = player_games.find(db, profile, read_code(code), _number(number, "number"))
    return await app.turns.finish(_finding_meaning(app, profile, filing)) if filing else Meaning()


def _reading_career(app: App, profile: int) -> Sliced[Career]:
    career, merits = Career(), dict[Feat, tuple[int, PlayerGame, Summary]]()
    with app.store.reading() as db:
        for filing in player_games.every(db, profile):
            if game := (yield from careers.reading_summary(app.store, profile, filing)):
                career.games, career.wins = career.games + 1, career.wins + game.won
                for feat, merit in feats(game).items():
                    if feat not in merits or merit >= merits[feat][0]:
                        merits[feat] = merit, filing, game
            yield
        career.bests = {feat: _filed(app, filing, game) for feat, (_, filing, game) in merits.items()}
        practice = yield from careers.finding_practice_bests(progress.every(db, profile))
        career.hands, quickest, career.run = practice
        career.quickest_ms = quickest.ms if quickest else None
        career.days = yield from progress.counting_days(db, profile)
        career.sprint = solved_in(sprints.best(db, profile))
        seen = yield from careers.observing(db, profile, RECENT * STRENGTHS_CHARTED)
    perfect = (day for day in career.days if day.unaided >= HANDS_A_DAY)
    career.best_day = min(perfect, key=lambda day: day.ms, default=None)
    step = max(HANDS_A_POINT, -(-len(seen) // STRENGTHS_CHARTED))
    for end in reversed(range(len(seen), 0, -step)):
        if strength := (yield from careers.estimating(seen[:end])):
            career.strengths.append(StrengthThen(seen[end - 1].date, strength))
    return career


def _listing(app: App, profile: int, skip: int) -> Sliced[FiledGames]:
    games: list[FiledGame] = []
    with app.store.reading() as db:
        for filing in player_games.every(db, profile):
            if filing.seats and skip:
                skip -= 1
            elif game := (yield from careers.reading_summary(app.store, profile, filing)):
                if len(games) == GAMES_AT_ONCE:
                    return FiledGames(games, more=True)
                games.append(_filed(app, filing, game))
            yield
    return FiledGames(games, more=False)


def _finding_meaning(app: App, profile: int, filing: PlayerGame) -> Sliced[Meaning]:
    if not (game := (yield from careers.reading_summary(app.store, profile, filing))):
        return Meaning()
    before, has_won = dict[Feat, int](), False
    with app.store.reading() as db:
        for other in player_games.every(db, profile):
            earlier = (other.date, other.game) < (filing.date, filing.game)
            if earlier and (then := (yield from careers.reading_summary(app.store, profile, other))):
                has_won = has_won or then.won
                before |= {feat: max(merit, before.get(feat, merit)) for feat, merit in feats(then).items()}
            yield
        seen = yield from careers.observing(db, profile, 2 * RECENT)
    return Meaning(
        game,
        [feat for feat, merit in feats(game).items() if merit > before.get(feat, merit)],
        first_win=game.won and not has_won,
        strength=(yield from careers.estimating([one for one in seen if one.date <= filing.date])),
        strength_before=(yield from careers.estimating([one for one in seen if one.date < filing.date])),
    )


def _filed(app: App, filing: PlayerGame, game: Summary) -> FiledGame:
    with app.store.reading() as db:
        result = results.load(db, filing.code, filing.game)
    players = result.head.players if result else []
    rivals = [player for seat, player in enumerate(players) if seat not in filing.seats]
    return FiledGame(filing.code, filing.game, filing.date, game, rivals[:RIVALS_NAMED])


def _number(text: str, name: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 10):
        raise Refusal("refusal.malformed", detail=name)
    return int(text)
