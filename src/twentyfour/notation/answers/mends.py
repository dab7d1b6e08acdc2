"""What the referee reads otherwise than its first release did.

That release stored answers without verdicts, so the rest of this package must go on reading as it did.
Whatever changes a verdict belongs here: a rewriting of the text or its tokens, or a second look at a result.
"""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations

from twentyfour.arithmetic.expression import Expr, value, write
from twentyfour.arithmetic.puzzle import MOST_NUMBERS
from twentyfour.notation.answers.characters import Spelling, as_typed, respell
from twentyfour.notation.answers.steps import Chain, Reading, last_step
from twentyfour.notation.answers.tokens import Token
from twentyfour.notation.answers.words import CHINESE_DIGITS, LETTER, MEANINGS, NUMBERS, has_arithmetic
from twentyfour.notation.answers.working import alone, follow
from twentyfour.notation.hands import CARD_NAMES, SUITS

# What stands round the answer.

_LATEX_STYLE = r"\\(?:math(?:bf|rm|it|sf|tt)|text(?:bf|it|rm|tt)?|[fm]box|bm|boldsymbol|underline)(?![a-z])"
_TAG = r"<[/|]? ?([^\W\d][\w:'-]*+)(?: [^<>]*+|[/|])?>"
_MEANINGFUL_TAGS = ("sup", "sub", "s", "del", "strike")
_BETWEEN_CARDS = re.compile(rf"[ ,、;{SUITS}]*(?:(?:and|і|та|和) *)?")
_AFTER_A_LABEL = re.compile(r"\)? *(?:[-=]+>|[:=→|,;.\n]|-+ |(?<=\d{4})-)|\)|(?=[ (一-鿿])")


def unwrapped(typed: str, cards: Sequence[int], courts_ten: bool) -> Spelling:
    """The respelled text, without markup, brackets round an equation, or the hand in front."""
    spelling = respell(_without_latex(as_typed(typed)) if "\\" in typed else as_typed(typed))
    spelling = spelling.replace(_TAG, _unless_meaningful).unwrap(r"^( *)(<)([^<>]+)>(?= *$)")
    if closed := re.findall(r"\(/(\w+)\)", spelling.text):
        spelling = spelling.replace(r"\(/?(\w+)\)", lambda tag: " " if tag[1] in closed else tag[0])
    return _without_the_hand(_without_brackets_round_equals(spelling), cards, courts_ten)


def _without_latex(spelling: Spelling) -> Spelling:
    if "\\begin" in spelling.text:
        spelling = spelling.replace(r"\\(?:begin|end)\{[a-z*]+\}|&(?= *=)", " ").replace(r"\\\\", "\n")
    spelling = spelling.replace(r"\\cfrac", r"\frac").replace(r"\\(?:text)?color\{[a-z]+\}", " ")
    spelling = spelling.replace(r"\\[bB]igg?[lr]?(?![a-z])|\\!(?=\\[a-z])|(?<=[a-z])\\!", " ")
    return spelling.replace(rf"{_LATEX_STYLE}(?=\{{[^{{}}]*\}})", r"\text").replace(
        rf"{_LATEX_STYLE}(?!\{{[^{{}}]*\}})", " "
    )


def _unless_meaningful(tag: re.Match[str]) -> str:
    name = tag[1]
    return tag[0] if name in _MEANINGFUL_TAGS or (name != "div" and has_arithmetic(name)) else " "


def _without_brackets_round_equals(spelling: Spelling) -> Spelling:
    text = spelling.text
    chars, opened, last_equals = list(text), list[int](), -1
    first_number = len(re.split(r"\d", text, maxsplit=1)[0])
    for mark in re.finditer("[()=]|equals|дорівнює|等于", text):
        if mark[0] == "(":
            opened.append(mark.start())
        elif mark[0] != ")":
            last_equals = mark.start()
        elif opened and (start := opened.pop()) < last_equals:
            # With a sign beside them they are a slip in the arithmetic, and not a frame.
            before = text[max(start - 2, 0) : start] if start > first_number else ""
            if not re.search("[-+*/÷x]", before + text[mark.end() : mark.end() + 2]):
                chars[start] = chars[mark.start()] = " "
    bare = Spelling("".join(chars), spelling.origins)
    # A dash before the frame is a bullet.
    return bare if bare.text == text else bare.replace(r"^ *- (?= )", " ")


