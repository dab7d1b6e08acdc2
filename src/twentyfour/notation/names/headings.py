"""Which row of a class list is its header, and which columns that gives to the pupils' names."""

import re

from twentyfour.notation.names.grid import HAN

_NEAR_THE_TOP = 20

PUPIL = "pupils?|students?|learners?|child(?:ren)?|учень|учні|учениця|学生"
_GIVEN = "(?:first|given|fore|christian)(?:names?)?|namefirst|і?мя|імена|имя|名"
_FAMILY = "(?:last|family|sur)(?:names?)?|namelast|прізвище|фамилия|姓氏?"
_AND = "(?:and|та|і)?"
_OTHER_NAME = "preferred|chosen|display|english"
_KINDS = {
    kind: re.compile(
        rf"(?:no|зп|序号|your|legal|official|{_OTHER_NAME}|(?:{PUPIL}|participant|attendee)s?){{0,3}}"
        rf"(?:{words})(?:of(?:the)?(?:{PUPIL})|учня|учениці|дитини|required|optional|必填){{0,3}}"
    )
    for kind, words in {
        "given": _GIVEN,
        "family": _FAMILY,
        "whole": rf"(?:full)?names?|піб?|піп|фио|姓名|名字|{PUPIL}"
        rf"|(?:(?:{_GIVEN}|name){_AND}(?:{_FAMILY})|(?:{_FAMILY}){_AND}(?:{_GIVEN}|name))(?:{_AND}побатькові)?",
    }.items()
}
_NOTE = re.compile(r"[(\[（【].*?[)\]）】]")
_BEFORE_A_NOTE = re.compile(rf"[/|:：]| [-–—] |(?<=[{HAN}]) ?(?=[A-Za-z])|(?<=[a-z]) ?(?=[{HAN}])")
_OF_AN_ADULT = re.compile(r"(?i)[(\[（:-] ?(?:parent|guardian|teacher|батьків|家长)")
_COMPANY = re.compile(r"(?i)\b(?:id|no|class|group|year|age|parent|e-?mail|date|first|last)\b|[#№]|name")


def kind_of(heading: str) -> str:
    """Whether a heading is that of "given", "family" or "whole" names, whatever note it has."""
    if heading.endswith((":", "：")) or _OF_AN_ADULT.search(heading):
        return ""
    for text in (heading, _BEFORE_A_NOTE.split(_NOTE.sub("", heading))[0]):
        for kind, pattern in _KINDS.items():
            if pattern.fullmatch(squeezed(text)):
                return kind
    return ""


def squeezed(text: str) -> str:
    return re.sub(r"[\W_ʼ]", "", text).casefold()


def find_header(rows: list[list[str]]) -> int | None:
    """The first row near the top that has a heading of names."""
    for at, row in enumerate(rows[:_NEAR_THE_TOP]):
        for column, cell in enumerate(row):
            word, others = squeezed(cell), " ".join(row[:column] + row[column + 1 :]).strip()
            # "Student" all down a column is a role, and Child or Last on its own is as likely a surname.
            rest = (other[column].casefold() for other in rows if other != row)
            is_role = re.fullmatch(PUPIL, word) and {word, "teacher"} & set(rest)
            is_surname = word in ("child", "first", "last") and (at or others) and not _COMPANY.search(others)
            if kind_of(cell) and not is_role and not is_surname:
                return at
    return None


def name_columns(header: list[str], usable: list[int]) -> tuple[list[int], bool]:
    """The columns of one name, or a heading's repeats side by side; and whether others would do as well."""
    # A preferred name is often left blank, so it serves only where there is no other.
    legal = [at for at in usable if not re.search(_OTHER_NAME, squeezed(header[at]))]
    given, family, whole = (
        [at for at in legal if kind_of(header[at]) == kind]
        or [at for at in usable if kind_of(header[at]) == kind]
        for kind in _KINDS
    )
    given = given or [at for at in whole if squeezed(_NOTE.sub("", header[at])) in ("name", "名字")]
    if given and family and not (whole and whole[0] in legal and given[0] not in legal):
        return sorted([given[0], family[0]]), len(given) > 1 or len(family) > 1
    if whole:
        return [at for at in whole if header[at] == header[whole[0]]], len(whole) > 1
    return (given or family)[:1], len(usable) > 1
