"""What a plausible player would send next, given an update as a dict."""

from random import Random
from typing import Any

from twentyfour.arithmetic.solver import answers
from twentyfour.arithmetic.taps import taps_for

Json = dict[str, Any]


def next_request(update: Json, random: Random, slips: float = 0.05) -> Json | None:
    """The request without its id, or None if there is nothing to do."""
    game, you = update["game"], update["you"]
    if game is None or game["phase"] == "over":
        ready = update["table"]["host"] == you["member"] and not update["table"]["problem"]
        return {"type": "start"} if ready else None
    own = you["seats"][0] if you["seats"] else None
    if own is None or not own["can"]:
        return None
    return {**_move(game, own, random, slips), "race": game["race"]}


def _move(game: Json, own: Json, random: Random, slips: float) -> Json:
    can, hand = own["can"], [face["value"] for face in game["cards"]]
    if "choose" in can:
        return {"type": "choose", "choice": random.choice(own["choices"])}
    found = answers(hand)
    if not found and "no_solution" in can:
        return {"type": "no_solution"}
    if "slap" in can:
        # Later than the server has seen pass, so the slap counts when it arrives.
        return {"type": "slap", "ms": 1e6}
    if "steps" not in can:
        return {"type": "no_solution"}
    if not found or random.random() < slips:
        return {"type": "give_up"}
    if random.random() < slips:
        return {"type": "answer", "text": "+".join(map(str, hand))}
    if game["kind"] == "work":
        return {"type": "steps", "taps": taps_for(hand, random.choice(found))}
    return {"type": "steps", "taps": taps_for(hand, found[0])[: len(game["taps"]) + 1]}