def _without_the_hand(spelling: Spelling, cards: Sequence[int], courts_ten: bool) -> Spelling:
    text = spelling.text
    if not 2 < len(cards) <= MOST_NUMBERS:
        return spelling
    names = [*((str(card), card) for card in {*cards})]
    names += [(name, min(rank, 10) if courts_ten else rank) for name, rank in CARD_NAMES.items()]
    for words in ("", r"(?:[^\W\d]{2,}+[ :]*+){1,4}"):
        if not (lead := re.match(rf"\s*{words}[(#]? *", text)) or has_arithmetic(lead[0]):
            continue
        for end in _ends_of_hand(text, lead.end(), list(cards), names):
            # 8-1-1-1 is a sum, unless a colon follows.
            mark = _AFTER_A_LABEL.match(text, end)
            if not mark or (re.search("[-/]", text[:end]) and ":" not in mark[0]):
                continue
            if not re.match(r" *[+*/÷]|\W*+\d*+\W*$", text[mark.end() :]):
                return Spelling(text[mark.end() :], spelling.origins[mark.end() :])
    return spelling


def _ends_of_hand(text: str, at: int, cards: list[int], names: list[tuple[str, int]]) -> Iterator[int]:
    """Where the cards end, if they stand here in some order. 121113 can be read in several ways."""
    for name, card in names:
        if card in cards and text.startswith(name, at):
            rest, end = cards[:], at + len(name)
            rest.remove(card)
            if not rest:
                yield end + text.startswith((*SUITS,), end)
            elif gap := _BETWEEN_CARDS.match(text, end + text.startswith(("-", "/"), end)):
                yield from _ends_of_hand(text, gap.end(), rest, names)


# The call. Its words are matched with nothing between them, as Chinese has no spaces.

_DENIAL = (
    r"(?:no|(?:is|are)no?t(?:any|an?)|doesno?thave(?:any|an?))(?:possible|valid|such)?"
    r"(?:sol(?:utions?)?|answers?|way|combination)(?:is)?(?:possible|found)?"
    r"|(?:im|not|isnt)possible|(?:un|not|isnt)solvable|insoluble|none|doesno?texist"
    r"|can(?:no)?t(?:bedone|besolved|bemade|make|get|reach)"
    r"|немає?|неіснує|безрозв|відсутн(?:ій|[яіє])|неможлив(?:ий|[оае])|неможна|невиходить|нескласти"
    r"|нерозвяз(?:н[аеий]+|ується)"
    r"|[无無没沒]有?(?:解法?|答案)|不存在|不可能|不能|[无無没沒]有?办?法|[算凑湊得做解]不[出到了]"
)
_BESIDE_A_DENIAL = (
    r"answer|solution|result|final|ithink|sorry|theres|there|these|this|those|the|its|it|is|are|has|"
    r"exists?|hand|one|cards|numbers|puzzle|with|from|for|here|you|to|makes?|get|reach|solve|so|a|"
    r"відповід(?:ь|і|ей)|(?:розв)?яз(?:ок|к(?:у|ів|а)|ан(?:ня|ь)|ати)|рішен(?:ня|ь)|жодн(?:ого|их)|скласти|"
    r"отримати|думаю|цей|це|ця|цього|цих|для|тут|розкладу?|карт|задача|з|"
    r"答案?|我觉得|应该|计?算|[此本这這该道组組些个凑湊得出到成]|[题題]目?|[牌是来点解吧啊的]"
)


def calls_no_solution(spelling: Spelling, cards: Sequence[int], target: int) -> bool:
    """Whether the text is one denial, with nothing beside it but small words, the target and the hand."""
    numbers = [number for number in re.findall(r"\d+", spelling.text) if number != str(target)]
    if numbers and sorted("".join(numbers)) != sorted("".join(map(str, cards))):
        return False
    rest, denials = re.subn(_DENIAL, " ", re.sub(r"[\W\d_]", "", spelling.text))
    return denials == 1 and not re.sub(_BESIDE_A_DENIAL, "", rest).strip()


# More words, by the word that the referee has for them.

