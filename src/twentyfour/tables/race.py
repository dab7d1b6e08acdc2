"""Who slapped first. Times are seconds; see "Who slapped first" in docs/protocol.md."""

from bisect import insort
from dataclasses import dataclass, field
from typing import NamedTuple

ALLOWANCE = 0.25


class Sender(NamedTuple):
    """Whom to reply to. A bot's actions have none."""

    member: int
    request: str


class Press(NamedTuple):
    seat: int
    # From the race's start, as counted.
    time: float
    sender: Sender | None


def counted(reported: float, elapsed: float, allowance: float) -> float:
    """Believe the client, as far as a slow link could explain what it says."""
    return min(max(reported, elapsed - allowance), elapsed)


@dataclass(slots=True)
class Race:
    number: int
    allowance: float
    # How long the hand had been open to thought when this race for it began.
    before: float = 0
    # When the layout was sent. None until it has been.
    opened: float | None = None
    # Slaps that a later arrival could still beat, the quickest first.
    presses: list[Press] = field(default_factory=list)
    # When each seat that had to wait was let go. No slow link explains a slap from before that.
    freed: dict[int, float] = field(default_factory=dict)

    def elapsed(self, now: float) -> float:
        return 0 if self.opened is None else max(0, now - self.opened)

    def press(self, seat: int, reported: float, now: float, sender: Sender | None) -> None:
        if self.opened is None:
            self.opened = now
        time = max(counted(reported, self.elapsed(now), self.allowance), self.freed.get(seat, 0))
        # insort puts it after its equals, so a tie goes to the first arrival.
        insort(self.presses, Press(seat, time, sender), key=lambda press: press.time)

    def has_pressed(self, seat: int) -> bool:
        return any(press.seat == seat for press in self.presses)

    def has_heard(self, sender: Sender) -> bool:
        """Whether a request is a slap that was sent again while its race is open."""
        return any(press.sender == sender for press in self.presses)

    def is_won(self, now: float) -> bool:
        closes = self.closes()
        return closes is not None and closes <= now

    def closes(self) -> float | None:
        """The time after which no arrival could beat the quickest press."""
        if not self.presses or self.opened is None:
            return None
        return self.opened + self.presses[0].time + self.allowance
