import json

import aiohttp
import pytest

from tests.clients import Client, open_table
from tests.running import ManualClock
from twentyfour.server.running import serving
from twentyfour.server.settings import Settings

ANNS_MISTAKE, BOBS_MISTAKE, BOBS_ANSWER = "2+3+6+9", "9*6*3*2", "9*3-6/2"


@pytest.fixture(params=["class", "hunt"])
async def lesson(request, tmp_path):
    """A teacher and two pupils, once the game is over."""
    settings = Settings(data=tmp_path, clock=ManualClock())
    async with serving(settings) as server, aiohttp.ClientSession() as session:
        code = await open_table(session, server.url, format=request.param, hands={"own": [[2, 3, 6, 9]]})
        people = [await Client(session, server.url, code, name).connect() for name in ("", "Ann", "Богдан")]
        teacher, ann, bob = people
        await teacher.do("deal", on=True)
        await teacher.do("start")
        await teacher.do("move_on")
        for pupil, text in ((ann, ANNS_MISTAKE), (bob, BOBS_MISTAKE), (bob, BOBS_ANSWER)):
            await (await pupil.catch_up()).do("answer", text=text)
        await teacher.do("stop")
        yield people


async def fetch(client, path, token=None):
    headers = {"Authorization": f"Bearer {token or client.token}"}
    url = f"{client.url}/api/tables/{client.code}/games/{path}"
    async with client.session.get(url, headers=headers) as response:
        return response.status, (await response.read()).decode()


async def test_only_the_teacher_is_sent_other_pupils_mistakes(lesson):
    teacher, ann, bob = lesson
    for reader, token, expected in (
        (teacher, None, [True, True]),
        (ann, None, [True, False]),
        (bob, None, [False, True]),
        (ann, "a stranger's made-up token", [False, False]),
    ):
        status, sent = await fetch(reader, "1/review", token)
        assert status == 200
        assert [ANNS_MISTAKE in sent, BOBS_MISTAKE in sent] == expected
        assert sent.count('"correct":false') == sum(expected)
        seen = json.loads(sent)
        assert (seen["report"] is not None) == seen["downloadable"] == (reader is teacher)
        assert not any(person.token in sent for person in lesson)


async def test_the_review_hides_the_ranking_while_the_table_does(lesson):
    teacher, ann, _ = lesson
    await teacher.do("hide_ranking", on=True)
    review = json.loads((await fetch(ann, "1/review"))[1])["review"]
    assert review["standings"] == []
    assert [attempt["text"] for attempt in review["layouts"][0]["attempts"]] == [ANNS_MISTAKE]


async def test_the_csv_is_the_teachers_alone_and_has_the_separator_that_excel_expects(lesson):
    teacher, ann, _ = lesson
    status, sent = await fetch(ann, "1/report.csv")
    assert json.loads(sent)["reason"] == "teacher_only"
    assert status >= 400
    for query, start in (
        ("", '"Name","Points"'),
        ("?lang=uk", '"Ім’я";"Очки"'),
        ("?lang=zh", '"姓名","得分"'),
        ("?decimal=comma", '"Name";"Points"'),
    ):
        assert (await fetch(teacher, f"1/report.csv{query}"))[1].startswith(f"\ufeff{start}")
    assert json.loads((await fetch(teacher, "1/report.csv?lang=xx"))[1])["reason"] == "bad_option"


async def test_a_game_in_play_has_no_review_but_an_earlier_one_keeps_its_own(lesson):
    teacher, *_ = lesson
    await teacher.do("start")
    for path in ("2/review", "2/report.csv", "0/review", "x/review"):
        assert json.loads((await fetch(teacher, path))[1])["reason"] == "no_game"
    assert json.loads((await fetch(teacher, "1/review"))[1])["games"] == 1
