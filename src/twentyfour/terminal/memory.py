"""What the terminal keeps between runs: one secret, from which its tokens come, and the menu's choices."""

import hmac
import os
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from twentyfour.bots.levels import BANDS
from twentyfour.locales import InputError
from twentyfour.server.settings import default_folder
from twentyfour.tables.options import Options
from twentyfour.terminal.rivals import Rival


class Choices(msgspec.Struct, frozen=True):
    options: Options = Options(format="duel", preset="gentle")
    bots: Rival = None


class Memory:
    def __init__(self, data: Path | None) -> None:
        # A folder of its own, because a server may be holding the data folder.
        self.folder = (data or default_folder()) / "terminal"
        path = self.folder / "secret"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with open(path, "ab", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                if not file.tell():
                    file.write(secrets.token_bytes(32))
            self._secret = path.read_bytes()[:32]
        except OSError as error:
            raise InputError("terminal.bad_folder", path=str(self.folder), detail=error.strerror) from error

    def token(self, purpose: str) -> str:
        """A token that is the same on every run. A server that learns one can work out no other."""
        return hmac.new(self._secret, purpose.encode(errors="replace"), "sha256").hexdigest()

    def recall(self) -> Choices:
        try:
            kept = msgspec.json.decode((self.folder / "menu.json").read_bytes(), type=dict[str, Any])
            # The first release remembered a band.
            if isinstance(band := kept.get("bots"), str) and band in BANDS:
                kept["bots"] = BANDS[band]
            return msgspec.convert(kept, Choices)
        except (OSError, ValueError):
            return Choices()

    def remember(self, choices: Choices) -> None:
        # Forgetting a menu is no reason to refuse a game.
        with suppress(OSError):
            (self.folder / "menu.json").write_bytes(msgspec.json.encode(choices))
