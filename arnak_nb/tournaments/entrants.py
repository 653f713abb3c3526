"""The bots that a user enters in a tournament, each under a label of its own."""

import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePath
from typing import NamedTuple

from arnak_nb.bots import NAMES, Bot
from arnak_nb.simulation.participants import BotOrName, read_participant, unused_label
from arnak_nb.storage.fields import LONGEST_NAME, Field
from arnak_nb.storage.files import FilePath, as_path
from arnak_nb.text.catalogue import error, say
from arnak_nb.text.quoting import printable
from arnak_nb.text.words import listed
from arnak_nb.tournaments.programs import Program
from arnak_nb.tournaments.submissions import Skipped, Submission, read_submissions

Bots = Sequence[BotOrName | FilePath] | Mapping[str, BotOrName | FilePath] | FilePath

MOST_BOTS = 200


class Entrant(NamedTuple):
    """`source` is as in a `Participant`, or a student's files."""

    label: str
    source: str | Bot | bytes | Program
    file: str = ""

    @property
    def is_shipped(self) -> bool:
        return isinstance(self.source, str | Bot)


class Entries(NamedTuple):
    """`notes` say what was assumed."""

    entrants: list[Entrant]
    skipped: list[Skipped]
    notes: list[str]


def read_entries(bots: object) -> Entries:
    entries, taken = Entries([], [], []), set[str]()
    for label, field in _listed(bots):
        if _is_path(field.value):
            found = _read_folder(field.value, label, entries)
        else:
            found = [Entrant(*read_participant(field, label))]
        for entrant in found:
            entries.entrants.append(entrant._replace(label=unused_label(entrant.label, taken)))
            taken.add(entries.entrants[-1].label)
        if len(taken) > MOST_BOTS:
            raise error("tournaments.too_many_bots", most=MOST_BOTS)
    return entries


def path_or_name(given: FilePath) -> FilePath:
    """A path, unless it is a shipped bot's name. An empty one is not taken for this folder."""
    return given if given in (*NAMES, "") else PurePath(given)


def _listed(bots: object) -> Iterator[tuple[str, Field]]:
    """Each thing that was entered, after the label that it was given, if it was given one."""
    if isinstance(bots, str | os.PathLike):
        yield "", Field(path_or_name(bots), "bots")
    elif isinstance(bots, Mapping):
        for key, given in bots.items():
            yield Field(str(key), "bots").text("?"), Field(given, f"bots[{key!r}]")
    elif isinstance(bots, list | tuple):
        for at, given in enumerate(bots):
            yield "", Field(given, f"bots[{at}]")
    else:
        raise Field(bots, "bots").fault("tournaments.not_bots")


def _is_path(given: object) -> bool:
    if not isinstance(given, str) or given in NAMES:
        return isinstance(given, os.PathLike)
    looks_like_one = given.lower().endswith((".py", ".zip")) or "/" in given or os.sep in given
    return looks_like_one or os.path.exists(given)  # noqa: PTH110 - Path raises on a long name


def _read_folder(path: object, label: str, entries: Entries) -> list[Entrant]:
    assert isinstance(path, str | os.PathLike)
    # The working folder, ".", has no name of its own.
    folder = as_path(os.getcwd() if PurePath(path) == PurePath() else path)  # noqa: PTH109
    submissions, skipped = read_submissions(folder)
    entries.skipped.extend(skipped)
    if label and len(submissions) == 1:
        return [Entrant(label, submissions[0].program, submissions[0].file)]
    for sender, count in Counter(one.sender for one in submissions).items():
        if count > 1:
            files = listed(one.file for one in submissions if one.sender == sender)
            entries.notes.append(say("tournaments.several", sender=sender, files=files))
    return [Entrant(_label(one, submissions, label), one.program, one.file) for one in submissions]


def _label(submission: Submission, all_sent: list[Submission], group: str) -> str:
    """The sender's name, and the file's if that tells their bots apart."""
    names = {one.program.main for one in all_sent if one.sender == submission.sender}
    label = submission.sender
    if len(names) > 1:
        label += f" ({PurePath(submission.program.main).stem})"
    label = f"{group}: {label}" if group else label
    return " ".join(printable(label).split())[:LONGEST_NAME] or "?"
