"""What may be seen. A view lists each thing that it shows, so a new secret in the state stays secret."""

from msgspec import Struct

from twentyfour.arithmetic.hints import hints
from twentyfour.arithmetic.puzzle import Puzzle
from twentyfour.arithmetic.solver import answers
from twentyfour.arithmetic.taps import Tap
from twentyfour.locales import Phrase
from twentyfour.rules.engine import can
from twentyfour.rules.format import Traits
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.odds import Odds
from twentyfour.rules.options import Rules
from twentyfour.rules.standings import Standing, standings
from twentyfour.rules.state import Attempt, Face, Outcome, Phase, State, hand, holding, layout
from twentyfour.rules.turn import always_solvable
from twentyfour.rules.work import earned


class Player(Struct, frozen=True, omit_defaults=True):
    """A seat as the others see it. On the wire, a field that is 0 or false is left out."""

    # The pile and the face-up cards; the pile alone. In party, the cards taken.
    cards: int = 0
    pile: int = 0
    points: int = 0
    # Hunt: distinct answers found in this layout.
    found: int = 0
    # Has said "no solution" or, in class and hunt, has finished.
    done: bool = False
    # May not slap just yet: was wrong or, if `held`, others have a head start.
    waiting: bool = False
    held: bool = False
    # Is barred from this layout.
    out: bool = False
    choosing: bool = False
    slow: bool = False
    away: bool = False
    # Has left for good, and has no standing.
    gone: bool = False


class View(Struct, frozen=True):
    """What everyone at the table sees."""

    rules: Rules
    # piles, slaps or work. `traits` says more.
    kind: str
    phase: Phase
    layout_number: int
    # How many layouts the game has, where that is known. A tied quick game plays on past it.
    layouts: int | None
    race: int
    # Empty while the cards are face down.
    cards: tuple[Face, ...]
    players: list[Player]
    # In a pile game, the seat that dealt.
    dealer: int | None
    # Seat and milliseconds, in order; and how far behind the last of them the next slap came, if close.
    slaps: tuple[tuple[int, int], ...]
    margin: int | None
    answering: int | None
    taps: tuple[Tap, ...]
    # Hunt: how many distinct answers the layout has.
    answer_count: int | None
    # Cleared by the next deal. It is also set in a race that a wrong answer has reopened.
    outcome: Outcome | None
    # Who led at the end. `standings` says whether that was a win.
    winners: tuple[int, ...]
    traits: Traits
    puzzle: Puzzle
    # The best first. Empty while the ranking is hidden.
    standings: list[Standing]
    # The game was ended early.
    stopped: bool
    # In an even game.
    odds: Odds | None
    # Every layout has an answer, so in a race the move `no_solution` reads "Pass".
    solvable: bool
    # The slapper is saying the answer, for a listener to judge.
    aloud: bool = False


class Own(Struct, frozen=True):
    """What one seat alone sees."""

    seat: int
    # Any of slap, no_solution, steps, answer, give_up, choose, verdict, dispute and hint.
    can: tuple[str, ...]
    # Seats if there are slaps to choose among, and otherwise places in the layout.
    choices: tuple[int, ...]
    # With those of an open layout, which the others see only once it ends.
    points: int
    # This seat's right answers to the layout, and its last attempt.
    found: tuple[str, ...]
    tried: Attempt | None
    # Those that it has taken on this layout.
    hints: tuple[Phrase, ...] = ()


def view(state: State, *, face_down: bool = False, ranking: bool = True) -> View:
    """What all may see. `face_down` hides the layout; without `ranking`, points and winners are left out."""
    form, rules = FORMATS[state.rules.format], state.rules
    cards = () if face_down or state.phase in ("result", "over") else layout(state)
    counting = form.traits.counts_answers
    players = [
        Player(
            cards=holding(seat),
            pile=len(seat.pile),
            points=seat.points if ranking else 0,
            found=sum(attempt.correct for attempt in seat.tried) if counting and ranking else 0,
            done=seat.done,
            waiting=seat.waiting or seat.held > 0,
            held=seat.held > 0,
            out=seat.out,
            choosing=bool(seat.choices),
            slow=seat.slow,
            away=seat.away,
            gone=seat.gone,
        )
        for seat in state.seats
    ]
    layouts = rules.most_layouts(piles=form.traits.piles) if form.traits.races else None
    if not (layouts or form.traits.piles):
        layouts = state.layout_number + len(state.stock) // state.puzzle.cards
    return View(
        rules=rules,
        kind=form.kind,
        phase=state.phase,
        layout_number=state.layout_number,
        layouts=layouts,
        race=state.race,
        cards=cards,
        players=players,
        dealer=state.dealer,
        slaps=state.slaps,
        margin=state.margin,
        answering=state.answering,
        taps=() if face_down else state.taps,
        answer_count=len(answers(hand(state), state.puzzle)) if counting and cards else None,
        outcome=None if face_down and state.phase not in ("result", "over") else state.outcome,
        winners=state.winners if ranking else (),
        traits=form.traits,
        puzzle=state.puzzle,
        standings=standings(state, piles=form.traits.piles) if ranking else [],
        stopped=state.stopped,
        odds=state.odds,
        solvable=always_solvable(rules, state.odds),
        aloud=state.aloud,
    )


def own(state: State, at: int, *, face_down: bool = False) -> Own:
    seat = state.seats[at]
    return Own(
        seat=at,
        can=() if face_down else can(state, at),
        choices=seat.choices,
        points=seat.points + (earned(seat) if state.phase == "work" else 0),
        found=tuple(attempt.text for attempt in seat.tried if attempt.correct and attempt.text),
        tried=seat.tried[-1] if seat.tried else None,
        hints=_hints_taken(state) if at == state.coached and not face_down else (),
    )


def _hints_taken(state: State) -> tuple[Phrase, ...]:
    if not state.hints or state.phase not in ("race", "follow", "answer"):
        return ()
    stages = hints(hand(state), puzzle=state.puzzle)
    return tuple(stages[1:-1] or stages)[: state.hints]
