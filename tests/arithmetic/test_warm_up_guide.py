import pytest

from scripts.warm_up import SIGNS, warm_up


@pytest.mark.parametrize("hand", warm_up(), ids=lambda hand: str(hand["cards"]))
def test_the_guide_leads_to_24_from_wherever_it_is_asked(hand):
    def key(values):
        return ",".join(str(int(value)) for value in sorted(values))

    assert key(hand["cards"]) in hand["guide"]
    for start in hand["guide"]:
        values = [int(value) for value in start.split(",")]
        while len(values) > 1:
            left, sign, right = hand["guide"][key(values)]
            values.remove(left)
            values.remove(right)
            values.append(SIGNS[sign](left, right))
        assert values == [24]
