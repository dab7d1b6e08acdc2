"""Close games at one table: what it learns of its players, the bots that match them, and the odds."""

from msgspec.structs import replace

from twentyfour.bots.levels import BANDS, STRONGEST, WEAKEST, band_of
from twentyfour.locales import Phrase
from twentyfour.people.odds import can_be_even, odds_for
from twentyfour.people.odds_in_words import describe, progress
from twentyfour.people.strength import USUAL_STRENGTH, Age, Rating, observed, revise
from twentyfour.rules.actions import Refusal
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.odds import Odds
from twentyfour.tables import requests, wire
from twentyfour.tables.match import GameSoFar, Match
from twentyfour.tables.roster import Member, Roster

# A game was lopsided if one player solved this many hands more than another, and this many times as many.
LOPSIDED_BY, LOPSIDED_TIMES = 5, 3
# Times on hands are not all there is to winning, so each even game also moves the odds against its winner.
LEAN, MOST_LEAN = 1.0, 12.0


def add_bot(roster: Roster, asker: Member, command: requests.AddBot) -> None:
    strength = command.strength or (command.level and BANDS[command.level])
    bot = roster.add(bot=band_of(strength or _worthy_of(asker)))
    bot.strength, bot.matches = strength or _worthy_of(asker), None if strength else asker.id


def say_age(roster: Roster, member: Member, age: Age) -> None:
    """Note a member's age. Odds come on with a child's seat and go with the last one."""
    was_child, member.age = member.age == "child", age
    if was_child or age == "child":
        roster.even = _has_child(roster)


def _has_child(roster: Roster) -> bool:
    return any(player.age == "child" for player in roster.players())


def match_bots(roster: Roster) -> None:
    """Make each bot that was picked as someone's match that again, between games."""
    for bot in roster.members.values():
        if bot.matches:
            bot.strength = _strength(roster, bot)
            bot.bot = band_of(bot.bot_strength)
            roster.rename(bot, bot.name)


def learn_from(roster: Roster, match: Match | GameSoFar) -> None:
    """Revise the players' strengths and the odds. Call it once, as a game ends."""
    setup, state, seated = match.head.setup, match.state, roster.seated()
    roster.lopsided, roster.last_odds = False, (roster.seats[:], setup.odds) if setup.odds else None
    if setup.rules.teams or not can_be_even(FORMATS[setup.rules.format], len(seated)):
        return
    solved = []
    for at, member in enumerate(seated):
        seen = list(observed(setup, match.history.recent, at))
        solved.append(sum(one.ending == "solved" for one in seen))
        if not member.plays_in_person or at in match.head.stood_in:
            continue
        if rating := revise(Rating(member.strength, member.hands) if member.strength else None, seen):
            member.strength, member.hands = rating
    if setup.odds is None:
        gap = max(solved) >= max(min(solved) + LOPSIDED_BY, min(solved) * LOPSIDED_TIMES)
        roster.lopsided = gap and not any(member.matches for member in seated)
    elif len(state.winners) == 1 and not state.stopped:
        for at, member in enumerate(seated):
            change = LEAN if at in state.winners else -LEAN / (len(seated) - 1)
            member.lean = min(max(member.lean + change, -MOST_LEAN), MOST_LEAN)


def odds_between(roster: Roster, players: list[Member], format_name: str) -> Odds | None:
    """The odds, if their game is to be even. Someone of unknown strength counts as the weakest."""
    form = FORMATS[format_name]
    if roster.options.teams or not (roster.even and can_be_even(form, len(players))):
        return None
    strengths = [_strength(roster, player) for player in players]
    known = [one and one + player.lean for one, player in zip(strengths, players, strict=True)]
    least = min(filter(None, known), default=WEAKEST)
    filled = [min(max(round(one or least), WEAKEST), STRONGEST) for one in known]
    rules = replace(roster.options.rules(), format=format_name)
    return odds_for(filled, rules, own_hands=roster.options.hands is not None and not form.traits.piles)


def next_players(roster: Roster) -> tuple[list[Member], str] | None:
    """Who would race in the next game, and its format. None if that game could not be made even."""
    try:
        form = roster.next_format()
    except Refusal:
        return None
    players = roster.rivals(form)
    return (players, form.name) if can_be_even(form, len(players)) and not roster.options.teams else None


def even_view(roster: Roster, match: Match | None) -> wire.EvenView | None:
    if match and not match.over:
        odds = match.state.odds
        return _view_of(roster, roster.seated(), odds) if odds else None
    if (coming := next_players(roster)) is None:
        return None
    players, format_name = coming
    odds = odds_between(roster, players, format_name)
    if odds is None:
        return wire.EvenView(on=False, offered=roster.lopsided)
    # Until the lot for dealer is drawn, nobody knows who will race.
    if roster.options.dealer == "lot" and not FORMATS[format_name].traits.piles:
        return wire.EvenView(on=True)
    return _view_of(roster, players, odds)


def _view_of(roster: Roster, players: list[Member], odds: Odds) -> wire.EvenView:
    ids, said = [player.id for player in players], describe(odds)
    new = [at for at, player in enumerate(players) if not _strength(roster, player)]
    if new and said == [Phrase("even.none")]:
        said = [Phrase("even.unknown")]
    else:
        said += [Phrase("even.newcomer", {"player": at}) for at in new]
    before = roster.last_odds[1] if roster.last_odds and roster.last_odds[0] == ids else None
    shrunk = list(progress(before, odds)) if before and len(before.seats) == len(odds.seats) else []
    return wire.EvenView(on=True, players=ids, odds=said, shrunk=shrunk)


def _strength(roster: Roster, member: Member) -> int | None:
    if member.matches in roster.members:
        return _worthy_of(roster.members[member.matches])
    if member.bot:
        return member.bot_strength
    # Beside a child, whoever has not said is taken for a grown-up.
    age = member.age or ("grown_up" if _has_child(roster) else None)
    return member.strength or (USUAL_STRENGTH[age] if age else None)


def _worthy_of(person: Member) -> int:
    """The strength of a person's match. A newcomer's first game is a gentle one."""
    return person.strength or BANDS["novice"]
