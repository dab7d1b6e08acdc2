"""How a server is run."""

from dataclasses import dataclass, field
from pathlib import Path
from random import Random, SystemRandom
from urllib.parse import urlsplit

from platformdirs import user_data_path

from twentyfour.app.core.clock import Clock, FineClock
from twentyfour.tables.race import ALLOWANCE


def default_folder() -> Path:
    return user_data_path("twentyfour", appauthor=False)


@dataclass(frozen=True, kw_only=True)
class Settings:
    data: Path
    # 0 takes any free port.
    port: int = 0
    lan: bool = False
    # Where browsers may have known this store. They keep their players by the port.
    former_port: int | None = None
    # The address at which a proxy shows this server.
    public_url: str | None = None
    # Asked of whoever opens a table or a class.
    key: str = field(default="", repr=False)
    # For the preview of a link, where whoever fetches it names no language of ours.
    language: str = "en"
    allowance: float = ALLOWANCE
    keep_days: float = 30
    # Tests bring their own. One clock times the games, and the other silence on a connection.
    clock: Clock = field(default_factory=FineClock)
    link_clock: Clock = field(default_factory=FineClock)
    random: Random = field(default_factory=SystemRandom)

    @property
    def base(self) -> str:
        """The path that everything is served under: "" or "/a/path"."""
        return urlsplit(self.public_url or "").path.rstrip("/")
