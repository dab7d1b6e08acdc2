"""Texts in the language of whoever is at the terminal."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.locales import LANGUAGES, Phrase, say, school_signs, text
from twentyfour.locales.names import display_name, narrate
from twentyfour.tables.briefing import Briefing
from twentyfour.tables.record import Named
from twentyfour.tables.wire import MemberView
from twentyfour.terminal.drawing import run_on

LONGEST_ANSWER = 40


@dataclass
class Reader:
    lang: str
    # The terminal's own texts may name its target.
    puzzle: Puzzle = STANDARD_PUZZLE

    def __call__(self, key: str, /, **params: Any) -> str:
        """A catalogue text. A key with no area is one of the terminal's own."""
        return text(
            self.lang, key if "." in key else f"terminal.{key}", **{"target": self.puzzle.target, **params}
        )

    def next_language(self, step: int = 1) -> None:
        self.lang = LANGUAGES[(LANGUAGES.index(self.lang) + step) % len(LANGUAGES)]

    def math(self, arithmetic: str) -> str:
        return school_signs(self.lang, arithmetic)

    def name(self, member: MemberView | Named) -> str:
        return display_name(
            self.lang,
            member.name,
            member.bot,
            member.twin,
            teacher=member.teacher,
            deleted=member.deleted,
            team=member.team,
        )

    def format_name(self, name: str) -> str:
        return self("lobby.auto") if name == "auto" else self._known(Phrase(f"formats.{name}_name")) or name

    def brief(self, briefing: Briefing | None) -> str:
        lines = (briefing.summary, *briefing.terms, briefing.rulings) if briefing else ()
        return run_on([self.say(line) for line in lines if line])

    def say(self, phrase: Phrase, names: Sequence[str] = (), own_seats: Collection[int] = ()) -> str:
        """A phrase from the server. Without `names` it is addressed to the reader."""
        answer = phrase.params.get("answer")
        if isinstance(answer, str) and len(answer) > LONGEST_ANSWER:
            phrase = Phrase(phrase.key, {**phrase.params, "answer": f"{answer[:LONGEST_ANSWER]}…"})
        return self._known(phrase, names, own_seats) or phrase.key

    def _known(self, phrase: Phrase, names: Sequence[str] = (), own_seats: Collection[int] = ()) -> str:
        """A phrase in words, or nothing for a text that only a newer server has."""
        try:
            if names:
                return narrate(self.lang, phrase, names, own_seats)
            return say(self.lang, phrase, you=True)
        except (LookupError, OSError, TypeError, ValueError):
            return ""
