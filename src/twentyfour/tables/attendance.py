"""Which people have a screen open on a table, and how long the others have been missing."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

# Long enough for a reload or a change of network. After it a host or a dealer is stood in for.
GRACE_SECONDS = 10
SCREENS_EACH = 4


@dataclass(slots=True, eq=False)
class Screen:
    """One connection. None of its functions may block."""

    send: Callable[[bytes], None]
    close: Callable[[], None]
    # Told whether an answer's clock is running here: a lost connection must then be noticed at once.
    mind: Callable[[bool], None] = lambda _answering: None
    member: int = 0
    # How many updates it has been sent, and whether any since it last arrived.
    updates: int = 0
    informed: bool = False

    def count_update(self) -> int:
        self.updates, self.informed = self.updates + 1, True
        return self.updates


@dataclass(slots=True)
class Attendance:
    screens: dict[int, list[Screen]] = field(default_factory=dict)
    # When the grace ends, for each person who is missing and still has it.
    graces: dict[int, float] = field(default_factory=dict)
    # Those who have yet to come back since the table stood empty, as it does after a restart.
    expected: set[int] = field(default_factory=set)

    def here(self, member: int) -> bool:
        return member in self.screens

    def away(self, member: int) -> bool:
        return member not in self.screens and member not in self.graces

    def holds(self, screen: Screen) -> bool:
        return screen in self.screens.get(screen.member, ())

    def every_screen(self) -> list[Screen]:
        return [screen for screens in self.screens.values() for screen in screens]

    def expect(self, people: Iterable[int], now: float) -> None:
        """Give everyone time to come back to a table that stood empty."""
        self.graces = dict.fromkeys(people, now + GRACE_SECONDS)
        self.expected = set(self.graces)

    def arrive(self, screen: Screen) -> None:
        screen.informed = False
        self.screens.setdefault(screen.member, []).append(screen)
        self.graces.pop(screen.member, None)
        self.expected.discard(screen.member)

    def become(self, member: int, other: int) -> None:
        """Give one member's screens to the other."""
        for screen in self.screens.pop(member):
            screen.member = other
            self.arrive(screen)

    def leave(self, screen: Screen, now: float) -> None:
        self.screens[screen.member].remove(screen)
        if not self.screens[screen.member]:
            del self.screens[screen.member]
            self.graces[screen.member] = now + GRACE_SECONDS

    def due(self) -> float | None:
        return min(self.graces.values(), default=None) if self.screens else None

    def expire(self, now: float) -> bool:
        """End the graces that have run out. True if there were any."""
        ended = [member for member, until in self.graces.items() if until <= now] if self.screens else []
        for member in ended:
            del self.graces[member]
            self.expected.discard(member)
        return bool(ended)
