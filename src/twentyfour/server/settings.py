"""How a server is run."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

from platformdirs import user_data_path

from twentyfour.tables.hall import Clock
from twentyfour.tables.race import ALLOWANCE


def default_folder() -> Path:
    return user_data_path("twentyfour", appauthor=False)


@dataclass(frozen=True, kw_only=True)
class Settings:
    data: Path
    # 0 takes any free port.
    port: int = 0
    lan: bool = False
    # The address at which a proxy shows this server.
    public_url: str | None = None
    allowance: float = ALLOWANCE
    keep_days: float = 30
    # Tests bring their own. Otherwise: the event loop, and the system's random source.
    clock: Clock | None = None
    random: Random | None = None
