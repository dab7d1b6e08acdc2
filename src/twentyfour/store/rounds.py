"""What a profile has done of the course, read from its practice results."""

from sqlite3 import Connection

from twentyfour.learning.course import HANDS_A_TOPIC, TopicName
from twentyfour.learning.results import Tally, ending
from twentyfour.learning.rounds import TopicRound, new_round

ROUNDS_READ = 100


def latest(db: Connection, profile: int, name: TopicName) -> list[TopicRound]:
    """Oldest first."""
    rows = db.execute(
        "SELECT id, outcome, hints, mistakes FROM (SELECT * FROM practice_results"
        " WHERE profile = :profile AND id > :lesson || '-' AND id < :lesson || '.'"
        " ORDER BY id DESC LIMIT :most)"
        " WHERE id GLOB :lesson || '-[0-9][0-9][0-9][0-9][0-9]-[0-9]' ORDER BY id",
        {"profile": profile, "lesson": f"course-{name}", "most": ROUNDS_READ * HANDS_A_TOPIC},
    )
    rounds: dict[int, TopicRound] = {}
    for result_id, *tally in rows:
        number, hand = map(int, result_id.split("-")[2:])
        if hand < HANDS_A_TOPIC:
            rounds.setdefault(number, new_round(number)).endings[hand] = ending(Tally(*tally))
    return list(rounds.values())
