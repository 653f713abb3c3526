"""Tells who sent a file from its path, as course sites and students name files and folders."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import PurePath
from typing import Generic, NamedTuple, TypeVar

from arnak_nb.text.matching import fold

Who = TypeVar("Who")

_LONGEST_PART = 255
_BLACKBOARD = re.compile(r".+_(?P<name>[^_]+)_[^\W\d_]+_\d{4}(?:-\d\d){5}(?:_(?P<own>.*)|\.txt)")
_CANVAS = re.compile(r"(?P<name>[^\s_.]+)_(?:LATE_|late_)?(?P<id>\d+)_\d{3,}_(?P<own>.+)")
# Where a site puts the sender. The rest of such a name is the student's choice, and proves nothing.
_SITES = (
    _BLACKBOARD,
    re.compile(r"(?P<name>.+?)_\d+_assignsubmission_[^_]*_?(?P<own>.*)"),  # Moodle
    re.compile(r"\d+-\d+ - (?P<name>.+?) ?- (?:.*? - (?P<own>.*)|.*)"),  # Brightspace
    _CANVAS,
)
_RECEIPT = re.compile(r"[^:\n]+: (?P<name>.+) \((?P<user>[^()\n]+)\) *$", re.MULTILINE)
_ENDING = re.compile(r"\.hand-in.*|(?:\.tar)?\.(?:json|ipynb|py|txt|html|pdf|docx|zip|rar|7z|gz)\b")
_COPY_NUMBER = re.compile(r"\(\d+\)")
# Words that people put beside their name, and that can't be more of it.
_FILLER = re.compile(
    r"\d+|(?:homework|hw|assignment|submission|hand|in|copy|final|odevi?|teslimi?|kopya|v)\d*"
)


class Person(NamedTuple):
    """`stem` begins the names of the files that were made for them."""

    name: str
    number: str = ""
    stem: str = ""


class Upload(NamedTuple):
    """What a course site's path says. Files that were sent together have the same `attempt`."""

    sender: str
    attempt: PurePath
    own_path: PurePath


def upload_at(path: PurePath) -> Upload | None:
    """The sender as the site spells them, and the path that they gave the file."""
    for depth, part in enumerate(path.parts):
        if found := _site_match(part):
            own = found["own"] or ""
            attempt = part.removesuffix(own) if own else part.removesuffix(".txt") + "_"
            if found.re is _CANVAS:
                # It numbers each file, and adds -1 to a name that the student has used before.
                attempt, own = found["id"], re.sub(r"-\d+(?=\.\w+$)", "", own)
            above, below = path.parts[:depth], path.parts[depth + 1 :]
            return Upload(found["name"], PurePath(*above, attempt), PurePath(own, *below))
    return None


def name_in_field(stem: str) -> str:
    """Of "A - B", as Google Classroom and Forms name a file, the part that looks like a person."""

    def likeness(field: str) -> tuple[bool, ...]:
        words = fold(field).split()
        is_title = any(word == "bot" or _FILLER.fullmatch(word) for word in words)
        return not is_title, len(field.split()) > 1, field[:1].isupper()

    fields = [_COPY_NUMBER.sub("", field).strip() for field in stem.split(" - ")]
    best = max(fields, key=likeness)
    return best if len(fields) > 1 and likeness(best)[0] else stem


def name_in_receipt(path: PurePath, text: str) -> str:
    """The user's full name, if this is the note that Blackboard adds to an attempt."""
    found, named = _RECEIPT.match(text[:1000]), _BLACKBOARD.fullmatch(path.name[:_LONGEST_PART])
    return found["name"] if found and named and found["user"] == named["name"] else ""


class Senders(Generic[Who]):
    """A class, to look names up in. Each answer is a list, since namesakes can't be told apart."""

    def __init__(self, people: dict[Who, Person], receipts: Iterable[str] = ()) -> None:
        self._people = people
        self._words = {who: Counter(fold(one.name).split()) for who, one in people.items()}
        self._by_word: dict[str, list[Who]] = defaultdict(list)
        self._by_spelling: dict[str, list[Who]] = defaultdict(list)
        self._by_user: dict[str, list[Who]] = defaultdict(list)
        for who, person in people.items():
            self._by_word[min(self._words[who], default="")].append(who)
            # Canvas may drop letters such as ş and ö.
            in_ascii = person.name.encode("ascii", "ignore").decode()
            for user in {person.number, *_run_together(in_ascii)}:
                self._by_user[user].append(who)
            for spelling in {fold(person.stem).replace(" ", ""), *_run_together(person.name)} - {
                ""
            }:
                self._by_spelling[spelling].append(who)
        for found in filter(None, map(_RECEIPT.match, receipts)):
            self._by_user[found["user"]] = self._by_user[found["user"]] or self.named(found["name"])

    def of(self, path: PurePath) -> list[Who]:
        """Who a course site says sent it, or else the outermost part that is a whole name."""
        parts = [part[:_LONGEST_PART] for part in path.parts]
        for depth, part in enumerate(parts):
            if found := _site_match(part):
                if senders := self._at_site(found):
                    return senders
                parts = parts[:depth]
                break
        return next(filter(None, map(self._in_part, parts)), [])

    def named(self, text: str) -> list[Who]:
        """Whose whole name this is, in any order, with no other word that could be a name."""
        words = fold(_COPY_NUMBER.sub("", text)).split()
        found = dict.fromkeys(self._by_spelling.get("".join(words), ()))
        if len(found) == 1 and any(map(str.isdigit, words)):
            return list(found)
        for who in self._within(words):
            rest = Counter(words) - self._words[who] - Counter(self._number(who))
            if all(map(_FILLER.fullmatch, rest)):
                found[who] = None
        return self._by_number(list(found), words)

    def mentioned(self, path: PurePath) -> list[Who]:
        """Whose name is somewhere in the path. It may be part of another's, so it is no proof."""
        words = fold(str(path)).split()
        return self._by_number(self._within(words), words)

    def is_short_for(self, who: Who, other: Who) -> bool:
        """Whether the one's name is what remains of the other's without a middle name, say."""
        return self._words[who] < self._words[other]

    def _at_site(self, found: re.Match[str]) -> list[Who]:
        named = self.named(found["name"]) or self._by_user.get(found["name"], [])
        return self._by_number(named, [found.groupdict().get("id", "")])

    def _in_part(self, part: str) -> list[Who]:
        """Google Forms puts the sender after a dash, and Google Classroom before one."""
        *earlier, last = part.split(" - ")
        # A last field that is a file's own name, as it was handed out, says the least.
        is_own_name = ".hand-in" in last or " " not in last
        fields = [*earlier, last] if is_own_name else [last, *earlier]
        return next(filter(None, (self.named(_ENDING.sub("", one.lower())) for one in fields)), [])

    def _within(self, words: list[str]) -> list[Who]:
        counts = Counter(words)
        candidates = (who for word in counts for who in self._by_word.get(word, ()))
        return [who for who in candidates if self._words[who] <= counts]

    def _number(self, who: Who) -> list[str]:
        return fold(self._people[who].number).split()

    def _by_number(self, found: list[Who], words: list[str]) -> list[Who]:
        return [who for who in found if set() < set(self._number(who)) <= set(words)] or found


def _site_match(part: str) -> re.Match[str] | None:
    return next(filter(None, (site.fullmatch(part[:_LONGEST_PART]) for site in _SITES)), None)


def _run_together(name: str) -> set[str]:
    """From any word on, since a class list and a site may differ on where the surname goes."""
    words = fold(name).split()
    return {"".join(words[at:] + words[:at]) for at in range(len(words))}
