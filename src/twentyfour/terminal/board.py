"""A game as one member sees it: the players, the cards, the clock and what just happened."""

from math import ceil

from rich.text import Text

from twentyfour.arithmetic.expression import value
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE
from twentyfour.arithmetic.taps import merge
from twentyfour.rules.state import Outcome
from twentyfour.rules.stock import POINTS
from twentyfour.rules.view import View
from twentyfour.tables import wire
from twentyfour.terminal.drawing import (
    BAD,
    GOOD,
    NOTICE,
    WIDTH,
    centred,
    fit,
    paragraph,
    plain,
    rows,
    run_on,
    side_by_side,
    title_bar,
)
from twentyfour.terminal.felt import felt
from twentyfour.terminal.reader import Reader
from twentyfour.terminal.rivals import odds

BAR_WIDTH = 24
PLAYER_ROWS, STORY_ROWS = 4, 5
CLOCK_WIDTH = 60
HURRY_SECONDS = 4


class Board:
    def __init__(self, read: Reader, update: wire.Update, view: View, age: float) -> None:
        """Take in an update that came `age` seconds ago."""
        self.read, self.update, self.view, self.age = read, update, view, age
        self.own = next(iter(update.you.seats), None)
        self.seat = self.own.seat if self.own else None
        self.members = {member.id: member for member in update.table.members}
        self.names = [read.name(self.members[member]) for member in update.table.seats]
        for at in update.table.by_bots:
            self.names[at] = read("story.bot_for", name=self.names[at])
        # The seats whose doings are told as "you".
        self.mine = [own.seat for own in update.you.seats if own.seat not in update.table.by_bots]
        self.winners = [standing.seat for standing in view.standings if standing.won]

    def title(self) -> Text:
        read, view = self.read, self.view
        if view.layouts and 0 < view.layout_number <= view.layouts:
            layout = read("layout_of", number=view.layout_number, total=view.layouts)
        else:
            layout = read("layout", number=view.layout_number) if view.layout_number else ""
        dealing = self.update.table.dealer == self.update.you.member
        role = "" if self.own else read("is_deals" if dealing else "is_watching")
        name = read.format_name(view.rules.format)
        return title_bar(read("common.title"), name, layout, corner=role)

    def players(self, before: View | None) -> list[Text]:
        """The players' rows. `before` is the game ahead of the last outcome, to show gains and losses."""
        seats = [at for at, player in enumerate(self.view.players) if not player.gone]
        if len(seats) <= PLAYER_ROWS:
            return rows([self._player(at, before) for at in seats], PLAYER_ROWS)
        ranked = [standing.seat for standing in self.view.standings] or seats
        room = 2 * PLAYER_ROWS - (len(seats) > 2 * PLAYER_ROWS)
        shown = sorted(ranked, key=lambda at: at != self.seat)[:room]
        lines = [
            self._name(at, 16) + fit(self._points(at), 5, "right") + "  " + self._status(at)
            for at in ranked
            if at in shown
        ]
        if len(seats) > room:
            lines.append(plain("   " + self.read("more", total=len(seats) - room), "dim"))
        return side_by_side(
            lines[:PLAYER_ROWS], [fit(line, WIDTH // 2) for line in lines[PLAYER_ROWS:]], WIDTH // 2
        )

    def _player(self, at: int, before: View | None) -> Text:
        view, player = self.view, self.view.players[at]
        earlier = before.players[at] if before and view.outcome and at < len(before.players) else player
        if view.traits.piles:
            bar = "▄" * (player.pile // 2) + "▖" * (player.pile % 2)
            score = self.read("common.cards", count=player.cards)
            change = player.cards - earlier.cards
        else:
            full = max(BAR_WIDTH * POINTS, *(other.points for other in view.players))
            bar = "▄" * (player.points * BAR_WIDTH // full)
            points = self._points(at)
            score = points and self.read("common.points", count=int(points))
            change = player.points - earlier.points
        gain = f" {change:+}".replace("-", "−") if change and not self.update.table.ranking_hidden else ""
        return Text.assemble(
            self._name(at, 19),
            fit(score, 10, "right"),
            fit(plain(gain, GOOD if (change < 0) == view.traits.piles else BAD), 6),
            fit(plain(bar, "cyan"), 25),
            fit(self._status(at), 17),
        )

    def _name(self, at: int, width: int) -> Text:
        mine = at == self.seat
        unnamed = at in self.mine and not self.members[self.update.you.member].name
        name = plain(self.read("you") if unnamed else self.names[at], "bold" if mine else "")
        return plain(" › " if mine else "   ", "bold") + fit(name, width)

    def _points(self, at: int) -> str:
        if self.own and at == self.seat:
            return str(self.own.points)
        return "" if self.update.table.ranking_hidden else str(self.view.players[at].points)

    def _status(self, at: int) -> Text:
        read, view, player = self.read, self.view, self.view.players[at]
        member, slapped = self.members[self.update.table.seats[at]], dict(view.slaps).get(at)
        live = view.phase not in ("result", "over")
        wait = next((self._left(clock) for clock in self.update.clocks if clock.seat == at), 0)
        seconds = f"{(slapped or 0) / 1000:.1f}".replace(".", read("decimal_mark"))
        calling = "table.doing_pass" if view.solvable else "is_calling"
        for applies, status, style in (
            (at in self.winners, read("is_winner"), GOOD),
            (member.away and not member.stand_in, read("is_away"), BAD),
            (view.answering == at, read("is_answering"), NOTICE),
            (player.choosing, read("is_choosing"), NOTICE),
            (live and slapped is not None, read("is_slapped", seconds=seconds), "bold"),
            (live and player.out, read("is_out"), "dim"),
            (live and player.waiting, read("is_waiting", seconds=ceil(wait)), "dim"),
            (live and player.found, read("is_finding", total=player.found) + " ✓" * player.done, ""),
            (live and player.done, read(calling if view.traits.races else "is_done"), ""),
            (member.stand_in, read("is_bot"), "dim"),
            (not view.traits.piles and player.cards, read("common.cards", count=player.cards), "dim"),
            (player.slow, read("is_slow"), "dim"),
        ):
            if applies:
                return plain(status, style)
        return Text()

    def cards(self) -> list[Text]:
        view, clocks = self.view, self.update.clocks
        if view.cards:
            captions = [self._caption(at, face.owner) for at, face in enumerate(view.cards)]
            return felt(
                self.read.lang,
                view.cards,
                taps=view.taps,
                spent=bool(view.outcome and view.outcome.kind == "pass"),
                captions=captions,
            )
        # The old cards stay to be checked against the answer, and turn over just before the new ones come.
        dealing = bool(clocks) and clocks[0].kind == "result" and self._left(clocks[0]) < 0.8
        old = view.outcome.cards if view.outcome and not dealing else ()
        return felt(self.read.lang, old, backs=view.puzzle.cards, spent=True)

    def _caption(self, place: int, owner: int | None) -> str:
        if self.own and not self.view.slaps and place in self.own.choices:
            return f"[ {self.own.choices.index(place) + 1} ]"
        if owner is None or self.view.taps:
            return ""
        return self.read("you") if owner == self.seat else self.names[owner]

    def clock(self) -> Text:
        if not self.update.clocks or self.update.clocks[0].kind in ("wait", "hint"):
            return Text()
        clock = self.update.clocks[0]
        left = self._left(clock)
        full = ceil(CLOCK_WIDTH * left * 1000 / clock.total_ms)
        style = "dim" if clock.kind == "result" else BAD if left <= HURRY_SECONDS else "green"
        bar = plain("━" * full, style) + plain("·" * (CLOCK_WIDTH - full), "dim")
        return fit(
            bar + fit(plain(self.read("seconds", seconds=ceil(left)), style), 7, "right"), WIDTH, "center"
        )

    def _left(self, clock: wire.ClockView) -> float:
        return max(0, clock.left_ms / 1000 - self.age * clock.running)

    def prompt(self) -> Text:
        """What the table is waiting for."""
        read, view, table = self.read, self.view, self.update.table
        can = self.own.can if self.own else ()
        if view.phase == "over":
            return centred(self._ending(), GOOD if set(self.mine) & set(self.winners) else "bold")
        if table.paused:
            return centred(read("paused"), NOTICE)
        if table.waiting_for:
            missing = [read.name(self.members[member]) for member in table.waiting_for]
            return centred(read("waiting_for", names=missing), NOTICE)
        if "answer" in can:
            return centred(read("say_answer") if view.aloud else self._asking(), NOTICE)
        if view.answering is not None and "verdict" in (*can, *self.update.you.can):
            return centred(read("judge", player=self.names[view.answering]), NOTICE)
        if "choose" in can:
            return centred(read("choose_player" if view.slaps else "choose_card"), NOTICE)
        if view.answering is not None:
            return centred(read("answering", player=self.names[view.answering]), "bold")
        if "slap" in can and any(player.held for player in view.players):
            free = [name for name, player in zip(self.names, view.players, strict=True) if not player.held]
            return centred(read("even.head_start" + "_you" * (len(free) == 1), names=free), "bold")
        if "slap" in can:
            return centred(read("follow" if view.phase == "follow" else "race"), "bold")
        if view.phase == "race" and self.seat is not None and view.players[self.seat].out:
            return centred(read("refusal.sitting_out"), "dim")
        if view.phase == "race" and self.seat is not None and view.players[self.seat].held:
            return centred(read("even.ready"), "dim")
        if view.phase == "race" and self.seat is not None and view.players[self.seat].waiting:
            return centred(read("refusal.wait"), "dim")
        if view.phase == "result" and view.layouts and view.layout_number >= view.layouts:
            return Text()
        return centred(read("get_ready" if view.phase == "result" else "others"), "dim")

    def _asking(self) -> str:
        read, view = self.read, self.view
        if view.puzzle.operators != STANDARD_PUZZLE.operators:
            return read("type_with_signs", signs=" ".join(view.puzzle.operators))
        return read("type_another" if view.traits.counts_answers else "type_answer")

    def _ending(self) -> str:
        winners, by = self.winners, self.update.table.stopped_by
        if self.view.stopped and by and by.id == self.update.you.member:
            return self.read("story.stopped_by_you")
        if self.view.stopped:
            return (
                self.read("story.stopped_by", name=self.read.name(by)) if by else self.read("story.stopped")
            )
        if len(winners) == 1 and winners == self.mine:
            return self.read("you_win")
        if not winners:
            return self.read("refusal.game_over")
        return self.read(
            "wins" if len(winners) == 1 else "share_win", names=[self.names[at] for at in winners]
        )

    def story(self, earlier: Outcome | None) -> list[Text]:
        """The lines under the cards. `earlier`, the last hand's outcome, stays until there is news."""
        read, view, own = self.read, self.view, self.own
        said = run_on(odds(read, self.update))
        if view.phase == "over":
            return self._afterwards(said)
        hints = [centred(read.say(hint), NOTICE) for hint in (own.hints if own else ())]
        if view.phase == "answer" and view.cards:
            return hints + self._steps()
        if hints:
            return hints
        if view.phase == "work" and (view.answer_count or (own and own.tried)):
            return self._own_work()
        if view.outcome:
            return self._told(view.outcome)
        if earlier:
            return paragraph(read("last_layout", story=run_on(self._sentences(earlier))), "dim")
        return paragraph(said, NOTICE) + paragraph(read.brief(self.update.table.briefing))

    def _afterwards(self, odds_said: str) -> list[Text]:
        """What decided the game, what a rematch would be, and then its odds or the last hand."""
        read, view, table = self.read, self.view, self.update.table
        lines = paragraph(read.say(table.decided)) if table.decided else []
        if table.format and not table.directed:
            coming = [self.members[member] for member in table.line_up]
            names = [
                read("table.absent", name=read.name(one)) if one.away else read.name(one) for one in coming
            ]
            listed = names if len(names) <= PLAYER_ROWS else [read("table.players", count=len(names))]
            lines += paragraph(
                read("table.line_up", format=read.format_name(table.format), names=listed), "dim"
            )
        if odds_said:
            return lines + paragraph(odds_said, NOTICE)
        # A stopped game's last outcome may still call for another slap.
        return lines + (self._told(view.outcome) if view.outcome and not view.stopped else [])

    def _steps(self) -> list[Text]:
        view, lines = self.view, []
        if view.margin is not None and len(view.slaps) == 1:
            lines.append(centred(self.read("margin", ms=view.margin), "dim"))
        for count, (_, _, place) in enumerate(view.taps, 1):
            step = merge([face.value for face in view.cards], view.taps[:count])[place]
            assert not isinstance(step, int)
            left, right = (str(value(part)) for part in step[1:])
            left, right = (part if part.isdigit() else f"({part})" for part in (left, right))
            lines.append(
                centred(f"{left} {self.read.math(step[0])} {right} = {value(step)}".replace("-", "−"), "bold")
            )
        if self.update.typed and view.answering != self.seat:
            lines.append(centred(f"{self.read.math(self.update.typed[-CLOCK_WIDTH:])}▏", "bold"))
        return lines

    def _own_work(self) -> list[Text]:
        read, own, lines = self.read, self.own, []
        if own and own.tried:
            lines += verdict(read, own.tried.text, read.say(own.tried.why), own.tried.correct)
        if own is None:
            lines += [centred(read("answer_count", total=self.view.answer_count), "bold")]
        elif self.view.answer_count:
            found = [read.math(answer) for answer in own.found]
            lines += [centred(read("found", found=len(found), total=self.view.answer_count), "bold")]
            lines += paragraph("   ".join(reversed(found)))
        return lines

    def _told(self, outcome: Outcome) -> list[Text]:
        first, *rest = self._sentences(outcome)
        mark, style = {"right": ("✓ ", GOOD), "wrong": ("✗ ", BAD)}.get(outcome.kind, ("", "bold"))
        if len(outcome.answers) > 1:
            # Each with a tick for those who found it.
            marked = (
                self.read.math(found.answer) + f"\u00a0✓{found.finders}" * bool(found.finders)
                for found in outcome.answers
            )
            rest = ["    ".join(marked)]
        heading = paragraph(mark + first, style)
        apart = [line for sentence in rest for line in paragraph(sentence)]
        fits = len(heading) + len(apart) <= STORY_ROWS
        return heading + (apart if fits else paragraph(run_on(rest)))

    def _sentences(self, outcome: Outcome) -> list[str]:
        sentences: list[str] = []
        for phrase in outcome.story:
            said = self.read.say(phrase, self.names, self.mine)
            if phrase.key.startswith("referee.") and sentences:
                sentences[-1] = self.read("because", what=sentences[-1], why=said)
            else:
                sentences.append(said)
        return sentences or [""]


def verdict(read: Reader, answer: str, why: str, right: bool) -> list[Text]:
    """A player's own attempt, and what was made of it."""
    told = f"{read.math(answer)[:40]} — {why}" if answer and not why.startswith(read.math(answer)) else why
    return paragraph(f"{'✓' if right else '✗'} {told}", GOOD if right else BAD)
