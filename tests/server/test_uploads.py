"""Lists that a teacher uploads: her choice of cells, and who is in the class already."""

import asyncio
import io
from base64 import b64encode
from threading import Event

import pytest
from openpyxl import load_workbook

from tests.notation.test_list_kinds import workbook
from tests.server.school import User
from twentyfour.app.school import hand_lists
from twentyfour.teaching import term_files
from twentyfour.teaching.classes import MOST_PUPILS


@pytest.fixture
async def teacher(room):
    return await User(room).called("Oak")


def names(read):
    return [one["name"] for one in read["names"]]


async def test_she_changes_the_sheet_the_columns_and_the_rows(teacher):
    sheets = (
        [["Fill in one row each"]],
        [["Name"], ["Cy"]],
        [["Ism", "Familiya"], ["Ada", "Lee"], ["Bo", "Li"]],
    )
    file = {"file": b64encode(workbook(*sheets)).decode()}
    read = await teacher.do("read_names", file)
    assert (names(read), read["sheet"], len(read["sheets"]), read["unsure"]) == (["Cy"], 1, 3, True)
    read = await teacher.do("read_names", file | {"sheet": 2})
    assert (names(read), read["grid"][1]["cells"]) == (["Ism Familiya", "Ada Lee", "Bo Li"], ["Ada", "Lee"])
    for ticks, expected in (
        ({"columns": [1, 0], "rows": [2, 1]}, ["Lee Ada", "Li Bo"]),
        ({"columns": [0, 1], "rows": [1], "apart": True}, ["Ada", "Lee"]),
        ({"columns": [], "rows": [1]}, []),
    ):
        read = await teacher.do("read_names", file | {"sheet": 2, "ticks": ticks})
        assert (names(read), read["unsure"]) == (expected, False)
    for choice in ({"sheet": 3}, {"sheet": -1}, {"ticks": {"columns": [-1], "rows": [1]}}):
        assert "no_such_cells" in await teacher.refused("read_names", file | choice)


async def test_the_preview_says_who_is_in_the_class_and_only_to_its_teacher(room, teacher):
    await teacher.do("open_class", {"key": "a", "name": "A", "pupils": ["Ada", "Bo", "Bo", "Di"]})
    body = {"text": "ADA\nBo\nAda\nCy", "class_key": "a"}
    read = await teacher.do("read_names", body)
    assert [(one["there"], one["twin"]) for one in read["names"]] == [
        (True, 1),
        (True, 1),
        (False, 2),
        (False, 1),
    ]
    assert read["present"] == ["Ada", "Bo", "Bo"]
    assert "no_class" in await User(room).refused("read_names", body)


async def test_more_than_a_class_is_unsure(teacher):
    text = "\n".join(f"Ada {chr(0x4E00 + at)}" for at in range(MOST_PUPILS + 1))
    read = await teacher.do("read_names", {"text": text})
    assert (len(read["names"]), read["unsure"], read["skipped"][0]["why"]) == (MOST_PUPILS, True, "too_long")


async def test_others_are_answered_while_an_upload_is_read(teacher, monkeypatch):
    began, done, read = Event(), Event(), hand_lists.read_own_list

    def held(*given):
        began.set()
        assert done.wait(10)
        return read(*given)

    monkeypatch.setattr(hand_lists, "read_own_list", held)
    upload = asyncio.create_task(teacher.do("read_hands", {"text": "3 3 8 8"}))
    await asyncio.to_thread(began.wait, 10)
    assert await teacher.do("list_classes") == []
    done.set()
    assert (await upload)["hands"] == [[3, 3, 8, 8]]


def test_a_stored_name_with_a_non_character_does_not_break_the_workbook():
    file = term_files.workbook({"pupils": [["A\uffffda"]]}, "en")
    assert list(load_workbook(io.BytesIO(file)).active.values) == [("Ada",)]
