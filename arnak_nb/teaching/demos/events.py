"""An event in a draw from a bag, read from words such as "at least 2 red" or "hepsi aynı"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from arnak_nb.engine.errors import ArnakError
from arnak_nb.teaching.demos.bags import LONGEST_TEXT, Bag, vocabulary
from arnak_nb.text.catalogue import error, say
from arnak_nb.text.matching import fold, quoted
from arnak_nb.text.words import listed

MOST_CONDITIONS = 3

_SIGNS = {">=": "at least", "≥": "at least", "<=": "at most", "≤": "at most"}
_SIGNS |= {">": "more than", "<": "fewer than", "=": "exactly"}
# Each word becomes one letter, so that a condition's grammar is a regular expression.
_LETTERS = {"and": "&", "or": "|", "all": "A", "none": "Z", "same": "S", "different": "D"}
_KINDS = r"K(?:\|K)*"
_CONDITION = re.compile(
    rf"(?:CN{_KINDS}|NC{_KINDS}|N{_KINDS}(?:C(?!N))?|{_KINDS}(?:CN|N(?![KC])|Z(?!K))?"
    rf"|A{_KINDS}|Z{_KINDS}(?:Z(?!K))?)(?:&(?!$))?"
)
# A shorter name would be found at the start of too many words.
_SHORTEST_STEM = 3


class Condition(NamedTuple):
    """From `least` to `most` of the things drawn are of these kinds."""

    kinds: tuple[int, ...]
    least: int
    most: int

    def count(self, handful: Sequence[int]) -> int:
        return sum(kind in self.kinds for kind in handful)


@dataclass(frozen=True, slots=True)
class Counts:
    """The event that all these conditions hold."""

    conditions: tuple[Condition, ...]

    def holds(self, handful: Sequence[int]) -> bool:
        return all(one.least <= one.count(handful) <= one.most for one in self.conditions)

    def measure(self, handful: Sequence[int]) -> int:
        """The number that a histogram of the draws counts."""
        return self.conditions[0].count(handful)

    def measure_text(self, bag: Bag) -> str:
        return say("bags.measure.count", name=_names(bag, self.conditions[0].kinds))

    def alike(self, kind: int, other: int) -> bool:
        """Whether the event can't tell two kinds apart."""
        return all((kind in one.kinds) == (other in one.kinds) for one in self.conditions)

    def text(self, bag: Bag, draw: int) -> str:
        return listed(_condition_text(one, bag, draw) for one in self.conditions)


@dataclass(frozen=True, slots=True)
class Variety:
    """The event that the things drawn are all of one kind, or else all of different kinds."""

    same: bool

    def holds(self, handful: Sequence[int]) -> bool:
        return self.measure(handful) == (1 if self.same else len(handful))

    def measure(self, handful: Sequence[int]) -> int:
        return len(set(handful))

    def measure_text(self, bag: Bag) -> str:
        return say("bags.measure.variety")

    def alike(self, kind: int, other: int) -> bool:
        return kind == other

    def text(self, bag: Bag, draw: int) -> str:
        return say("bags.event.same" if self.same else "bags.event.different")


Event = Counts | Variety


class _Word(NamedTuple):
    letter: str
    value: int = 0
    comparison: str = ""


def read_event(text: object, bag: Bag, draw: int) -> Event:
    """The event in this text, in either language. A word that isn't understood is an error."""
    unreadable = error("bags.event.unreadable", name=bag.names[0], other=bag.names[1])
    if not isinstance(text, str):
        raise unreadable
    if len(text) > LONGEST_TEXT:
        raise error("bags.too_long", most=LONGEST_TEXT)
    words = list(_words(text, bag))
    letters = "".join(word.letter for word in words)
    if re.fullmatch("A*[SD]", letters):
        return Variety(same=letters.endswith("S"))
    found = list(_CONDITION.finditer(letters))
    if not found or "".join(match[0] for match in found) != letters:
        raise unreadable
    if len(found) > MOST_CONDITIONS:
        raise error("bags.event.too_many", most=MOST_CONDITIONS)
    return Counts(tuple(_condition(words[match.start() : match.end()], draw) for match in found))


