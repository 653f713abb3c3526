"""The bots that a user enters in an experiment, in a form that any process can seat."""

from collections.abc import Callable, Collection, Mapping
from itertools import count
from typing import NamedTuple

from arnak_nb.bots import NAMES, Bot, bot
from arnak_nb.engine.luck import derived_seed
from arnak_nb.engine.moves import Move
from arnak_nb.engine.numbers import MOST_PLAYERS
from arnak_nb.game.game import Game
from arnak_nb.simulation.pickling import pickled, unpickled
from arnak_nb.storage.fields import Field

Decide = Callable[[Game], Move | str]
BotOrName = Decide | str

RIVAL = "rival"


class Participant(NamedTuple):
    """A labelled bot: the name of a shipped one, a shipped one itself, or a user's, pickled."""

    label: str
    source: str | Bot | bytes

    def seated(self, seat: int, seed: int) -> Decide:
        """The bot for one game. Its luck goes with the seat, so paired games share it."""
        seed = derived_seed(seed, f"bot {seat}")
        if isinstance(self.source, str):
            return bot(self.source, seed)
        if not isinstance(self.source, bytes):
            return self.source
        decide, deals = unpickled(self.source), count(seed)
        return lambda game: decide(game.imagine(seat, next(deals)))


def read_participant(field: Field, label: str = "") -> Participant:
    given = field.value
    if isinstance(given, str):
        name = field.id(NAMES)
        return Participant(label or name, name)
    if isinstance(given, Bot):
        return Participant(
            label or (given.name if given == bot(given.name) else repr(given)), given
        )
    if not callable(given) or given is bot or isinstance(given, type):
        raise field.fault("experiments.not_a_bot", names=", ".join(NAMES))
    return Participant(label or _name_of(given), pickled(field))


def read_line_up(bots: object) -> tuple[Participant, ...]:
    """A participant for each seat. A bot that a list names twice is the same one in two seats."""
    if not isinstance(bots, Mapping | list | tuple) or not 0 < len(bots) <= MOST_PLAYERS:
        raise Field(bots, "bots").fault("experiments.not_a_line_up", most=MOST_PLAYERS)
    taken = {RIVAL} if len(bots) == 1 else set()
    entered: dict[object, Participant] = {}
    line_up = []
    for key, given in bots.items() if isinstance(bots, Mapping) else enumerate(bots):
        label = Field(str(key), "bots").text("?") if isinstance(bots, Mapping) else ""
        participant = read_participant(Field(given, f"bots[{key!r}]"), label)
        identity = (
            (key,)
            if label
            else id(given)
            if isinstance(participant.source, bytes)
            else participant.source
        )
        if identity not in entered:
            entered[identity] = participant._replace(label=unused_label(participant.label, taken))
            taken.add(entered[identity].label)
        line_up.append(entered[identity])
    return tuple(line_up)


def _name_of(function: object) -> str:
    function = getattr(function, "func", function)
    name = str(getattr(function, "__name__", type(function).__name__))
    return "bot" if name == "<lambda>" else name


def unused_label(label: str, taken: Collection[str]) -> str:
    numbered = (f"{label} {number}" for number in count(2))
    return next(other for other in numbered if other not in taken) if label in taken else label
