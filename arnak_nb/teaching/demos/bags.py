"""A bag of anything, as a teacher types it: "3 red, 5 blue"."""

import re
from dataclasses import dataclass

from arnak_nb.engine.errors import ArnakError
from arnak_nb.maths.lists import read_counted
from arnak_nb.text.catalogue import LANGUAGES, entry, error, say, speaking
from arnak_nb.text.matching import fold, quoted
from arnak_nb.text.words import capitalised, listed, number

MOST_KINDS = 8
MOST_THINGS = 1_000
LONGEST_NAME = 20
LONGEST_TEXT = 300
_LONGEST_INITIAL = 2


@dataclass(frozen=True, slots=True)
class Bag:
    """The name of each kind of thing, and its number of copies. A kind is its place in these."""

    names: tuple[str, ...]
    copies: tuple[int, ...]

    @property
    def size(self) -> int:
        return sum(self.copies)

    def text(self) -> str:
        """As in "3 red and 5 blue"."""
        pairs = zip(self.copies, self.names, strict=True)
        return listed(say("bags.so_many", count=count, name=name) for count, name in pairs)

    def initial(self, kind: int) -> str:
        """A letter or two that tell this kind from the others."""
        name = self.names[kind]
        others = [fold(other) for other in self.names if other != name]
        for length in range(1, _LONGEST_INITIAL + 1):
            if not any(other.startswith(fold(name[:length])) for other in others):
                return capitalised(name[:length])
        return capitalised(name[0]) + chr(ord("a") + kind)

    def colour(self, kind: int) -> str | None:
        """The id of the colour that a kind is named after, if it is."""
        colours = vocabulary("colours")
        return next(filter(None, map(colours.get, fold(self.names[kind]).split())), None)


def read_bag(text: object) -> Bag:
    """The bag in this text. Entries of one name add up."""
    if not isinstance(text, str) or not text.strip():
        raise error("bags.bag.empty")
    if len(text) > LONGEST_TEXT:
        raise error("bags.too_long", most=LONGEST_TEXT)
    names: dict[str, str] = {}
    copies: dict[str, int] = {}
    for name, count in _entries(text):
        if len(name) > LONGEST_NAME:
            raise error("bags.bag.long_name", name=quoted(name), most=LONGEST_NAME)
        if count:
            names.setdefault(fold(name), name)
            copies[fold(name)] = copies.get(fold(name), 0) + count
    bag = Bag(tuple(names.values()), tuple(copies.values()))
    if not 2 <= len(bag.names) <= MOST_KINDS:
        raise error("bags.bag.kinds", most=MOST_KINDS)
    if bag.size > MOST_THINGS:
        raise error("bags.bag.too_big", most=number(MOST_THINGS))
    return bag


def vocabulary(table: str) -> dict[str, str]:
    """Each folded phrase of a table of `bags.toml`, in any language, and the key that it has."""
    meanings: dict[str, str] = {}
    for language in LANGUAGES:
        with speaking(language):
            for meaning, phrases in entry(f"bags.{table}").items():
                meanings |= dict.fromkeys(map(fold, phrases), meaning)
    return meanings


def _entries(text: str) -> list[tuple[str, int]]:
    joints = [phrase for phrase, meaning in vocabulary("words").items() if meaning == "and"]
    parted = re.sub(rf"\s(?:{'|'.join(joints)}|\+)\s", ", ", text, flags=re.IGNORECASE)
    if parted.lstrip()[0].isdigit():
        # "3 red 5 blue" needs no comma.
        parted = re.sub(r"(?<=[^\W\d])\s+(?=\d)", ", ", parted)
    unreadable = error("bags.bag.unreadable", text=quoted(text))
    try:
        entries = read_counted(parted)
    except ArnakError:
        raise unreadable from None
    if not all(fold(name) for name, _ in entries):
        raise unreadable
    return entries
