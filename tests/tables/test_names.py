import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from twentyfour.locales.names import display_name
from twentyfour.tables.codes import ALPHABET, new_code, read_code
from twentyfour.tables.names import LONGEST, clean, clean_title, outline
from twentyfour.tables.options import Options
from twentyfour.tables.roster import Roster


@pytest.mark.parametrize(
    "name", ["Оленка", "Мар’яна", "小明", "👨‍👩‍👧", "🏳️‍🌈", "🇺🇦 Їжак", "<b>x</b>", "=1+1", "👩🏽‍🏫"]
)
def test_real_names_get_through_as_they_are(name):
    assert clean(name) == name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ann \t\n Lee ", "Ann Lee"),
        ("A\u202enn\u2066\u200f", "Ann"),
        ("A\x1b[2Jnn\x00\x9b", "A[2Jnn"),
        ("A\u200bn\u200dn\ufeff", "Ann"),
        ("\u3164\u2800", ""),
        ("Ann #2", "Ann"),
        ("Z" + "\u0336" * 50, "Z" + "\u0336" * 3),
        ("x" * 99, "x" * LONGEST),
    ],
)
def test_what_could_hide_or_disturb_does_not(typed, kept):
    assert clean(typed) == kept


@given(st.text(st.characters(codec=None)))
def test_no_name_holds_a_control_or_direction_character(typed):
    assert not {unicodedata.category(char) for char in clean(typed) if char not in "\u200c\u200d"} & {
        "Cc",
        "Cf",
        "Cs",
        "Zl",
        "Zp",
    }


@pytest.mark.parametrize("lang", ["en", "uk", "zh"])
def test_members_can_always_be_told_apart(lang):
    roster = Roster(Options())
    colours = ["Blue player", "Жовтий гравець", *[""] * 14, "Yellow player #7"]
    for name in ["Ann", "Ann", "Ann #2", *colours, "Sparky the bot", "Бот Іскорка"]:
        roster.add(name)
    roster.add(bot="casual")
    shown = [display_name(lang, member.name, member.bot, member.twin) for member in roster.members.values()]
    assert len(set(shown)) == len(shown)


def test_a_player_with_no_name_goes_by_a_colour():
    shown = [display_name("en", "", twin=twin) for twin in (1, 2, 7)]
    assert shown == ["Yellow player", "Blue player", "Yellow player #7"]


def test_names_that_only_look_equal_are_numbered_too():
    roster = Roster(Options())
    assert [roster.add(name).twin for name in ["Anna", "Аnnа", "ANNA", "Ｂob", "Bob"]] == [1, 2, 3, 1, 2]


def test_codes_are_digits_and_are_read_forgivingly_as_are_those_with_letters():
    assert all(re.fullmatch("[1-9][0-9]{7}", new_code()) for _ in range(200))
    assert {read_code(typed) for typed in ["1023 4501", "lO23-45оІ", "１０２３４５０１", "۱۰۲۳۴۵۰۱"]} == {
        "10234501"
    }
    assert read_code(ALPHABET) == ALPHABET
    assert {read_code(typed) for typed in [" ack 3x7 ", "ACK-3X7", "аск3х7", "ＡＣＫ３Ｘ７"]} == {"ACK3X7"}


def test_a_title_keeps_its_number() -> None:
    assert clean_title(" Homework\u202e  #1 ", 40) == "Homework #1"


@pytest.mark.parametrize("name", ["علی\u200cرضا", "ශ්\u200dරියානි", "അര്\u200dജുന്\u200d"])
def test_a_spelling_keeps_its_joiners_and_is_a_twin_of_one_without(name: str) -> None:
    assert clean(name) == name
    assert outline(name) == outline(name.replace("\u200c", "").replace("\u200d", ""))


def test_a_name_loses_what_a_workbook_cannot_hold() -> None:
    assert clean("A\uffffd\ufffea") == "Ada"
