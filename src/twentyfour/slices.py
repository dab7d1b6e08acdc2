"""Long work, cut into slices so that a server can attend to others between them.

Such work is a generator that yields every few milliseconds at most, and returns its result.
"""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Sliced: TypeAlias = Generator[None, None, T]


def finish(work: Sliced[T]) -> T:
    """Do sliced work all at once, and return its result."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result
