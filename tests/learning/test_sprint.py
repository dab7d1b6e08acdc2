from base64 import urlsafe_b64encode
from zlib import crc32

import msgspec
import pytest

from twentyfour.arithmetic.solver import needs_fractions, solvable
from twentyfour.learning.challenge import read_challenge, write_challenge
from twentyfour.learning.sprint import MOST_HANDS, SEEDS, Lap, Run, pace, sprint_hands, versus
from twentyfour.locales import InputError

RUN = Run(7, (Lap(4200, True), Lap(9000, False), Lap(6100, True)), pauses=1)
LINK = "1kweTks0QaMOSzSMowpLNF9TDAQ952356f0"


def forged(content, version="1"):
    packed = content if isinstance(content, bytes) else msgspec.msgpack.encode(content)
    text = version + urlsafe_b64encode(packed).decode().rstrip("=")
    return f"{text}{crc32(text.encode()):08x}"


def test_the_hands_get_harder_never_repeat_and_all_have_an_answer():
    hands, levels = zip(*sprint_hands(1), strict=True)
    assert len(set(hands)) == MOST_HANDS
    assert list(levels) == sorted(levels)
    assert set(levels) == {1, 2, 3, 4, 5}
    assert all(solvable(hand) and not needs_fractions(hand) for hand in hands)


def test_links_that_have_been_sent_keep_their_meaning_and_their_hands():
    assert read_challenge(LINK) == RUN
    assert write_challenge(RUN) == LINK
    hands = [hand for hand, _ in sprint_hands(RUN.seed)]
    assert hands[:2] == [(3, 8, 9, 9), (1, 1, 2, 8)]
    assert crc32(repr(hands).encode()) == 2353404685
    assert pace(RUN) == [4200, 29_300]


def test_a_sprint_with_court_cards_has_a_link_of_version_2_and_keeps_its_hands():
    run = Run(SEEDS + 7, RUN.laps)
    assert (write_challenge(run)[0], read_challenge(write_challenge(run))) == ("2", run)
    hands = [hand for hand, _ in sprint_hands(run.seed)]
    assert (len(set(hands)), max(map(max, hands))) == (MOST_HANDS, 13)
    assert all(solvable(hand) and not needs_fractions(hand) for hand in hands)
    assert crc32(repr(hands).encode()) == 1495899350


def test_more_hands_win_and_then_the_sooner():
    one, quicker = (Run(7, (Lap(ms, True),)) for ms in (5000, 4000))
    assert [versus(one, other) for other in (RUN, quicker, one, Run(7, ()))] == [
        "lost",
        "lost",
        "drawn",
        "won",
    ]


def test_the_longest_run_fits_a_link():
    run = Run(2**32 - 1, (Lap(2000, True),) * MOST_HANDS, 1000)
    assert read_challenge(write_challenge(run)) == run
    assert len(write_challenge(run)) < 700


def test_a_link_cut_or_changed_anywhere_is_refused():
    cut = [LINK[:at] for at in range(len(LINK))]
    changed = [LINK[:at] + ("b" if char == "a" else "a") + LINK[at + 1 :] for at, char in enumerate(LINK)]
    for text in (*cut, *changed, "<script>", "1" * 5000, "１" + LINK[1:]):
        with pytest.raises(InputError, match="damaged"):
            read_challenge(text)
    assert read_challenge(f" {LINK}.") == RUN


@pytest.mark.parametrize(
    "content",
    [
        [-1, [], 0],
        [7, [[-5, True]], 0],
        [7, [[100_000, True]] * 2, 0],
        [7, [[0, False]] * 20, 0],
        [7, [[1, True]] * (MOST_HANDS + 1), 0],
        {"seed": 7},
        b"\xdd\xff\xff\xff\xff",
        b"\x94\x07\x90\x00" + b"\x91" * 1400,
    ],
    ids=range(8),
)
def test_a_link_that_holds_no_possible_run_is_refused(content):
    with pytest.raises(InputError, match="damaged"):
        read_challenge(forged(content))


def test_a_link_from_a_later_version_says_so():
    with pytest.raises(InputError, match="newer version"):
        read_challenge(forged([7, []], version="4"))
