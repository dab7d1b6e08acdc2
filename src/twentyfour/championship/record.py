"""All that decides a championship. It is stored as it stands here, so its fields stay. It holds no names."""

from typing import Literal

from msgspec import Struct

from twentyfour.hands.choice import Hand

ENTRANTS = range(5, 201)

Stage = Literal["heats", "semi", "final"]
# invited: entered with a class, and has not come yet. asking: waits to be admitted.
Status = Literal["invited", "asking", "in", "withdrawn", "removed"]


class Entrant(Struct):
    # Drawn on entry. It decides only what nothing else can.
    lot: float
    strength: int | None = None
    status: Status = "in"


class SeatScore(Struct, frozen=True):
    """What one entrant did at one table."""

    points: int = 0
    # The hands won, and the milliseconds to those slaps together.
    won: int = 0
    ms: int = 0
    # The hands that they were there for, and whether the last was one of them.
    present: int = 0
    stayed: bool = False


class TableScore(Struct, frozen=True):
    """What a table's result comes to."""

    # Fewer than its hands, if it was closed early.
    played: int
    # By seat.
    marks: list[SeatScore]


class Sitting(Struct):
    """One table of one round."""

    # By seat. An entrant is known by their place in `Championship.entrants`.
    entrants: list[int]
    hands: list[Hand]
    # Empty for a play-off that is not played.
    code: str = ""
    outcome: TableScore | None = None


class Round(Struct):
    stage: Stage
    # It settles the ties of its stage.
    playoff: bool
    sittings: list[Sitting]


class Championship(Struct):
    entrants: list[Entrant] = []
    rounds: list[Round] = []
    title: str = ""
    clocks: Literal["standard", "relaxed"] = "standard"
    deck: Literal["plain", "courts"] = "plain"
    paused: bool = False
    # When it was opened, or its latest round began, in seconds since 1970.
    date: float = 0
    # A class has been entered. The code then shows no name, and whoever comes by it must be admitted.
    private: bool = False
    # The entrants who were here when last counted, so that a restart does not change the plan.
    here: set[int] = set()

    def having(self, *statuses: Status) -> list[int]:
        return [at for at, entrant in enumerate(self.entrants) if entrant.status in statuses]

    def rounds_of(self, stage: Stage, *, playoff: bool = False) -> list[Round]:
        return [one for one in self.rounds if (one.stage, one.playoff) == (stage, playoff)]

    def sittings(self) -> list[Sitting]:
        return [sitting for one in self.rounds for sitting in one.sittings]

    def unfinished(self) -> list[Sitting]:
        return [sitting for one in self.rounds[-1:] for sitting in one.sittings if not sitting.outcome]
