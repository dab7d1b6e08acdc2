"""A profile: a name and a face, under which a person's records are kept."""

from typing import Literal, NamedTuple, get_args

# web/widgets/faces.js draws them.
Look = Literal[
    "fox", "panda", "cat", "frog", "owl", "bear", "rabbit", "tiger", "penguin", "pig", "koala", "chick"
]  # fmt: skip
FACES: tuple[Look, ...] = get_args(Look)


class Profile(NamedTuple):
    """A player. One that was made by playing, and not on purpose, has no name or face yet."""

    id: int
    name: str = ""
    face: str = ""
    # It belongs to a class, whose teacher has the care of its name, its code and its records.
    pupil: bool = False


class Identity(NamedTuple):
    """What a table is told of someone who comes with a profile."""

    profile: Profile
    strength: int | None = None
    # A pupil's number among those of one name in the class.
    twin: int = 1
    # The other players whose tokens the same device holds.
    beside: frozenset[int] = frozenset()
