"""Seeded damage to plain data."""

import copy

_JUNK = [
    *(None, True, False, -1, 0, 1, 2, 5, 2.5, 10**30, float("inf")),
    *("", "...", "hat", "fear", "temple", "7a", "guardian-1", "dig-coin", "{x}", "\ud800"),
    *([], [None], [[]], [0, 1], ["..."], ["fear"], {}, {"id": 1}, [{}]),
]


def _places(data):
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    # Only the first few of a list, or the long decks would take nearly all the damage.
    for key in keys[:3] if isinstance(data, list) else keys:
        yield data, key
        yield from _places(data[key])


def mangled(data, luck):
    """A copy with one to three values removed, or replaced by junk or by another of its values."""
    data = copy.deepcopy(data)
    for _ in range(luck.randint(1, 3)):
        (holder, key), (other, other_key) = luck.choices(list(_places(data)), k=2)
        if luck.random() < 0.3:
            del holder[key]
        else:
            holder[key] = copy.deepcopy(luck.choice([*_JUNK, *[other[other_key]] * 8]))
    return data
