"""Hands in JSON: one document, or one value a line."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from twentyfour.notation.lists.cells import MOST_CELLS, clipped
from twentyfour.notation.lists.header import named_columns
from twentyfour.notation.lists.row import is_card, looks_like_a_hand
from twentyfour.notation.lists.sheets import Line

_START = re.compile(r"""\s*(?:\{\s*(?:["']|$)|\[\s*(?:[\[{"]|$))""")
_LIST_AND_MORE = re.compile(r"\s*+\[[^\[\]{}]*+\][\s,]*+[^\[]")
_BETWEEN = re.compile(r"(?:[\s,]|```\w*)*+")
_NEXT_OBJECT = re.compile(r"\n(?=\{ *\S)|\Z")
_DEEPEST = 30
# Numbers stay as they were written, like those in any other file.
_decode = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str).raw_decode


class WrittenHand(NamedTuple):
    """What should be a hand, and its answer and target if it has them."""

    hand: str
    answer: str | None = None
    target: str = ""


def starts_json(line: str) -> bool:
    # A list of cards with an answer after it is a row like any other.
    return bool(_START.match(line)) and not _LIST_AND_MORE.match(line)


def read_json(first: Line, following: Iterator[Line]) -> Iterator[tuple[Line, WrittenHand | None]]:
    """Each hand, with the line on which its value starts; or None, with a line that is no JSON."""
    number, text = first
    if sum(map(text.count, "[{")) > sum(map(text.count, "]}")):
        text = "\n".join([text, *(line.text for line in following)])
    end = 0
    while (gap := _BETWEEN.match(text, end)) and (start := gap.end()) < len(text):
        number += gap[0].count("\n")
        line = Line(number, text[start : start + 200].partition("\n")[0])
        try:
            value, end = _decode(text, start)
            yield from ((line, hand) for hand in _hands(value, "", 0))
        except (ValueError, RecursionError) as error:
            # In a file of one object a line, an object that is cut short costs no other.
            end = next(_NEXT_OBJECT.finditer(text, start)).start()
            fault = min(getattr(error, "pos", 0), end)
            yield Line(number + text.count("\n", start, fault), line.text), None
        number += text.count("\n", start, end)


def _hands(value: Any, target: str, depth: int) -> Iterator[WrittenHand]:
    """Each hand within a value. Where one should be and is not, a text that will not read as a hand."""
    if depth > _DEEPEST:
        raise RecursionError
    if (hand := _as_hand(value)) is not None:
        yield WrittenHand(hand, None, target)
    elif isinstance(value, list):
        for item in value:
            yield from _hands(item, target, depth + 1)
    else:
        yield from _in_object(value, target, depth)


def _in_object(fields: dict[str, Any], target: str, depth: int) -> list[WrittenHand]:
    values = list(fields.values())
    columns = named_columns(list(fields)[:MOST_CELLS], loosely=True)
    answer = None if columns.answer is None else _first_text(values[columns.answer])
    target = target if columns.target is None else _first_text(values[columns.target])
    named = [values[column] for column in columns.hand]
    if len(named) > 1:
        return [WrittenHand(" ".join(_first_text(card) or "?" for card in named), answer, target)]
    # The field with a hand's name first; failing that, any that hold hands.
    for candidates in (named, [value for at, value in enumerate(values) if at not in columns.hand]):
        found: list[WrittenHand] = []
        for value in candidates:
            if (hand := _as_hand(value)) is None:
                # An object with no hand is a fault in a list of hands, and otherwise just other data.
                found += (
                    one for one in _hands(value, target, depth + 1) if one.hand or isinstance(value, list)
                )
            elif looks_like_a_hand(hand):
                found.append(WrittenHand(hand, answer, target))
        if found:
            return found
    return [WrittenHand((_as_hand(named[0]) or "") if named else "", answer, target)]


def _as_hand(value: Any) -> str | None:
    """The text of a string, or of a list of single cards. None for what may hold several hands."""
    if not isinstance(value, list):
        return None if isinstance(value, dict) else _text(value)
    cards = [one.get("rank", one.get("value", one)) if isinstance(one, dict) else one for one in value]
    if len(cards) > MOST_CELLS or any(isinstance(card, list | dict) for card in cards):
        return None
    texts = [clipped(_text(card)) for card in cards]
    return None if any(not is_card(text) and looks_like_a_hand(text) for text in texts) else " ".join(texts)


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _first_text(value: Any) -> str:
    first = value[0] if isinstance(value, list) and value else value
    return first if isinstance(first, str) else ""
