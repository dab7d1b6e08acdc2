"""Practice: one hand after another, chosen and marked by the server."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, TypeVar

from rich.text import Text

from twentyfour.learning.messages import DealtHand, Hints, Progress, Question, Ruling, Solution, Submission
from twentyfour.learning.work import LONGEST_MS
from twentyfour.locales import InputError, Phrase
from twentyfour.rules.state import Face
from twentyfour.terminal.board import verdict
from twentyfour.terminal.drawing import NOTICE, centred, paragraph, title_bar
from twentyfour.terminal.felt import felt
from twentyfour.terminal.keys import Command, no_solution
from twentyfour.terminal.page import Page, Setting, now

T = TypeVar("T")


@dataclass
class Exercise:
    deal: DealtHand
    began: float = field(default_factory=now)
    hints: Hints = field(default_factory=lambda: Hints([], stage=0, next=1))
    answer: str = ""
    ruling: Ruling = field(default_factory=Ruling)


class Practice(Page):
    def __init__(self, setting: Setting, *, courts: bool) -> None:
        super().__init__(setting)
        self._courts = courts
        self.exercise: Exercise | None = None
        self._progress: Progress | None = None
        self.asking = False

    def on_mount(self) -> None:
        self._do(self._deal)

    def typing(self) -> bool:
        return self.exercise is not None and self.exercise.ruling.solution is None

    def hand(self) -> dict[str, object] | None:
        return {"cards": self.exercise.deal.cards} if self.exercise else None

    def commands(self) -> list[Command]:
        read, exercise = self.read, self.exercise
        back = Command("escape", read("menu"), self.dismiss)
        if exercise is None or exercise.ruling.solution:
            return [Command("enter", read("next_hand"), partial(self._do, self._deal)), back]
        return [
            Command(
                "enter", read("give_answer"), partial(self._do, partial(self._attempt, exercise, "answer"))
            ),
            *no_solution(
                read("common.no_solution"), partial(self._do, partial(self._attempt, exercise, "no_solution"))
            ),
            Command("t", read("hint"), partial(self._do, partial(self._hint, exercise))),
            Command("g", read("give_up"), partial(self._do, partial(self._attempt, exercise, "give_up"))),
            back,
        ]

    def parts(self) -> tuple[list[Text], list[Text]]:
        read, exercise, progress = self.read, self.exercise, self._progress
        level = read("level", level=progress.level) if progress else ""
        record = (
            read("record", unaided=progress.overall.unaided, total=progress.overall.hands) if progress else ""
        )
        top = [title_bar(read("common.title"), read("practice"), level, corner=record), Text()]
        if exercise is None:
            return [*top, *felt(read.lang, ())], []
        deal, ruling = exercise.deal, exercise.ruling
        faces = [Face(card, value, None) for card, value in zip(deal.faces, deal.cards, strict=True)]
        asking = "again" if deal.again else "type_answer"
        prompt = read(f"learn.end_{ruling.ending}" if ruling.ending else asking)
        upper = [*top, *felt(read.lang, faces, spent=bool(ruling.solution)), Text(), centred(prompt, NOTICE)]
        lower = verdict(read, exercise.answer, read.say(ruling.why), ruling.right) if ruling.why else []
        if ruling.solution:
            return upper, lower + self._solution(ruling.solution, told=ruling.right)
        return upper, lower + [centred(read.say(hint)) for hint in exercise.hints.stages]

    def _solution(self, solution: Solution, *, told: bool) -> list[Text]:
        read = self.read
        if not solution.answers:
            return [] if told else [centred(read("story.none_exists"), "bold")]
        listed = "    ".join(read.math(answer.text) for answer in solution.answers)
        heading = centred(read("all_answers", total=len(solution.answers)), "bold")
        return [Text(), heading, *paragraph(listed)]

    def _do(self, job: Callable[[], Awaitable[None]]) -> None:
        """Run one request at a time, so that a key held down skips no hand."""

        async def run() -> None:
            try:
                await job()
            except InputError as error:
                self.note = error.phrase
            self.asking = False
            self.draw()

        if not self.asking:
            self.asking = True
            self.launch(run)

    async def _ask(self, path: str, answer: type[T], body: object = None) -> T:
        return await self.setting.api.ask(f"/api/{path}", answer, body, self.setting.memory.token("practice"))

    async def _deal(self) -> None:
        deal = await self._ask(f"practice/hand?courts={str(self._courts).lower()}", DealtHand)
        self.exercise = Exercise(deal)
        self._progress = await self._ask("progress", Progress)
        if deal.hints:
            await self._hint(self.exercise, deal.hints)

    async def _hint(self, exercise: Exercise, stage: int = 0) -> None:
        """Shows the hints up to a stage; by default, one more."""
        if stage := stage or exercise.hints.next:
            asked = Question(exercise.deal.cards, id=exercise.deal.id, stage=stage)
            exercise.hints = await self._ask("practice/hints", Hints, asked)

    async def _attempt(self, exercise: Exercise, move: Literal["answer", "no_solution", "give_up"]) -> None:
        text = self.entry.value if move == "answer" else ""
        attempt = Submission(
            id=exercise.deal.id,
            cards=exercise.deal.cards,
            move=move,
            text=text,
            ms=min(exercise.deal.ms + round(1000 * (now() - exercise.began)), LONGEST_MS),
            # As the server told them, in case it could not store them.
            hints=exercise.hints.stage,
            mistakes=exercise.ruling.mistakes,
        )
        ruling = await self._ask("practice/attempts", Ruling, attempt)
        exercise.answer, exercise.ruling = text, ruling
        if ruling.unsaved:
            self.note = Phrase("terminal.unsaved")
        elif ruling.solution:
            self._progress = await self._ask("progress", Progress)