_IT = r"(?: (?:it|that|this|the result|the answer|це|результат))?"
_SYNONYMS = {
    "plus": r"add(?:ed to|ing| on)?|increased by|plus|дода[а-яіїє]+(?: до)?|збільшити на|添上|增加",
    "minus": (
        r"subtract(?:ing)?|take(?:[ -]?(?:away|off))?|less|sub|minus|без|(?:decreased|reduced) by|"
        r"(?:відн[ія]|заб[еи]?р)[а-яіїє]+|зменшити на|扣[掉除去]|去掉|拿走|减少"
    ),
    "times": (
        rf"(?:times(?:ed)?|mult?|multipl(?:y|ied|ying)){_IT}(?: by| with)?|(?:lots|groups|sets) of|"
        rf"(?:по|у|пере|до)?множ[а-яіїє]+{_IT}(?: на)?|раз(?:и|ів)?(?: по)?|个"
    ),
    "over": (
        rf"divid(?:ed?|ing){_IT}(?: by| between| among)?|(?:shared?|split) (?:by|between|among)|"
        rf"(?:по|роз)?діл[иея][а-яіїє]+{_IT}(?: на)?"
    ),
    "is": r"equal|make|to (?:get|make|give)|leaves|отрим[а-яіїє]+|одерж[а-яіїє]+|становить",
}
_OPERAND = rf"[\d({''.join(CHINESE_DIGITS)}十]|(?<!{LETTER})(?:{'|'.join(NUMBERS)})(?!{LETTER})"
_SYNONYM = (
    rf"(?<!{LETTER})(?:{'|'.join(f'(?P<{word}>{others})' for word, others in _SYNONYMS.items())})"
    rf"(?: the| the last| the other)? *+(?=-?(?:{_OPERAND}))"
)
_THEN = (
    r"after that|afterwards|in (?:one line|all|total|short)|тепер|після (?:цього|того)|"
    r"之后|随后|又(?=[加减乘除])|(?<=[式来就])是"
)
_SPOKEN_BRACKET = r"(open|close) (?:bracket|parenthesis)s?|(відкри|закри)[а-я]+ дужк[уи]"


def reworded(spelling: Spelling) -> Spelling:
    """The text in known words. It is only a second reading: "take" may subtract, or start a step."""
    if not re.search(r"[^\W\d]", spelling.text):
        return spelling
    spelling = spelling.replace(_THEN, " then ").replace(_SPOKEN_BRACKET, _bracket)
    spelling = spelling.replace(r"(?<=[а-яі]) : (?=\d)", " ÷ ")
    first = re.search(_OPERAND, spelling.text)
    start = first.start() if first else len(spelling.text)
    spelling = spelling.replace(_SYNONYM, lambda word: word[0] if word.start() < start else _known(word))
    # With a space after it, the minus of "then minus 3" would be the dash of "Answer - 3".
    return spelling.replace(
        r"(?<=[^\W\d] -) (?=\d)|(?<=мінус) (?=\d)|(?<=[减去掉]) ",
        lambda space: " " if space.start() < start else "",
    )


def _bracket(words: re.Match[str]) -> str:
    return "(" if (words[1] or words[2]) in ("open", "відкри") else ")"


def _known(word: re.Match[str]) -> str:
    return " -" if word.lastgroup == "minus" else f" {word.lastgroup} "


# Tokens. Each is one character in these patterns: T is the target, n another number, w a word between steps.

_NOTE = re.compile(
    r"[^=→][Tn)][=→](?:(?:T(?:,n)?|\(T\))(\([^=→;w]*\)|[i、]n|(?<=\))n)(?==?$|[;w])|n(\(n\))(?=[;w]+[^;w]))"
)
_CARRIED_ON = re.compile(r"(?<=[Tn)]);*+w[;w]*+(?=[-+*/][Tn](?:[=→;w]|$))|(?P<side>[=→;w])")


def regrouped(tokens: list[Token], target: int) -> tuple[list[Token], int | None]:
    """The tokens without the "(1)" of "=24 (1)", and where something was first passed over unread.

    An answer that fails without such a note, or without an unknown word, may have been misread.
    """
    outline = _outline(tokens, target)
    doubts = [t.at for t in tokens if t.kind == ";" and t.text.isalpha() and t.text not in MEANINGS]
    if notes := [note.span(note.lastindex or 0) for note in _NOTE.finditer(outline)]:
        doubts += [tokens[start].at for start, _ in notes]
        dropped = {index for span in notes for index in range(*span)}
        tokens = [token for index, token in enumerate(tokens) if index not in dropped]
        outline = _outline(tokens, target)
    return _carried_on(tokens, outline) if "w" in outline else tokens, min(doubts, default=None)


