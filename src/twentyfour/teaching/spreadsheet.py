"""The teacher's report on one game, as a CSV file."""

from collections.abc import Iterator, Sequence
from itertools import chain

from twentyfour.locales import Phrase, area, school_signs, text
from twentyfour.locales.names import display_name, narrate
from twentyfour.rules.state import Attempt
from twentyfour.slices import Sliced
from twentyfour.teaching.csv_files import Cells, as_text, writing_rows
from twentyfour.teaching.review import Layout, Mark, Report, Review


def writing_csv(
    review: Review,
    report: Report,
    names: Sequence[str],
    teammates: Sequence[tuple[int, str]],
    lang: str,
    *,
    semicolons: bool,
) -> Sliced[bytes]:
    """Three tables, one under another: pupils by hands, the troublesome hands, and every attempt.

    Teams' members follow as a fourth. Every number is whole, so that no decimal mark can be misread.
    """
    grid, trouble = _grid(review, report, names, lang), _trouble(review, report, lang)
    return writing_rows(
        chain(grid, [()], trouble, [()], _attempts(review, names, lang), _teams(teammates, lang)),
        semicolons=semicolons,
    )


def _headings(lang: str, *columns: str) -> list[str]:
    return [text(lang, f"review.column_{column}") for column in columns]


def _cards(layout: Layout, lang: str) -> str:
    comma: str = area(lang, "common")["list_comma"]
    return comma.join(str(face.value) for face in layout.cards)


def _grid(review: Review, report: Report, names: Sequence[str], lang: str) -> Iterator[Cells]:
    hands = [f"{layout.number}) {_cards(layout, lang)}" for layout in review.layouts]
    yield [*_headings(lang, "pupil", "points", "right"), *hands]
    for seat, marks in enumerate(report.marks):
        right = sum(mark.found > 0 for mark in marks)
        name = text(lang, "review.left", name=names[seat]) if seat in report.left else names[seat]
        yield [as_text(name), report.points[seat], right, *(_mark(mark, lang) for mark in marks)]


def _mark(mark: Mark, lang: str) -> str:
    result = text(lang, f"review.mark_{mark.result}")
    return f"{result} ({mark.found})" if mark.found > 1 else result


def _trouble(review: Review, report: Report, lang: str) -> Iterator[Cells]:
    yield _headings(lang, "trouble", "cards", "right", "present", "mistakes", "solution")
    for trouble in report.trouble:
        layout = review.layouts[trouble.number - 1]
        solution = _solution(layout.answers[0].answer if layout.answers else "", review, lang)
        yield [
            trouble.number,
            _cards(layout, lang),
            trouble.right,
            trouble.present,
            trouble.mistakes,
            solution,
        ]


def _solution(answer: str, review: Review, lang: str) -> str:
    return (
        f"{school_signs(lang, answer)} = {review.puzzle.target}"
        if answer
        else text(lang, "common.no_solution")
    )


def _attempts(review: Review, names: Sequence[str], lang: str) -> Iterator[Cells]:
    yield _headings(lang, "pupil", "hand", "cards", "answer", "seconds", "verdict")
    for layout in review.layouts:
        for attempt in layout.attempts:
            why = Phrase(attempt.why.key, {**attempt.why.params, "player": attempt.seat})
            yield [
                as_text(names[attempt.seat]),
                layout.number,
                _cards(layout, lang),
                as_text(_offered(attempt, review, lang)),
                round(attempt.ms / 1000) if attempt.ms else "",
                text(lang, "review.mark_right") if attempt.correct else as_text(narrate(lang, why, names)),
            ]


def _teams(teammates: Sequence[tuple[int, str]], lang: str) -> Iterator[Cells]:
    if teammates:
        yield from [(), _headings(lang, "team", "pupil")]
    for team, name in sorted(teammates):
        yield [display_name(lang, "", team=team), as_text(name)]


def _offered(attempt: Attempt, review: Review, lang: str) -> str:
    if attempt.reason in ("said_right", "said_wrong"):
        return text(lang, "story.said_aloud")
    if attempt.correct or attempt.reason == "one_exists":
        return _solution(attempt.text, review, lang)
    return school_signs(lang, attempt.text)
