"""What is kept of a game beside its log, and the file that `twentyfour replay` reads. Their fields stay."""

from typing import Annotated, Generic, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from twentyfour.bots.levels import Band
from twentyfour.hands.choice import HandChoice, puzzle_to_deal
from twentyfour.locales import LANGUAGES, InputError, Phrase, say, text
from twentyfour.locales.names import display_name
from twentyfour.rules.actions import Refusal
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.history import Final
from twentyfour.rules.log import Entry, replay
from twentyfour.rules.options import MOST_TEAMS
from twentyfour.rules.setup import Setup

VERSION = 2

E = TypeVar("E")


class Named(Struct, frozen=True):
    name: str = ""
    bot: Band | None = None
    twin: int = 1
    teacher: bool = False
    # The member's id at the table.
    id: int = 0
    face: str = ""
    # A bot's. `bot` is its band.
    strength: int | None = None
    # A pupil who has been deleted. Such seats have no name, and `twin` tells them apart.
    deleted: bool = False
    # A team's number, from 1, which names it.
    team: Annotated[int, Meta(ge=0, le=MOST_TEAMS)] = 0
    # A bot was playing this person's seat at the end, so the result is the bot's.
    by_bot: bool = False

    def shown(self, lang: str) -> str:
        name = display_name(
            lang, self.name, self.bot, self.twin, teacher=self.teacher, deleted=self.deleted, team=self.team
        )
        return text(lang, "story.bot_for", name=name) if self.by_bot else name


class Teammate(Struct, frozen=True):
    """A pupil of a class whose teams share tablets."""

    id: int
    name: str
    twin: int
    # 0 for one who is absent.
    team: Annotated[int, Meta(ge=0, le=MOST_TEAMS)]
    profile: int | None = None

    def told(self) -> "Teammate":
        """The pupil as a client may be told of them."""
        return replace(self, profile=None)


class Head(Struct, frozen=True):
    """Who played a game, and on what terms: the roster moves on."""

    setup: Setup
    # By seat; and the member at whose screen each seat was played.
    players: list[Named] = []
    screens: list[int] = []
    # The host when it began.
    host: int | None = field(default=None, name="teacher")
    # Its hands were the teacher's choice, and may be dealt again. Unless they were a list, this draws them.
    chosen_hands: bool = False
    set_choice: HandChoice | None = None
    ranking_hidden: bool = False
    stopped_by: Named | None = None
    # It was ended in the middle of its last hand. Games from before store 3 do not say.
    cut_short: bool = False
    # When it ended, in seconds since 1970. Until then, when this was written.
    date: float = 0
    # A hand's number, and the seconds that it had been open to thought.
    thought: tuple[int, float] = (0, 0)
    # The profile in each seat, the host's, and that of whoever stopped it. No client is sent these.
    profiles: list[int | None] = []
    host_profile: int | None = field(default=None, name="teacher_profile")
    stopper_profile: int | None = None
    # The seats that a bot played for a while.
    stood_in: list[int] = []
    # Who was in the teams. Only the teacher is told.
    teammates: tuple[Teammate, ...] = ()

    def was_taught(self) -> bool:
        """Whether the game was a lesson, even if it was given to no class."""
        traits = FORMATS[self.setup.rules.format].traits
        return not traits.piles and (traits.private or self.chosen_hands or self.host not in self.screens)

    def deleted_seats(self) -> set[int]:
        return {seat for seat, player in enumerate(self.players) if player.deleted}


class GameResult(Struct, frozen=True):
    """A finished game. With its hands, it is all that a review needs."""

    head: Head
    final: Final


class _Label(Struct, frozen=True):
    file: Literal["twentyfour game"]
    version: int


class RecordOf(_Label, Generic[E], frozen=True):
    """A game's file. It is generic so that stored entries can be passed on unread."""

    setup: Setup
    # By seat.
    players: list[Named]
    entries: list[E]
    winners: tuple[int, ...]


Record = RecordOf[Entry]


def read_record(content: str) -> Record:
    """The game in a file. Raises InputError if it is not a game's file."""
    try:
        version = msgspec.json.decode(content, type=_Label).version
        if version > VERSION:
            raise InputError("replay.newer", theirs=version, ours=VERSION)
        record = msgspec.json.decode(content, type=Record)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError("replay.not_a_game", detail=str(error)) from None
    puzzle_to_deal(record.setup.puzzle)
    for number, entry in enumerate(record.entries, 1):
        if entry.verdict and entry.verdict.fault and not _can_be_said(entry.verdict.fault[1]):
            raise InputError("replay.illegal", number=number)
    return record


def _can_be_said(why: Phrase) -> bool:
    try:
        return why.key.startswith("referee.") and all(say(lang, why) for lang in LANGUAGES)
    except (LookupError, TypeError, AttributeError):
        return False


def faults(record: Record) -> list[Phrase]:
    """What is wrong with a record: nothing if the rules allow every entry and it ends as it says."""
    number = 0
    try:
        for state, _ in replay(record.setup, record.entries):  # noqa: B007
            number += 1
    except Refusal as refusal:
        return [Phrase("replay.illegal", {"number": number}), refusal.phrase] if number else [refusal.phrase]
    if state.phase != "over":
        return [Phrase("replay.unfinished")]
    if state.winners != record.winners or len(state.seats) != len(record.players):
        return [Phrase("replay.other_result")]
    return []
