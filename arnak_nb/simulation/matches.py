"""One game of an experiment: what a worker is given, and what it hands back."""

import pickle
import traceback
import zlib
from array import array
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from arnak_nb.engine import scoring
from arnak_nb.engine.luck import derived_seed
from arnak_nb.engine.moves import Move
from arnak_nb.engine.state import State
from arnak_nb.game.game import Game, state_of
from arnak_nb.simulation.child_process import call_in_child
from arnak_nb.simulation.participants import Decide, Participant
from arnak_nb.simulation.seeding import can_seed, seeded
from arnak_nb.text.catalogue import error, speaking
from arnak_nb.text.quoting import quoted

# From a seed to the game that is to be played on, or `None` if this seed offers none.
Opening = Callable[[int], Game | None]

SCORE_COLUMNS = ("rank", *scoring.CATEGORIES, "total")
ROUND_COLUMNS = (
    "seat", "round", "coins", "compasses", "tablets", "arrowheads", "jewels",
    "glass_row", "notebook_row", "assistants", "idols", "guardians", "deck_size", "score",
)  # fmt: skip

# A spreadsheet shows up to eleven digits in full.
_SEEDS = 10**11
_LONGEST_ERROR = 500
_PACKAGE = str(Path(__file__).parents[1])


class Match(NamedTuple):
    """A game to be played. It depends on nothing else, so any process gives the same record."""

    number: int
    seed: int
    seating: tuple[Participant, ...]
    opening: Opening
    keeps_moves: bool = False
    has_own_start: bool = False

    @property
    def runs_own_code(self) -> bool:
        """Whether a user's function takes part, which may draw from the shared generators."""
        return self.has_own_start or any(isinstance(one.source, bytes) for one in self.seating)


class Fault(NamedTuple):
    """Why a game broke off. With no `seat`, it could not begin."""

    seat: int | None
    round: int | None
    error: str
    location: str


class Record(NamedTuple):
    """How a game went, packed small, since a run holds thousands."""

    number: int
    seed: int
    # Seat after seat, the `SCORE_COLUMNS`; empty unless the game was finished.
    scores: Sequence[int] = ()
    # Round after round and seat after seat, the `ROUND_COLUMNS`.
    rounds: Sequence[int] = ()
    moves: tuple[Move, ...] = ()
    # For each move, its round and its seat.
    turns: bytes = b""
    start: bytes = b""
    fault: Fault | None = None

    def totals(self) -> Sequence[int]:
        return self.scores[len(SCORE_COLUMNS) - 1 :: len(SCORE_COLUMNS)]

    def margin(self, seat: int) -> int:
        """This seat's points less those of the best other seat."""
        others = list(self.totals())
        return others.pop(seat) - max(others)

    def won(self, seat: int) -> float:
        """This seat's share of the win."""
        ranks = self.scores[:: len(SCORE_COLUMNS)]
        return (ranks[seat] == 1) / ranks.count(1)


def deal_seed(seed: int, deal: int) -> int:
    """The first deal has the run's own seed, so a run on any game's seed begins with that game."""
    return derived_seed(seed, f"deal {deal}") % _SEEDS if deal else seed


def kept_start(record: Record) -> Game:
    game: Game = pickle.loads(zlib.decompress(record.start))
    return game


def play(match: Match, language: str) -> Record:
    """Play the game. A fault is handed back as a value: raised, it would end the whole run."""
    if match.runs_own_code and not can_seed():
        return call_in_child(partial(play, match, language))
    with speaking(language), seeded(match.seed):
        try:
            game = match.opening(match.seed)
        except (Exception, SystemExit) as fault:
            return Record(match.number, match.seed, fault=_fault(fault, None))
        return _played_out(match, game) if game else Record(match.number, match.seed)


def seated(seating: Sequence[Participant], seed: int) -> list[Decide]:
    return [participant.seated(seat, seed) for seat, participant in enumerate(seating)]


def move_on(game: Game, bots: Sequence[Decide]) -> None:
    """Let the bot that must decide make its move."""
    move = bots[game.to_move](game)
    if not isinstance(move, Move | str):
        raise error("experiments.not_a_move", value=quoted(move))
    game.play(move)


def _played_out(match: Match, game: Game) -> Record:
    # A user's function may not give the same game when it is asked again for a replay.
    start = zlib.compress(pickle.dumps(game)) if match.has_own_start else b""
    before, turns, rounds = len(game.history), bytearray(), array("i")
    scores, fault = array("i"), None
    try:
        bots = seated(match.seating, match.seed)
        while not game.over:
            round, seat = game.round, game.to_move
            move_on(game, bots)
            turns += bytes((round, seat))
            if match.keeps_moves and (game.round != round or game.over):
                rounds.extend(_standing_after(round, state_of(game)))
        scores.extend(_scores(state_of(game)))
    except (Exception, SystemExit) as caught:
        fault = _fault(caught, game)
    if not match.keeps_moves:
        return Record(match.number, match.seed, scores, fault=fault)
    moves = game.history[before:]
    return Record(match.number, match.seed, scores, rounds, moves, bytes(turns), start, fault)


def _standing_after(round: int, state: State) -> Iterator[int]:
    spaces = state.board.spaces
    for seat, player in enumerate(state.players):
        yield from (seat, round, player.coins, player.compasses, player.tablets)
        yield from (player.arrowheads, player.jewels)
        yield from (spaces[player.glass].row, spaces[player.notebook].row, len(player.assistants))
        yield from (player.idols + player.slotted, len(player.guardians), len(player.cards()))
        yield scoring.player_score(state.board, state.content, player).total


def _scores(state: State) -> Iterator[int]:
    standings = scoring.standings(state)
    for score, standing in zip(scoring.scores(state), standings, strict=True):
        yield 1 + sum(other > standing for other in standings)
        yield from (getattr(score, column) for column in SCORE_COLUMNS[1:])


def error_text(caught: BaseException) -> str:
    """The last lines of its traceback, cut to a length that a table can hold."""
    text = "".join(traceback.format_exception_only(caught)).strip()
    return text.removeprefix(f"{type(caught).__module__}.")[:_LONGEST_ERROR]


def _fault(caught: BaseException, game: Game | None) -> Fault:
    text = error_text(caught)
    frames = traceback.extract_tb(caught.__traceback__)
    # The first frame outside this package is the user's function; the last in its file is at fault.
    foreign = [frame for frame in frames if not frame.filename.startswith(_PACKAGE)]
    own = [frame for frame in foreign if frame.filename == foreign[0].filename]
    location = f"{own[-1].name}:{own[-1].lineno}" if own else ""
    return (
        Fault(game.to_move, game.round, text, location)
        if game
        else Fault(None, None, text, location)
    )