def _carried_on(tokens: list[Token], outline: str) -> list[Token]:
    """Bracket what a word carries on: in "9+3 then times 2", all before "then" is multiplied."""
    grouped, side, done = list[Token](), 0, 0
    for mark in _CARRIED_ON.finditer(outline):
        grouped += tokens[done : mark.start()]
        done, word = mark.end(), tokens[mark.start()]
        if mark["side"]:
            grouped.append(word)
            side = len(grouped)
        elif len(grouped) - side > 1:
            grouped[side:] = [Token("(", "(", grouped[side].at), *grouped[side:], Token(")", ")", word.at)]
    return grouped + tokens[done:]


def _outline(tokens: list[Token], target: int) -> str:
    def letter(token: Token, after: Token) -> str:
        if token.kind in ("number", "fraction"):
            return "T" if token.text == str(target) else "n"
        if token.kind == ";" and token.text[:1].isalpha():
            return "w"
        # The sign that was put into 24A.
        return "i" if token.kind == "*" and token.at == after.at else token.kind[0].replace("w", "?")

    return "".join(map(letter, tokens, [*tokens[1:], Token("", "", -1)]))


# A second look.

_MOST_TOKENS_READ = 700
_LONGEST_RETRACED = 60


def most_readings(spelling: Spelling) -> int:
    """How many readings to try: all for an answer's few tokens, but a flood must not hold a server."""
    tokens = len(re.findall(rf"{LETTER}+|\d+|[^ ]", spelling.text))
    return max(_MOST_TOKENS_READ // max(tokens, 1), 1)


def whole_answer(cards: list[int], reading: Reading, target: int) -> Expr | None:
    """An answer written out whole, beside true steps that work out parts of it in another order."""
    wholes, steps = [], []
    for chain in reading:
        ends_right = last_step(chain).value == target
        whole = next(
            (w for term in chain if ends_right and term.value == target and (w := alone(cards, term))), None
        )
        if whole:
            wholes.append(whole)
        else:
            steps.append(chain)
    if not wholes or len(cards) > MOST_NUMBERS:
        return None
    answer = wholes[-1].expression()
    parts = {_mark(part) for part in _regroupings(answer)}

    def lead_to_parts(*some: Chain) -> bool:
        working = follow(cards, some)
        return working.is_within_the_cards() and all(_mark(made) in parts for made in working.results())

    if lead_to_parts(*steps):
        return answer
    # A step may also start afresh from the cards, with a result or two from before.
    if sum(len(term.text) + 1 for chain in steps for term in chain) > _LONGEST_RETRACED:
        return None
    for index, step in enumerate(steps):
        earlier = (some for count in range(3) for some in combinations(steps[:index][-4:], count))
        if not any(lead_to_parts(*some, step) for some in earlier):
            return None
    return answer


def _regroupings(expr: Expr) -> Iterator[Expr]:
    """The parts of an expression, with each sum and product in every order: 8-5 is a part of 3*7+8-5."""
    yield expr
    if isinstance(expr, int):
        return
    joins, undoes = "+-" if expr[0] in "+-" else "*/"
    members = _members(expr, joins, undoes)
    for member, _ in members:
        yield from _regroupings(member)
    for size in range(2, len(members)):
        for (part, undone), *others in combinations(members, size):
            for other, other_undone in others:
                part = (joins if other_undone == undone else undoes, part, other)
            yield part


def _members(expr: Expr, joins: str, undoes: str, undone: bool = False) -> list[tuple[Expr, bool]]:
    if isinstance(expr, int) or expr[0] not in (joins, undoes):
        return [(expr, undone)]
    op, left, right = expr
    return _members(left, joins, undoes, undone) + _members(right, joins, undoes, undone != (op == undoes))


def _mark(expr: Expr) -> tuple[str, Fraction | None]:
    """The cards and the value, whichever way round the last step was taken."""
    cards = " ".join(sorted(re.findall(r"\d+", write(expr))))
    try:
        size = abs(value(expr))
    except ZeroDivisionError:
        return cards, None
    return cards, max(size, 1 / size) if size else size
