"""A table: its roster, who is present, and the game being played. It does no I/O and reads no clock.

Whoever runs it tells it what happens, stores what `unsaved` returns, and then sends what `publish` returns.
"""

from collections.abc import Collection
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from twentyfour.locales import InputError
from twentyfour.people.profile import Identity
from twentyfour.rules import actions as do
from twentyfour.rules.actions import Refusal
from twentyfour.rules.history import Played, final
from twentyfour.tables import absence, close_games, lobby, requests, seating, teams
from twentyfour.tables.attendance import SCREENS_EACH, Attendance, Screen
from twentyfour.tables.commands import change_roster
from twentyfour.tables.directed import Orders
from twentyfour.tables.erasing import erase_member, with_names
from twentyfour.tables.match import EndedHand, GameSoFar, Logged, Match, earliest
from twentyfour.tables.powers import Powers
from twentyfour.tables.race import Sender
from twentyfour.tables.reactions import Reaction, Reactions, is_time_to_react
from twentyfour.tables.record import GameResult, Head
from twentyfour.tables.roster import Member, Roster, key_of, key_of_profile
from twentyfour.tables.updates import Letter, Post, Reply, goodbye


class Unsaved(NamedTuple):
    """What goes into one commit. All but the roster belongs to game `number`."""

    roster: Roster | None
    number: int
    head: Head | None = None
    entries: tuple[Logged, ...] = ()
    hands: tuple[Played, ...] = ()
    result: GameResult | None = None
    # The hands of a class's lesson that have just ended. They come with the head.
    ended: tuple[EndedHand, ...] = ()
    # The seats of that class's deleted pupils, whose answers are not kept.
    left_out: Collection[int] = ()


