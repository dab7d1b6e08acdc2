"""The screen of one table: its lobby, then its games."""

from collections.abc import Callable
from functools import partial
from typing import Any

from rich.text import Text

from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE
from twentyfour.locales import Phrase
from twentyfour.rules.state import Outcome
from twentyfour.rules.view import Own, View
from twentyfour.tables import requests, wire
from twentyfour.terminal.board import Board
from twentyfour.terminal.connection import Connection
from twentyfour.terminal.drawing import BAD, NOTICE, centred, fit, title_bar
from twentyfour.terminal.felt import felt
from twentyfour.terminal.keys import Command, no_solution
from twentyfour.terminal.lobby import Lobby
from twentyfour.terminal.page import Page, Setting, now

TICK_SECONDS = 0.2


class Room(Page):
    def __init__(self, setting: Setting, connection: Connection, link: str = "") -> None:
        """Open a table. With no link it is a game against bots, opened from the menu."""
        super().__init__(setting)
        self.connection, self.link = connection, link
        self.update: wire.Update | None = None
        self._received = 0.0
        self._lobby = Lobby(setting, connection, link, self._begin_renaming)
        self._renaming = False
        # Enter came while the slap was still on its way.
        self._entered = False
        self._typing_shown = ""
        # When the race would have been painted, had it been on this screen from its start.
        self.race_began: float | None = None
        self._race_shown: tuple[int, int] | None = None
        self._before: View | None = None
        self._earlier: Outcome | None = None

    @property
    def _view(self) -> View | None:
        return self.update.game if self.update else None

    @property
    def _own(self) -> Own | None:
        return next(iter(self.update.you.seats), None) if self.update else None

    def on_mount(self) -> None:
        self.launch(self._stay)
        self.set_interval(TICK_SECONDS, self._tick)

    def _tick(self) -> None:
        # Not at each key: a key held down would pass the server's limit on messages.
        view = self._view
        typed = self.entry.value if view and view.traits.races and self._can("answer") else None
        if view and typed is not None and typed != self._typing_shown:
            self.connection.show_typing(view.race, typed)
        self._typing_shown = typed or ""
        self.draw()

    async def _stay(self) -> None:
        why = await self.connection.run(self._updated, self._refused)
        self.app.exit(None if why.key == "refusal.left" else why)

    def _updated(self, update: wire.Update) -> None:
        old, view = self._view, update.game
        if self.update is None or self.update.table.game_number != update.table.game_number:
            old = self._before = self._earlier = None
        self.update, self._received = update, now()
        self.read.puzzle = view.puzzle if view else STANDARD_PUZZLE
        if view:
            self._renaming = False
            if old is None or old.layout_number != view.layout_number:
                self.entry.clear()
            elif self._entered and self._can("answer"):
                self._answer(view)
            elif self.entry.value and old.phase != view.phase:
                # It was typed while the slap was on its way.
                self.show_value()
            self._entered &= self._sent(requests.Slap)
            # Choosing cards after a pass adds to an outcome that was there already.
            if (
                old
                and view.outcome not in (None, old.outcome)
                and not (old.outcome and old.phase == "choose")
            ):
                self._before = old
            self._earlier = view.outcome or self._earlier
            race = (update.table.game_number, view.race)
            if view.cards and race != self._race_shown:
                self._race_shown, self.race_began, self.note = race, None, None
                self.upper.when_painted = partial(self._painted, update.race_ms)
        self.draw()

    def _painted(self, race_ms: int, when: float) -> None:
        self.race_began = when - race_ms / 1000

    def _refused(self, request: requests.Request, why: Phrase) -> None:
        self.note = why
        if isinstance(request, requests.TypedAnswer) and not self.entry.value:
            # Text that could not be read comes back to be corrected.
            self.entry.insert_text_at_cursor(request.text)
        self.draw()

    def _sent(self, kind: type[requests.Request]) -> bool:
        return any(isinstance(request, kind) for request in self.connection.unanswered.values())

    def _can(self, move: str) -> bool:
        return self._own is not None and move in self._own.can

    def typing(self) -> bool:
        # Typing starts with the press: the race takes a moment to close.
        slapping = self._sent(requests.Slap) and self._view is not None and self._view.phase == "race"
        return self._renaming or slapping or self._can("answer")

    def held(self) -> bool:
        return self.update is not None and (self.update.table.paused or bool(self.update.table.waiting_for))

    def hand(self) -> dict[str, object] | None:
        view = self._view
        if view is None or not self._can("answer"):
            return None
        return {
            "cards": [face.value for face in view.cards],
            "courts_ten": view.rules.deck == "courts10",
            "puzzle": view.puzzle,
        }

    def parts(self) -> tuple[list[Text], list[Text]]:
        read, update = self.read, self.update
        if update is None or (update.game is None and not self.link):
            dealing = [title_bar(read("common.title")), *[Text()] * 4, *felt(read.lang, ()), Text()]
            return [*dealing, centred(read("connecting"))], []
        if update.game is None:
            upper, lower = self._lobby.parts(update)
        else:
            board = Board(read, update, update.game, now() - self._received)
            prompt = centred(read("slapped"), NOTICE) if self._sent(requests.Slap) else board.prompt()
            upper = [board.title(), *board.players(self._before), *board.cards(), board.clock(), prompt]
            lower = board.story(self._earlier)
        if not self.connection.online:
            upper[-1] = centred(read("reconnecting"), BAD)
        return upper, lower

    def commands(self) -> list[Command]:
        read, update = self.read, self.update
        if self._renaming:
            return [
                Command("enter", read("save_name"), self._rename),
                Command("escape", read("back"), self._rename),
            ]
        leave = Command("escape", read("quit" if self.link else "menu"), self._leave)
        if update is None:
            return [leave]
        if update.game is None:
            return [*(self._lobby.commands(update) if self.link else ()), leave]
        return [*self._moves(update, update.game), *self._powers(update, update.game), leave]

    def _moves(self, update: wire.Update, view: View) -> list[Command]:
        read, own = self.read, self._own
        can = own.can if own else [power for power in update.you.can if power == "verdict"]
        if self._sent(requests.Slap):
            return [Command("enter", read("give_answer"), self._enter_early)] if self.typing() else []

        def move(kind: type[requests.Move], **fields: Any) -> Callable[[], None]:
            return lambda: None if self._sent(kind) else self.connection.send(kind, race=view.race, **fields)

        call = read("common.pass" if view.solvable else "common.no_solution")
        give_up = "common.pass" if view.solvable and view.traits.private else "give_up"
        offered = {
            "slap": [Command("space", read("slap"), partial(self._slap, view))],
            "answer": [Command("enter", read("give_answer"), partial(self._answer, view))],
            "no_solution": no_solution(call, move(requests.NoSolution)),
            "hint": [Command("t", read("hint"), move(requests.TakeHint))],
            "verdict": [
                Command("y", read("table.right"), move(requests.Verdict, right=True)),
                Command("x", read("table.wrong"), move(requests.Verdict, right=False)),
            ],
            "dispute": [Command("d", read("table.dispute"), move(requests.Dispute))],
            "give_up": [
                Command("g", read("finish" if view.traits.counts_answers else give_up), move(requests.GiveUp))
            ],
        }
        found = [command for name, commands in offered.items() if name in can for command in commands]
        names = Board(read, update, view, 0).names
        for number, choice in enumerate(own.choices if own and "choose" in can else (), 1):
            label = (
                fit(names[choice], 18).plain.rstrip()
                if view.slaps
                else read("change_card", card=view.cards[choice].value)
            )
            found.append(Command(str(number), label, move(requests.Choose, choice=choice)))
        return found

    def _powers(self, update: wire.Update, view: View) -> list[Command]:
        read, table, send = self.read, update.table, self.connection.send
        watching = any(member.watching for member in table.members if member.id == update.you.member)
        hidden = table.ranking_hidden

        def hand_to_bot() -> None:
            for member in table.waiting_for:
                send(requests.HandToBot, member=member)

        offered = {
            "start": Command("r", read("rematch"), partial(send, requests.Start)),
            "move_on": Command("d", read("move_on"), partial(send, requests.MoveOn, race=view.race)),
            "pause": Command(
                "p",
                read("resume" if table.paused else "pause"),
                partial(send, requests.Pause, on=not table.paused),
            ),
            "hand_to_bot": Command("b", read("hand_to_bot"), hand_to_bot),
            "take_back": Command("t", read("take_back"), partial(send, requests.TakeBack)),
        }
        if table.even:
            label = read("even.switch_off" if table.even.on else "even.switch")
            offered["even"] = Command("e", label, partial(send, requests.Even, on=not table.even.on))
        if self.link:
            offered |= {
                "lobby": Command("s", read("to_lobby"), partial(send, requests.Lobby)),
                "watch": Command(
                    "w",
                    read("take_seat" if watching else "only_watch"),
                    partial(send, requests.Watch, on=not watching),
                ),
                "hide_ranking": Command(
                    "k",
                    read("show_ranking" if hidden else "hide_ranking"),
                    partial(send, requests.HideRanking, on=not hidden),
                ),
                "stop": Command(
                    "e", read("stop"), partial(self._twice, "stop_again", partial(send, requests.Stop))
                ),
            }
        found = [command for power, command in offered.items() if power in update.you.can]
        # O moves on as well, for a dealer, who cannot mean "no solution" by it.
        return found + [Command("o", "", run) for key, _, run in found if key == "d" and not self._own]

    def _slap(self, view: View) -> None:
        # A press from before the cards were painted was not for them.
        if self.race_began is not None and self.key_time >= self.race_began:
            self._entered = False
            self.connection.send(requests.Slap, race=view.race, ms=1000 * (self.key_time - self.race_began))

    def _enter_early(self) -> None:
        self._entered = bool(self.entry.value.strip())

    def _answer(self, view: View) -> None:
        if self.entry.value.strip():
            self.connection.send(requests.TypedAnswer, race=view.race, text=self.entry.value)
            self.entry.clear()

    def _begin_renaming(self) -> None:
        self._renaming, self.note = True, Phrase("terminal.type_name")

    def _rename(self) -> None:
        self._renaming = False
        if self.update and self.entry.value.strip():
            self.connection.send(requests.Rename, member=self.update.you.member, name=self.entry.value[:200])

    def _leave(self) -> None:
        leave = self.app.exit if self.link else self.dismiss
        if self._view and self._view.phase != "over":
            self._twice("leave_again", leave)
        else:
            leave()

    def _twice(self, question: str, act: Callable[[], object]) -> None:
        """Act if the last key already asked the question."""
        asking = Phrase(f"terminal.{question}")
        if self.note == asking:
            act()
        else:
            self.note = asking