def _words(text: str, bag: Bag) -> Iterator[_Word]:
    for sign, words in _SIGNS.items():
        text = text.replace(sign, f" {words} ")
    if fraction := re.search(r"-\d+|\d+[./]\d+", text):
        raise error("bags.event.not_whole", number=quoted(fraction[0]))
    known = _known_words(bag)
    left = re.findall(r"\d+|[^\d\s]+", fold(text))
    while left:
        phrases = (" ".join(left[:length]) for length in range(len(left), 0, -1))
        phrase = next(filter(known.__contains__, phrases), left[0])
        word = known.get(phrase) or _number_or_name(phrase, known)
        if word is None:
            raise _unknown_word(phrase, text, bag)
        del left[: len(phrase.split())]
        if word.letter:
            yield word


def _known_words(bag: Bag) -> dict[str, _Word]:
    known = {phrase: _meaning(meaning) for phrase, meaning in vocabulary("words").items()}
    known |= {phrase: _Word("N", int(value)) for phrase, value in vocabulary("numbers").items()}
    names = [fold(name) for name in bag.names]
    for kind, name in enumerate(names):
        for part in name.split():
            # Of "red ball" and "blue ball", "red" names a kind, and "ball" says nothing.
            shared = sum(part in other.split() for other in names) > 1
            known.setdefault(part, _Word("") if shared else _Word("K", kind))
    return known | {name: _Word("K", kind) for kind, name in enumerate(names)}


def _meaning(meaning: str) -> _Word:
    if meaning == "filler":
        return _Word("")
    return _Word(_LETTERS[meaning]) if meaning in _LETTERS else _Word("C", comparison=meaning)


def _number_or_name(typed: str, known: dict[str, _Word]) -> _Word | None:
    if typed.isdecimal():
        return _Word("N", int(typed))
    # A name may have gained an ending ("reds", "kırmızıdan") or lost one ("1 head").
    kinds = {
        word
        for name, word in known.items()
        if word.letter == "K"
        and min(len(name), len(typed)) >= _SHORTEST_STEM
        and (typed.startswith(name) or name in (f"{typed}s", f"{typed}es"))
    }
    return kinds.pop() if len(kinds) == 1 else None


def _unknown_word(folded: str, text: str, bag: Bag) -> ArnakError:
    typed = next((word for word in text.split() if fold(word) == folded), folded)
    names = listed(bag.names)
    return error("bags.event.unknown_word", word=quoted(typed), names=names, name=bag.names[0])


def _condition(words: Sequence[_Word], draw: int) -> Condition:
    kinds = tuple(sorted({word.value for word in words if word.letter == "K"}))
    by_letter = {word.letter: word for word in words}
    if "N" not in by_letter:
        least, most = (draw, draw) if "A" in by_letter else (0, 0 if "Z" in by_letter else draw)
        return Condition(kinds, least or min(1, most), most)
    count = by_letter["N"].value
    ranges = {
        "exactly": (count, count),
        "at_least": (count, draw),
        "at_most": (0, count),
        "more_than": (count + 1, draw),
        "fewer_than": (0, count - 1),
    }
    least, most = ranges[by_letter["C"].comparison if "C" in by_letter else "exactly"]
    if least > min(most, draw):
        raise error("bags.event.out_of_range", draw=draw)
    return Condition(kinds, least, min(most, draw))


def _condition_text(condition: Condition, bag: Bag, draw: int) -> str:
    kinds, least, most = condition
    if least == most:
        key, count = "none" if not most else "all" if 1 < most == draw else "exactly", most
    else:
        key, count = ("at_least", least) if least else ("at_most", most)
    return say(f"bags.event.{key}", count=count, name=_names(bag, kinds))


def _names(bag: Bag, kinds: Sequence[int]) -> str:
    return listed((bag.names[kind] for kind in kinds), "or")
