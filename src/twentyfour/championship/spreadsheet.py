"""The results as a CSV file."""

from collections.abc import Mapping

from twentyfour.championship.record import Championship
from twentyfour.championship.summary import ChampionshipSummary, remark_on
from twentyfour.locales import text
from twentyfour.slices import finish
from twentyfour.teaching.csv_files import as_text, writing_rows

_COLUMNS = ("place", "name", "first", "second", "total", "semi", "final")


def results_csv(
    championship: Championship,
    summary: ChampionshipSummary,
    names: Mapping[int, str],
    lang: str,
    *,
    semicolons: bool,
) -> bytes:
    def say(key: str, **params: object) -> str:
        return text(lang, f"championship.{key}", **params)

    playoffs = {number: one.stage for number, one in enumerate(championship.rounds, 1) if one.playoff}
    headings = [say(f"playoff_{stage}", number=nth) for nth, stage in enumerate(playoffs.values(), 1)]
    rows: list[list[object]] = [[*map(say, _COLUMNS), *headings, say("remark")]]
    for at, one in summary.placings.items():
        first, second, *_ = *one.heats, None, None
        by_number = {score.number: score.points for score in one.scores}
        points = [first, second, one.total, one.semi, one.final, *map(by_number.get, playoffs)]
        remark = remark_on(championship, summary, at)
        remarks = [say(f"status_{remark}")] if remark else []
        for score in (score for score in one.scores if score.scaled):
            why = [say(f"scaled_{reason}") for reason in score.scaled]
            remarks.append(
                say("scaled", round=say(score.round), own=score.at_table, points=score.points, why=why)
            )
        rows.append([one.place or None, as_text(names[at]), *points, "; ".join(remarks)])
    return finish(writing_rows(rows, semicolons=semicolons))
