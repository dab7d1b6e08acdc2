"""What erasing a pupil takes beyond erasing a profile, and what is left to do once a class is deleted."""

from contextlib import suppress

from twentyfour.app.live.hall import Hall
from twentyfour.rules.actions import Refusal
from twentyfour.rules.history import Played
from twentyfour.slices import Sliced
from twentyfour.store import classes, classwork, logs, player_games, profiles, results
from twentyfour.store.kept_games import PART_SIZE
from twentyfour.store.player_games import PlayerGame
from twentyfour.tables.directed import Orders
from twentyfour.tables.erasing import final_without, hand_without, head_without
from twentyfour.tables.record import GameResult


async def clear_deleted(hall: Hall) -> bool:
    """Lessons and tasks that have no class are deleted, and such pupils marked. False if there were none."""
    with hall.store.reading() as db:
        lessons = classes.lessons(db, None)
        if not (lessons or classes.without_class(db) or classwork.any_disowned(db)):
            return False
        while pupils := classes.without_class(db):
            with hall.store.writing():
                for profile in pupils:
                    profiles.mark_erased(db, profile)
            await hall.turns.wait()
    for code in lessons:
        hall.flush()
        await hall.delete(code)
        await hall.turns.finish(_deleting_lesson(hall, code))
    await hall.turns.finish(_deleting_rows(hall))
    return True


def _deleting_lesson(hall: Hall, code: str) -> Sliced[None]:
    with hall.store.reading() as db:
        for game in results.games_of(db, code):
            with hall.store.writing():
                player_games.drop_for_all(db, code, game)
            yield
    with hall.store.writing() as db:
        classes.drop_lesson(db, code)


def _deleting_rows(hall: Hall) -> Sliced[None]:
    for step in (classwork.delete_some, logs.delete_some):
        more = True
        while more:
            with hall.store.writing() as db:
                more = step(db)
            yield


async def end_lessons_of(hall: Hall, profile: int) -> None:
    """Before a pupil is deleted, so that the others keep what was played. Raises Refusal in mid-lesson."""
    with hall.store.reading() as db:
        for code in logs.sat_at(db, profile):
            await hall.turns.wait()
            roster = logs.load_table(db, code)
            if roster and roster.class_id and roster.seats and not results.load(db, code, roster.game_number):
                table = await hall.find(code)
                if table and table.playing and table.attendance.here(roster.host or 0):
                    raise Refusal("classes.in_lesson")
                if table:
                    hall.order(table, Orders(stopped=True))
                    hall.flush()


async def erase_from_games(hall: Hall, profile: int) -> None:
    """Their name goes from every table and game, and their answers from the class's lessons."""
    with hall.store.reading() as db:
        for code in logs.sat_at(db, profile):
            await hall.turns.wait()
            roster = logs.load_table(db, code)
            # A lesson's log has their answers, and its reports do not need it.
            if roster and roster.class_id and roster.game_number:
                await hall.delete(code)
            elif roster:
                with suppress(Refusal):
                    if table := await hall.find(code):
                        hall.send_away(table, profile, erased=True)
                        hall.flush()
            await hall.turns.finish(_erasing_from_heads(hall, code, profile))
        for filing in player_games.every(db, profile):
            await hall.turns.finish(_erasing_from_result(hall, filing, profile))


def _erasing_from_heads(hall: Hall, code: str, profile: int) -> Sliced[None]:
    """Also of a game that has ended since the pupil was marked as erased, and so is not filed as theirs."""
    with hall.store.reading() as db:
        for game in logs.games_of(db, code):
            if logs.has_table(db, code):
                with hall.store.writing():
                    logs.save_head(db, code, game, head_without(logs.load_head(db, code, game), profile))
                    if result := results.load(db, code, game):
                        results.save(
                            db, code, game, GameResult(head_without(result.head, profile), result.final)
                        )
            yield


def _erasing_from_result(hall: Hall, filing: PlayerGame, profile: int) -> Sliced[None]:
    code, game = filing.code, filing.game
    with hall.store.reading() as db:
        # Elsewhere the others' scores rest on theirs.
        seats = filing.seats if classes.is_lesson(db, code) else []
        hands = []
        for hand in results.hands(db, code, game) if seats else ():
            hands.append(hand_without(hand, seats))
            if sum(1 + len(one.attempts) for one in hands) > PART_SIZE:
                _save_hands(hall, filing, hands)
            yield
        _save_hands(hall, filing, hands)
    with hall.store.writing() as db:
        if result := results.load(db, code, game):
            results.save(
                db,
                code,
                game,
                GameResult(head_without(result.head, profile), final_without(result.final, seats)),
            )
            player_games.forget_summaries(db, code, game)


def _save_hands(hall: Hall, filing: PlayerGame, hands: list[Played]) -> None:
    with hall.store.writing() as db:
        if results.load(db, filing.code, filing.game):
            results.save_hands(db, filing.code, filing.game, hands)
    hands.clear()
