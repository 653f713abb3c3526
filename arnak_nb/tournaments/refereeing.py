"""What runs in a referee's process, which holds the real game and runs no code of a user's."""

import gc
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import cache
from typing import NamedTuple

from arnak_nb.bots import bot
from arnak_nb.engine.errors import ArnakError
from arnak_nb.engine.luck import derived_seed
from arnak_nb.engine.moves import Move
from arnak_nb.game.game import Game, game_at, state_of
from arnak_nb.simulation.participants import Decide, Participant
from arnak_nb.storage.fields import LONGEST_NAME
from arnak_nb.text.catalogue import say, speaking
from arnak_nb.text.quoting import quoted
from arnak_nb.tournaments.bot_process import BotProcess
from arnak_nb.tournaments.entrants import Entrant
from arnak_nb.tournaments.faults import Fault, Forfeited
from arnak_nb.tournaments.programs import Program
from arnak_nb.tournaments.schedule import Pairing


class Outcome(NamedTuple):
    """How a game went. After a `fault`, the scores are those at that moment."""

    pairing: Pairing
    moves: tuple[Move, ...]
    round: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    fault: Fault | None = None

    def won(self, seat: int) -> float:
        """This seat's share of the win."""
        return (seat in self.winners) / len(self.winners)

    @property
    def winner(self) -> str:
        """The winner's label, or none if the win is shared."""
        return "" if self.winners[1:] else self.pairing.labels[self.winners[0]]

    @property
    def loser(self) -> int:
        """The seat that lost, if the win is not shared."""
        return 1 - self.winners[0]

    def replay(self, moves: int | None = None) -> Game:
        """The game after so many moves, or all. The bots were never told the names in it."""
        names = [label[:LONGEST_NAME] for label in self.pairing.labels]
        return game_at(state_of(Game(names, seed=self.pairing.seed)), self.moves[:moves])


class Loading(NamedTuple):
    """How a first try at loading a bot went."""

    seconds: float
    fault: Fault | None


def try_loading(entrant: Entrant, seconds: float, language: str) -> Iterator[Loading]:
    with speaking(language), closing(_Seats([entrant], seconds)) as seats:
        seats.start_processes()
        began, fault = time.monotonic(), None
        try:
            seats.seated(entrant.label, 0, 0)
        except Forfeited as forfeit:
            fault = forfeit.fault
        yield Loading(time.monotonic() - began, fault)


def play_series(
    entrants: Sequence[Entrant], pairings: Sequence[Pairing], seconds: float, language: str
) -> Iterator[Outcome]:
    with speaking(language), closing(_Seats(entrants, seconds)) as seats:
        for pairing in pairings:
            # Before the deal, of which a forked process would otherwise hold a copy.
            seats.start_processes()
            yield _play(pairing, seats)


class _Seats:
    """The bots of a series. A user's gets a process, and a new one after each fault."""

    def __init__(self, entrants: Sequence[Entrant], seconds: float) -> None:
        self._sources = {entrant.label: entrant.source for entrant in entrants}
        self._seconds = seconds
        self._processes: dict[str, BotProcess] = {}

    def start_processes(self) -> None:
        for label, source in self._sources.items():
            if isinstance(source, bytes | Program) and label not in self._processes:
                _warm_up()
                self._processes[label] = BotProcess(source, self._seconds)

    def seated(self, label: str, seat: int, seed: int) -> Decide:
        """The bot for one game. Its luck goes with the seat, so paired games share it."""
        source = self._sources[label]
        if not isinstance(source, bytes | Program):
            return Participant(label, source).seated(seat, seed)
        self._processes[label].begin_game(seat, derived_seed(seed, f"bot {seat}"))
        return self._processes[label]

    def end_process(self, label: str) -> None:
        self._processes.pop(label).close()

    def close(self) -> None:
        for label in list(self._processes):
            self.end_process(label)


@cache
def _warm_up() -> None:
    """Fills the tables that the package builds on first use, which every fork would build anew."""
    game, greedy = Game(seed=0), bot("greedy")
    while not game.over:
        game.play(greedy(game))
    # A collection would touch, and so copy, all the memory that forks share.
    gc.freeze()


def _play(pairing: Pairing, seats: _Seats) -> Outcome:
    game, bots, fault = Game(seed=pairing.seed), [], None
    try:
        for seat, label in enumerate(pairing.labels):
            bots.append(seats.seated(label, seat, pairing.seed))
        while not game.over:
            seat = game.to_move
            _move(game, bots[seat])
        winners = tuple(game.winners())
    except Forfeited as forfeit:
        fault, winners = forfeit.fault, (1 - seat,)
        seats.end_process(pairing.labels[seat])
    scores = tuple(score.total for score in game.scores())
    return Outcome(pairing, game.history, game.round, scores, winners, fault)


def _move(game: Game, decide: Decide) -> None:
    move = decide(game)
    try:
        game.play(move)
    except ArnakError as refusal:
        assert isinstance(decide, BotProcess)
        text = say("tournaments.illegal", move=quoted(str(move)), reason=refusal)
        raise Forfeited(Fault("illegal", text, decide.line())) from None
