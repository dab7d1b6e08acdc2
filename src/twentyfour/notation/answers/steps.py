"""Finds the steps in an answer.

A comma may end a step or stand in a decimal, "1:" may number a step or divide, and 8:1/3 may divide by a
third. So a text has a few readings, the likeliest first, and the referee takes the one that holds up best.
"""

from collections.abc import Iterator
from itertools import pairwise

from twentyfour.notation.answers.characters import Spelling
from twentyfour.notation.answers.decoration import with_and_without_numbering
from twentyfour.notation.answers.parsing import Term, Unreadable, parse
from twentyfour.notation.answers.tokens import OPERAND_END, OPERAND_START, Token, tokenize

# The terms that "=" joins.
Chain = tuple[Term, ...]
Reading = tuple[Chain, ...]

_MOST_READINGS = 4
_MOST_BREAKS = 6


def token_lists(spelling: Spelling, target: int, *, courts_ten: bool) -> Iterator[list[Token]]:
    for variant in with_and_without_numbering(spelling):
        tokens = tokenize(variant, target, courts_ten=courts_ten)
        yield tokens
        if len(fused := _fractions_fused(tokens)) < len(tokens):
            yield fused


def _fractions_fused(tokens: list[Token]) -> list[Token]:
    """Makes one number of 2 2/3, of the 1/3 in 8÷1/3, and of a fraction that was a result."""
    fused: list[Token] = []
    results: set[str] = set()
    in_steps = False
    for token in tokens:
        fused.append(token)
        in_steps = in_steps or token.kind == "="
        if token.kind != "number" or [t.kind for t in fused[-3:-1]] != ["number", "/"] or not int(token.text):
            continue
        above, bar, _ = fused[-3:]
        before, fraction = [t.text for t in fused[-5:-3]], f"{above.text}/{token.text}"
        last = before[-1] if before else ""
        mixed = (last.isdigit() or last == "又") and int(above.text) < int(token.text)
        if in_steps and (mixed or fraction in results or (last in ("÷", ":") and bar.text == "/")):
            del fused[-4 if last == "又" else -3 :]
            fused.append(above._replace(kind="fraction", text=fraction))
        elif last == "=" or before == ["=", "-"]:
            results.add(fraction)
    return fused


def readings(tokens: list[Token], end: int) -> list[Reading]:
    """The ways to read the tokens as chains of equal terms. Raises Unreadable."""
    found: list[Reading] = [()]
    for sides in _statements(tokens, end):
        first = parse(*sides[0])
        found = [(*reading, (first,)) for reading in found]
        for side in sides[1:]:
            ways = _ways_to_read(*side)
            found = [longer for reading in found for longer in _continued(reading, ways)][:_MOST_READINGS]
    if not found[0]:
        raise Unreadable("empty", end)
    return found


def _statements(tokens: list[Token], end: int) -> Iterator[list[tuple[list[Token], int]]]:
    """What stands between sure breaks, cut at each "=", with the place where each side ends."""
    sides: list[tuple[list[Token], int]] = []
    side: list[Token] = []
    has_equals = any(token.kind == "=" for token in tokens)
    closed = [*tokens, Token(";", "", end), Token("end", "", end)]
    for index, token in enumerate(closed[:-1]):
        kind, after = token.kind, closed[index + 1]
        if kind == "→":
            # In "9-3=6 → 6-2=4" an arrow leads to the next step, and in "9-3 → 6" to the result.
            kind = ";" if has_equals and sides and len(side) <= 4 else "="
        if kind == ";" and _goes_on(bool(sides), side, token, closed[index + 1 : index + 6]):
            continue
        if kind not in ("=", ";"):
            side.append(token)
            continue
        if side:
            sides.append((side, token.at))
        side = []
        if kind == ";" and sides:
            if len(sides) == 1 and _is_lone_number(sides[0][0]) and after.kind in OPERAND_START:
                raise Unreadable("sign_missing", after.at)
            yield sides
            sides = []


def _is_lone_number(side: list[Token]) -> bool:
    return len(side) == 1 and side[0].kind == "number"


def _goes_on(after_equals: bool, side: list[Token], mark: Token, ahead: list[Token]) -> bool:
    """Whether a break is only a pause: before "=", in a wrapped line, or in "9-3=6, then ×4"."""
    after, kinds = ahead[0], [token.kind for token in ahead]
    if after.kind in ("=", "→", ";"):
        return True
    if side and mark.text == "\n" and side[-1].kind not in OPERAND_END:
        return after.kind != "end"
    # "-6*-4" starts a step of its own, but "-5" could not.
    bare = kinds[1:2] == ["number"] and kinds[2] in ("=", ";", ")") and kinds[4:] not in (["-"], ["/"], ["*"])
    subtracts = after.kind == "-" and (bare or after.text.isalpha() or mark.text.isalpha())
    open_ended = _is_lone_number(side) if after_equals else bool(side) and mark.text == "\n"
    return open_ended and (after.kind in ("+", "*", "/") or subtracts)


def _ways_to_read(side: list[Token], end: int) -> list[tuple[Term, Term | None]]:
    """What follows an "=" is a term, or else a result and the start of the next step."""
    ways: list[tuple[Term, Term | None]] = []
    breaks = [cut for index in range(1, len(side)) if (cut := _break_at(side, index))]
    for stop, start in breaks[:_MOST_BREAKS]:
        try:
            result = parse(side[:stop], side[stop].at)
            if result.is_literal and not (following := parse(side[start:], end)).is_number:
                ways.append((result, following))
        except Unreadable:
            continue
    try:
        whole = parse(side, end)
    except Unreadable:
        if not ways:
            raise
        return ways
    return [(whole, None), *ways]


def _break_at(side: list[Token], index: int) -> tuple[int, int] | None:
    token = side[index]
    if side[index - 1].kind not in OPERAND_END:
        return None
    if token.kind in (",", "、", "|") or (token.text == "/" and token.spaced):
        return index, index + 1
    return (index, index) if token.spaced and token.kind in (*OPERAND_START, "-") else None


def _continued(reading: Reading, ways: list[tuple[Term, Term | None]]) -> Iterator[Reading]:
    """Keep the ways by which the "=" is true. If it is false whichever way, the step most likely ended."""
    *earlier, chain = reading
    true = [way for way in ways if way[0].value == chain[-1].value or runs_on(chain[-1], way[0])]
    # After "24 =" a whole sum is expected, and after a sum a result.
    only_number = len(chain) == 1 and chain[0].is_number
    is_sum = ways[0][1] is None and not ways[0][0].is_literal
    likeliest = ways[1] if is_sum and len(ways) > 1 and not only_number else ways[0]
    for term, following in true or [likeliest]:
        yield (*earlier, (*chain, term), *([(following,)] if following else []))


def runs_on(before: Term, term: Term) -> bool:
    """Whether a term starts with the result of the one before, as 3+3 does in 1+2=3+3."""
    while len(term.parts) == 2:
        term = term.parts[0]
        if term.is_literal and term.value == before.value:
            return True
    return False


def last_step(chain: Chain) -> Term:
    later = [term for before, term in pairwise(chain) if runs_on(before, term)]
    return later[-1] if later else chain[0]