class Table:
    def __init__(self, code: str, roster: Roster, random: Random, allowance: float) -> None:
        self.code, self.roster, self._random, self._allowance = code, roster, random, allowance
        self.match: Match | None = None
        self.attendance = Attendance()
        self._post, self._reactions = Post(code), Reactions()
        self._roster_changed = False
        self._as_of: float | None = None
        self._known: Powers | None = None
        self._replies: list[Reply] = []
        self._goodbyes: list[Letter] = []

    @property
    def playing(self) -> bool:
        return self.match is not None and not self.match.over

    def open_game(self, progress: GameSoFar) -> None:
        self.match = Match(progress, self._random, self._allowance)

    def arrive(self, screen: Screen, hello: requests.Hello, now: float, who: Identity | None = None) -> None:
        try:
            screen.member = self._seat(hello, now, who).screen
        except Refusal as refusal:
            self._goodbyes.append(goodbye(screen, refusal, retry=False))
            return
        if absence.is_deserted(self.roster, self.attendance):
            self.attendance.expect(absence.last_present(self.roster, self.match), now)
        self.attendance.arrive(screen)
        self._dismiss(self.attendance.screens[screen.member][:-SCREENS_EACH], "refusal.replaced", now)
        self._rearrange(now)

    def leave(self, screen: Screen, now: float) -> None:
        self.attendance.leave(screen, now)
        self._rearrange(now)

    def receive(
        self,
        screen: Screen,
        request: requests.AnyMove | requests.Command,
        now: float,
        who: Identity | None = None,
    ) -> None:
        """Carry out a request, or only acknowledge one that was before. `who` is a guest to add."""
        member = self.roster.members[screen.member]
        try:
            if request.id in member.receipts:
                pass
            elif isinstance(request, requests.Move):
                # The game replies to a move that it takes.
                return self._move(Sender(member.id, request.id), request, now)
            else:
                self._command(member, request, now, who)
        except InputError as error:
            self._reply(Sender(screen.member, request.id), error)
        else:
            self._reply(Sender(screen.member, request.id), None)
        return self._rearrange(now)

    def obey(self, orders: Orders, now: float) -> None:
        roster, match = self.roster, self.match
        if match and match.over:
            for at, (was, player) in enumerate(zip(match.head.players, orders.players, strict=False)):
                if player.name and not was.deleted and (was.name, was.twin) != (player.name, player.twin):
                    member = roster.seated()[at]
                    member.name, member.twin, self._roster_changed = player.name, player.twin, True
                    match.head.players[at] = replace(was, name=player.name, twin=player.twin)
        if match is None or match.over:
            return
        seated = list(map(replace, roster.seated()))
        for at, member in enumerate(roster.seated()):
            if orders.players and not member.deleted:
                self._reseat(member, orders.players[at], now)
            if at in orders.vacated and not member.gone:
                self._remove(member, member, now, bar=False)
            elif orders.players and at not in orders.vacated:
                member.gone = member.deleted
        self._roster_changed = self._roster_changed or seated != roster.seated()
        self._as_of = orders.as_of
        self._rearrange(now)
        if orders.stopped and not match.over:
            match.apply(do.Stop(), now)
        if roster.paused != (paused := orders.paused and not orders.stopped):
            roster.paused, self._roster_changed = paused, True
        self._rearrange(now)

    def send_away(self, profile: int, now: float, *, erased: bool) -> None:
        """Close a pupil's screens. With a replaced code they keep the seat; erased, they leave no name."""
        members = [member for member in self.roster.members.values() if member.profile == profile]
        self._roster_changed = True
        if erased:
            erase_member(self.roster, profile)
            if self.match:
                self.match.head = with_names(
                    self.match.head, lambda whose, name: None if whose == profile else name
                )
        for member in members:
            self._dismiss_member(member, "refusal.card_withdrawn", now)
            if (erased or member.guest_of) and not member.gone:
                self._remove(member, member, now, bar=False)
        self._rearrange(now)

    def pass_on(self, screen: Screen, message: requests.Passing, now: float) -> None:
        if isinstance(message, requests.React):
            if self.roster.reactions and is_time_to_react(self.match):
                self._reactions.hear(Reaction(screen.member, message.feeling), now)
        elif self.match and message.race == self._race(self.match):
            self.match.show_typing(self._powers().seats_played(screen.member), message.text)

    def due(self) -> float | None:
        """The time at which `tick` next has something to do."""
        return earliest(self.attendance.due(), self.match.due() if self.match else None)

    def tick(self, now: float) -> None:
        if self.attendance.expire(now):
            self._rearrange(now)
        if self.match:
            self.match.tick(now)
            self._direct(now)

    def put_down(self) -> None:
        """Have the time spent on the open hand stored, as the table is about to leave memory."""
        self._roster_changed = self._roster_changed or self.playing

    def unsaved(self, now: float, date: float) -> Unsaved | None:
        """All that has changed since it was last asked."""
        roster, match = self.roster, self.match
        changed, self._roster_changed = roster if self._roster_changed else None, False
        if match is None:
            return Unsaved(changed, roster.game_number) if changed else None
        entries, hands = match.take_entries(), tuple(match.history.take())
        if entries and match.over:
            close_games.learn_from(roster, match)
            changed = roster
        ended, self._as_of, date = match.take_ended(), None, self._as_of or date
        # A lesson of store 2 may have been left between two hands, with the last of them not counted.
        closed = tuple(EndedHand(hand, cut_short=False) for hand in hands if match.over and not ended)
        ended = (*ended, *closed) if roster.class_id else ()
        left_out = match.head.deleted_seats() if roster.class_id and (hands or changed) else ()
        if not (changed or ended):
            return (
                Unsaved(None, roster.game_number, None, entries, hands, left_out=left_out)
                if entries
                else None
            )
        # Once the game is over, its names and its date stay as they were played.
        if entries or not match.over:
            match.head = replace(
                match.head, date=date, thought=match.thought(now), **roster.as_played(match.head)
            )
        head = match.head = replace(
            match.head, ranking_hidden=roster.ranking_hidden and not match.traits.piles
        )
        result = GameResult(head, final(match.state)) if match.over else None
        return Unsaved(changed, roster.game_number, head, entries, hands, result, ended, left_out)

    def publish(self, now: float) -> list[Letter]:
        """What to send, once the changes are stored. A hand cannot be raced for any sooner."""
        if self.match:
            self.match.open_race(now)
        replies, goodbyes, self._replies, self._goodbyes = self._replies, self._goodbyes, [], []
        events = self.match.take_events() if self.match else []
        reactions = [one for one in self._reactions.take() if is_time_to_react(self.match)]
        return self._post.letters(self._powers(), events, reactions, replies, now) + goodbyes

    def farewells(self, why: InputError) -> list[Letter]:
        """The goodbyes of a table that is closed with whatever it has not told. All should come again."""
        screens = [*self.attendance.every_screen(), *(letter.screen for letter in self._goodbyes)]
        return [goodbye(screen, why, retry=True) for screen in screens]

    def _powers(self) -> Powers:
        if not (self._known and self._known.outlast_play()):
            self._known = Powers(self.roster, self.attendance, self.match)
        return self._known

    def _race(self, match: Match) -> int:
        return self.roster.races_before + match.state.race

    def _seat(self, hello: requests.Hello, now: float, who: Identity | None) -> Member:
        """The member who has arrived: a player has one seat, from any device. Raises Refusal."""
        roster, name = self.roster, hello.name or (who.profile.name if who else "")
        key = key_of_profile(who.profile.id) if who and roster.class_id else key_of(hello.token)
        member = roster.member_for(who.profile.id if who else None, key)
        if roster.options.tablets and roster.host and not (member and member.id == roster.host):
            self._roster_changed = True
            return teams.seat_tablet(roster, self.attendance, key_of(hello.token), who and who.profile.id)
        if member is None or member.gone:
            if roster.bars(key, who):
                raise Refusal("refusal.removed")
            plays = not hello.watch and seating.has_free_seat(roster, self.match)
            if member and not member.deleted and self._has_kept_seat(member):
                seating.take_back(roster, member, watching=not (self.playing or plays))
            else:
                member = seating.admit(roster, self.attendance.screens, key, name, plays=plays)
                if plays and self.match and self.playing:
                    self.match.apply(do.Join(), now)
                    roster.seats.append(member.id)
            member.key, self._roster_changed = key, True
        elif who and member.guest_of and roster.members[member.guest_of].profile not in who.beside:
            # A companion has come on a device of their own.
            member.guest_of, member.key, self._roster_changed = None, key, True
        if who:
            self._identify(member, who, name)
        return member

    def _has_kept_seat(self, member: Member) -> bool:
        """Whether the rules still count them, as they do unless the game was begun by an earlier release."""
        match = self.match
        return not (match and self.playing and match.state.seats[self.roster.seats.index(member.id)].gone)

    def _identify(self, member: Member, who: Identity, name: str) -> None:
        """Note a member's profile. A browser may come back as another, but a game stays with who began it."""
        other = member.profile not in (None, who.profile.id)
        if other and self.playing:
            return
        if other:
            self.roster.rename(member, name)
        if self.roster.class_id and (member.name, member.twin) != (who.profile.name, who.twin):
            member.name, member.twin, self._roster_changed = who.profile.name, who.twin, True
        if (member.profile, member.face, member.strength) != (who.profile.id, who.profile.face, who.strength):
            member.identify(who)
            self._roster_changed = True

    def _reseat(self, member: Member, player: Member, now: float) -> None:
        if member.profile != player.profile:
            self._dismiss_member(member, "refusal.replaced", now)
        member.name, member.twin, member.face, member.profile = (
            player.name,
            player.twin,
            player.face,
            player.profile,
        )

    def _move(self, sender: Sender, move: requests.AnyMove, now: float) -> None:
        if self.match is None:
            raise Refusal("refusal.not_now")
        if self.match.race.has_heard(sender):
            return
        action: do.PlayerAction | do.Verdict
        if isinstance(move, requests.Verdict) and self.match.conditions.paced:
            if sender.member != self.roster.dealer:
                raise Refusal("refusal.not_allowed")
            action = move.action(None)
        else:
            action = move.action(self._powers().seat_meant(sender.member, move.seat))
        if self.roster.paused:
            raise Refusal("refusal.paused")
        if move.race != self._race(self.match):
            raise Refusal("refusal.stale")
        self.match.move(action, now, sender, move.ms / 1000 if isinstance(move, requests.Slap) else 0)
        self._direct(now)

    def _command(self, member: Member, command: requests.Command, now: float, who: Identity | None) -> None:
        roster, match = self.roster, self.match
        # A second press is told that it came too late, and not that it was never allowed.
        if (
            isinstance(command, requests.Score | requests.Unscore)
            and match
            and command.race != self._race(match)
        ):
            raise Refusal("refusal.stale")
        self._powers().require(member.id, command)
        match command:
            case requests.Start() | requests.Lobby():
                self._next_game(start=isinstance(command, requests.Start))
            case requests.Configure() if match:
                change_roster(roster, member, command, who)
                self._next_game(start=True)
            case requests.SplitTeams():
                for team in roster.teams()[command.count :]:
                    self._dismiss_member(team, "refusal.no_team", now)
                teams.split(roster, command.count)
            case requests.MoveOn() if match:
                if command.race != self._race(match) or match.race.presses:
                    raise Refusal("refusal.stale")
                match.apply(do.MoveOn(), now)
                roster.paused = False
            case requests.Score() if match:
                match.move(do.Score(command.team, command.no_solution), now, None)
            case requests.Unscore() if match:
                match.apply(do.Unscore(), now)
            case requests.Stop() if match:
                match.apply(do.Stop(), now)
                match.head = replace(
                    match.head, stopped_by=roster.named(member), stopper_profile=member.profile
                )
                roster.paused = False
            case requests.Remove():
                self._remove(roster.find(command.member), member, now, bar=command.bar)
            case requests.GiveSeat():
                before, newcomer = roster.find(command.member), roster.find(command.to)
                before.pass_to(newcomer)
                self.attendance.become(newcomer.id, before.id)
                self._remove(newcomer, newcomer, now, bar=False)
            case _:
                change_roster(roster, member, command, who)
        self._roster_changed = True

    def _next_game(self, *, start: bool) -> None:
        roster = self.roster
        head = lobby.seat_next_game(roster, self.attendance, self._random) if start else None
        # A game that was never dealt gives up its number.
        roster.game_number -= self.playing
        roster.races_before = self._race(self.match) + 1 if self.match else roster.races_before
        if head:
            self.attendance.expected.clear()
            self.open_game(GameSoFar.at_start(head))
        else:
            lobby.clear_seats(roster)
            self.match = None

    def _remove(self, target: Member, asker: Member, now: float, *, bar: bool) -> None:
        willing = target.screen == asker.id
        if bar and target.key and not willing:
            self.roster.bar(target)
        self._dismiss_member(target, "refusal.left" if willing else "refusal.removed", now)
        bots_play_on = self.match is not None and self.match.traits.waits_for_absent
        seating.remove(self.roster, self.attendance, target, bots_play_on=bots_play_on)

    def _dismiss_member(self, member: Member, why: str, now: float) -> None:
        self._dismiss(self.attendance.screens.get(member.id, [])[:], why, now)

    def _dismiss(self, screens: list[Screen], why: str, now: float) -> None:
        for screen in screens:
            self.attendance.leave(screen, now)
            self._goodbyes.append(goodbye(screen, Refusal(why), retry=False))

    def _rearrange(self, now: float) -> None:
        """Brings the table up to date after any change to the roster, or to who is here."""
        self._known = None
        self._direct(now)

    def _direct(self, now: float) -> None:
        """Bring the game in line with who is here, and take its replies."""
        if (match := self.match) is None:
            return
        if not match.over:
            conditions = self._powers().conditions
            if conditions.held and not match.conditions.held:
                self.put_down()
            match.direct(conditions, now)
        for sender, refusal in match.take_replies():
            self._reply(sender, refusal)

    def _reply(self, sender: Sender, refusal: InputError | None) -> None:
        """Answer a request. With no refusal, it has been carried out, and will not be again."""
        self._replies.append((sender, refusal))
        if refusal is None and sender.member in self.roster.members:
            self.roster.members[sender.member].note_receipt(sender.request)
