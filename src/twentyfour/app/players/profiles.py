"""A profile as its owner sees it: its name and face, its record, and what a game has meant for it."""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from twentyfour.app.core.context import App, Caller, number_in, one_of
from twentyfour.app.core.identity import own_profile, refuse_pupil
from twentyfour.app.core.operations import Done, operation
from twentyfour.app.live.visit import sign_out
from twentyfour.app.players import careers
from twentyfour.app.players.erasing import erase_player
from twentyfour.app.players.files import drop_transfer
from twentyfour.app.solo.practice import read_date
from twentyfour.app.solo.sprint import solved_in
from twentyfour.people.days import HANDS_A_DAY, Day, Streak, streak
from twentyfour.people.games import Feat, Summary, feats
from twentyfour.people.profile import Look
from twentyfour.slices import Sliced
from twentyfour.store import player_games, profiles, results, sprints, work
from twentyfour.store.player_games import PlayerGame
from twentyfour.tables import names
from twentyfour.tables.codes import read_code
from twentyfour.tables.record import Named

GAMES_AT_ONCE = 10
RIVALS_NAMED = 3


class Description(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=200)]
    face: Look


class Overview(Struct, frozen=True):
    name: str
    face: str
    has_code: bool
    has_records: bool
    strength: int | None
    # How many of today's five have been played.
    today: int
    # And of yesterday's, if it was begun.
    yesterday: int | None
    streak: Streak
    # It belongs to a class, whose teacher has the care of its name, its code and its records.
    pupil: bool
    # The token was a player's, and is so no more.
    signed_out: bool


class PastGame(Struct, frozen=True):
    """A game in a player's records. `review` opens it, with the profile's token."""

    code: str
    number: int
    date: float
    summary: Summary
    # The first few of the others who played.
    rivals: list[Named]


class PastGames(Struct, frozen=True):
    games: list[PastGame]
    more: bool


class Career(Struct, kw_only=True):
    games: int = 0
    wins: int = 0
    # By feat, the game that first reached the best.
    bests: dict[Feat, PastGame] = {}
    # Every hand; and of practice and the daily five, the quickest and the longest run with no help.
    hands: int = 0
    quickest_ms: int | None = None
    run: int = 0
    days: list[Day] = []
    # The quickest daily five with no help.
    best_day: Day | None = None
    # The most hands in a sprint, with the 40 cards and with the 52.
    sprint: int | None = None
    sprint_courts: int | None = None


class Meaning(Struct, frozen=True):
    # None if the game is not this player's.
    game: Summary | None = None
    # The feats in which it has beaten every earlier game.
    bests: list[Feat] = []
    first_win: bool = False


@operation("GET", "/api/profile")
async def show_profile(app: App, caller: Caller, today: str = "", days: str = "all") -> Overview:
    """The player on their own date, `today`. With `days=recent`, only the streak's `current` is whole."""
    day = read_date(today) if today else date.fromtimestamp(app.hall.calendar())
    player, back = (
        caller.player,
        7 if one_of("days", days, ("all", "recent")) == "recent" else day.toordinal(),
    )
    strength = await careers.strength_of(app, player.id)
    with app.store.reading() as db:
        has_code, has_records = profiles.has_code(db, player.id), profiles.has_records(db, player.id)
        played = {one.date: one.hands for one in work.days(db, player.id, _before(day, 1))}
        while (run := streak(work.whole_days(db, player.id, _before(day, back)), day)).current >= back:
            back *= 4
    return Overview(
        name=player.name,
        face=player.face,
        has_code=has_code,
        has_records=has_records,
        strength=strength,
        today=played.get(day.isoformat(), 0),
        yesterday=played.get(_before(day, 1).isoformat()),
        streak=run,
        pupil=player.pupil,
        signed_out=caller.signed_out,
    )


@operation("PUT", "/api/profile")
async def save_profile(app: App, caller: Caller, body: Description) -> Description:
    profile, name = own_profile(app, caller), names.clean(body.name)
    if name != profile.name:
        refuse_pupil(caller)
    with app.store.writing() as db:
        profiles.describe(db, profile.id, name, body.face)
    return Description(name, body.face)


