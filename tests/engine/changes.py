"""All that some moves change for seat 0, against what a line of shorthand says they should.

`+2 coins` is a count, `fear hand>play` a thing that moves, `fear >play` one that arrives from a
supply, and `fear hand>` one that returns to it.
"""

from collections import Counter

from arnak_nb.engine.goods import RESOURCES
from tests.engine.tables import play

_PILES = {"hand": "hand", "deck": "deck", "play_area": "play", "lasting": "lasting"}


def _facts(game):
    position = game.position()
    mine = position["players"][0]
    facts = Counter({key: int(mine[key]) for key in (*RESOURCES, "idols", "slotted", "passed")})
    places = {pile: mine[key] for key, pile in _PILES.items()}
    places |= {"row": position["items"] + position["artifacts"], "exile": position["exiled"]}
    facts.update((thing, place) for place, things in places.items() for thing in things)
    facts.update((token, mine[token]) for token in ("glass", "notebook"))
    for one in mine["assistants"] + mine["guardians"]:
        side = "gold-" * one.get("gold", False)
        facts[one["id"], side + ("ready" if one["ready"] else "used")] += 1
    for site, keys in position["sites"].items():
        facts["me", site] += keys.get("archaeologists", []).count(0)
        facts.update([(keys["guardian"], site)] if "guardian" in keys else [])
    return facts


def _read(shorthand):
    facts = Counter()
    for part in filter(str.strip, shorthand.split(",")):
        first, second = part.split()
        if ">" in second:
            for place, sign in zip(second.split(">"), (-1, 1), strict=True):
                facts[first, place] += sign * bool(place)
        else:
            facts[second] += int(first)
    return facts


def assert_changes(game, moves, shorthand):
    """The moves change this and nothing else, and leave no choice open."""
    before = _facts(game)
    after = _facts(play(game, moves))
    assert game.pending is None, game.pending
    after.subtract(before)
    found, expected = (
        {fact: count for fact, count in facts.items() if count}
        for facts in (after, _read(shorthand))
    )
    assert found == expected, f"found {found}, expected {expected}"
