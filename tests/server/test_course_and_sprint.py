"""What the course and the sprint keep for a profile."""

from tests.server.players import Person, ask
from twentyfour.arithmetic.solver import solve
from twentyfour.learning.sprint import sprint_hands


async def marks(person, name="sums"):
    lesson = next(one for one in (await ask(person, "/course"))["lessons"] if one["name"] == name)
    return lesson["solved"], lesson["played"]


async def play(person, hands, **fields):
    for hand in hands:
        await person.practise(hand["id"], hand["deal"]["cards"], source="chosen", **fields)


def sprinted(seed, solved, ms=5000, **fields):
    goes = [{"ms": ms, "text": solve(hand)[0]} for hand, _ in sprint_hands(seed)[:solved]]
    return {"seed": seed, "goes": goes, **fields}


async def test_a_lesson_goes_on_where_it_was_left_and_then_deals_new_hands(room):
    person = Person(room)
    hands = await ask(person, "/course/sums/hands")
    await play(person, hands[:1], move="give_up")
    assert await marks(person) == (None, 1)
    again = await ask(person, "/course/sums/hands")
    assert (again[0]["id"], again[0]["ending"], again[1:]) == (hands[0]["id"], "missed", hands[1:])
    await play(person, hands[1:], hints=2)
    assert await marks(person) == (4, 0)
    again = await ask(person, "/course/sums/hands")
    assert [hand["deal"] for hand in again] != [hand["deal"] for hand in hands]
    await play(person, again, move="give_up")
    assert await marks(person) == (4, 0)
    assert await marks(person, "near") == await marks(Person(room)) == (None, 0)


async def test_a_lesson_that_does_not_exist_is_named(room):
    assert "'algebra'" in (await ask(Person(room), "/course/algebra/hands", status=400))["message"]


async def test_the_app_judges_a_sprint_and_shows_what_was_missed(room):
    sent = sprinted(5, 2, cut_short=True)
    sent["goes"] += [{"ms": 900}, {"ms": 900, "text": "24"}]
    result = await ask(Person(room), "/sprint/runs", sent)
    assert (result["solved"], result["best"], result["new_best"]) == (2, 2, True)
    missed = [(tuple(one["deal"]["cards"]), one["answer"]) for one in result["missed"]]
    assert missed == [(hand, solve(hand)[0]) for hand, _ in sprint_hands(5)[2:5]]
    too_long = await ask(Person(room), "/sprint/runs", sprinted(5, 2, ms=100_000), status=400)
    assert too_long["reason"] == "too_long"


async def test_a_sprint_counts_once_and_known_hands_set_no_best(room):
    person = Person(room)
    first = await ask(person, "/sprint/runs", sprinted(5, 3))
    assert await ask(person, "/sprint/runs", sprinted(5, 3)) == first
    outcomes = [
        await ask(person, "/sprint/runs", run)
        for run in (sprinted(5, 9), sprinted(6, 3), sprinted(7, 3, ms=4000))
    ]
    told = [(one["repeated"], one["new_best"], one["best"]) for one in outcomes]
    assert told == [(True, False, 3), (False, False, 3), (False, True, 3)]
    assert (await person.ask("/career"))["sprint"] == 3


async def test_each_deck_has_a_best_of_its_own_and_a_challenge_keeps_its_deck(room):
    person = Person(room)
    await ask(person, "/sprint/runs", sprinted(5, 3))
    track = await ask(person, "/sprint?deck=courts")
    assert (track["best"], max(max(deal["cards"]) for deal in track["hands"])) == (None, 13)
    result = await ask(person, "/sprint/runs", sprinted(track["seed"], 2))
    assert (result["best"], result["new_best"]) == (2, True)
    career = await person.ask("/career")
    assert (career["sprint"], career["sprint_courts"]) == (3, 2)
    assert (await ask(Person(room), f"/sprint?challenge={result['challenge']}"))["hands"] == track["hands"]
    await ask(person, "/sprint?deck=tarot", status=400)


async def test_a_challenge_deals_the_same_hands_and_names_a_winner(room):
    challenge = (await ask(Person(room), "/sprint/runs", sprinted(5, 2)))["challenge"]
    friend = Person(room)
    track = await ask(friend, f"/sprint?challenge={challenge}&name=%E2%80%AEAda{'a' * 99}")
    assert [tuple(deal["cards"]) for deal in track["hands"]] == [hand for hand, _ in sprint_hands(5)]
    assert (track["rival"]["name"], track["rival"]["pace"]) == ("Ada".ljust(24, "a"), [5000, 10_000])
    assert (await ask(friend, "/sprint/runs", sprinted(5, 3, challenge=challenge)))["versus"] == "won"


async def test_lessons_and_sprints_move_with_a_profile_and_are_erased_with_it(room):
    person, other = Person(room), Person(room)
    await play(person, await ask(person, "/course/sums/hands"))
    await ask(person, "/sprint/runs", sprinted(5, 3))
    file = await (await person.send("GET", "/profile/file")).read()
    assert [await other.take_in(file) for _ in range(2)] == [6, 0]
    await person.ask(method="DELETE")
    assert (await marks(other), (await ask(other, "/sprint"))["best"]) == ((5, 0), 3)
    assert (await marks(person), (await ask(person, "/sprint"))["best"]) == ((None, 0), None)