@operation("DELETE", "/api/profile/token")
async def leave_profile(app: App, caller: Caller) -> Done:
    """Ends this browser's token. The player stays."""
    sign_out(app, caller.token)
    return Done()


@operation("DELETE", "/api/profile", long=True)
async def erase_profile(app: App, caller: Caller) -> Done:
    refuse_pupil(caller)
    await drop_transfer(app, caller.player.id)
    await erase_player(app.hall, caller.player.id)
    return Done()


@operation("GET", "/api/profile/career")
async def show_career(app: App, caller: Caller) -> Career:
    return await app.turns.finish(_reading_career(app, caller.player.id))


@operation("GET", "/api/profile/games")
async def list_games(app: App, caller: Caller, skip: str = "0") -> PastGames:
    """The games that the player played, the latest first."""
    return await app.turns.finish(_listing(app, caller.player.id, number_in("skip", skip)))


@operation("GET", "/api/profile/games/{code}/{number}")
async def game_meaning(app: App, caller: Caller, code: str, number: str) -> Meaning:
    profile = caller.player.id
    with app.store.reading() as db:
        played = player_games.find(db, profile, read_code(code), number_in("number", number))
    return await app.turns.finish(_finding_meaning(app, profile, played)) if played else Meaning()


def _reading_career(app: App, profile: int) -> Sliced[Career]:
    career, merits = Career(), dict[Feat, tuple[int, PlayerGame, Summary]]()
    with app.store.reading() as db:
        for played in player_games.every(db, profile):
            if game := (yield from careers.reading_summary(db, played)):
                career.games, career.wins = career.games + 1, career.wins + game.won
                for feat, merit in feats(game).items():
                    if feat not in merits or merit >= merits[feat][0]:
                        merits[feat] = merit, played, game
            yield
        career.bests = {feat: _past_game(app, played, game) for feat, (_, played, game) in merits.items()}
        career.hands, career.quickest_ms, career.run = work.bests(db, profile)
        career.days = [day for day in work.days(db, profile) if day.hands]
        career.sprint = solved_in(sprints.best(db, profile, courts=False))
        career.sprint_courts = solved_in(sprints.best(db, profile, courts=True))
    perfect = (day for day in career.days if day.unaided >= HANDS_A_DAY)
    career.best_day = min(perfect, key=lambda day: day.ms, default=None)
    return career


def _listing(app: App, profile: int, skip: int) -> Sliced[PastGames]:
    games: list[PastGame] = []
    with app.store.reading() as db:
        for played in player_games.every(db, profile):
            if played.seats and skip:
                skip -= 1
            elif game := (yield from careers.reading_summary(db, played)):
                if len(games) == GAMES_AT_ONCE:
                    return PastGames(games, more=True)
                games.append(_past_game(app, played, game))
            yield
    return PastGames(games, more=False)


def _finding_meaning(app: App, profile: int, played: PlayerGame) -> Sliced[Meaning]:
    before, has_won = dict[Feat, int](), False
    with app.store.reading() as db:
        if not (game := (yield from careers.reading_summary(db, played))):
            return Meaning()
        for other in player_games.every(db, profile):
            earlier = (other.date, other.game) < (played.date, played.game)
            if earlier and (then := (yield from careers.reading_summary(db, other))):
                has_won = has_won or then.won
                before |= {feat: max(merit, before.get(feat, merit)) for feat, merit in feats(then).items()}
            yield
    return Meaning(
        game,
        [feat for feat, merit in feats(game).items() if merit > before.get(feat, merit)],
        first_win=game.won and not has_won,
    )


def _past_game(app: App, played: PlayerGame, game: Summary) -> PastGame:
    with app.store.reading() as db:
        result = results.load(db, played.code, played.game)
    players = result.head.players if result else []
    rivals = [player for seat, player in enumerate(players) if seat not in played.seats]
    return PastGame(played.code, played.game, played.date, game, rivals[:RIVALS_NAMED])


def _before(day: date, days: int) -> date:
    return date.fromordinal(max(day.toordinal() - days, 1))
