"""What one seat can know of a game. Widgets draw this, and never the game's own state."""

from dataclasses import dataclass, field

from arnak_nb.engine.imagining import imagined
from arnak_nb.engine.moves import Move
from arnak_nb.engine.state import State
from arnak_nb.game.game import Game, game_at, opening, played, state_of
from arnak_nb.game.records import Events


@dataclass(frozen=True, slots=True)
class SeatView:
    """Two games that differ only in what the seat can't know have equal views."""

    # `None` is an onlooker, who sees no hand.
    seat: int | None
    # The table, with every hidden pile dealt afresh: its sizes are true, and its order is not.
    state: State
    # A game at that state with no past, for whatever takes a game: figures, scores, refusals.
    game: Game = field(compare=False)
    # Empty unless the seat is to move.
    legal: list[Move]
    opening: Events
    # Who made each move, and what followed. The move itself could name a hidden card.
    log: list[tuple[int, Events]]
    # The moves of a save that doesn't replay, which have no events.
    earlier: list[str]


def seat_view(game: Game, seat: int | None = None) -> SeatView:
    state = imagined(state_of(game), seat, 0)
    seen, past, history = game_at(state), played(game), game.history
    return SeatView(
        seat,
        state,
        seen,
        seen.legal_moves() if seat == state.to_move else [],
        opening(game),
        [(one.seat, one.events) for one in past],
        [_in_public(move) for move in history[: len(history) - len(past)]],
    )


def view_of(state: State) -> SeatView:
    """A table that already holds no secret from its mover, to be looked at and not played on."""
    game = game_at(state.copy())
    return SeatView(state.to_move, state, game, [], opening(game), [], [])


def player_count(game: Game) -> int:
    """The seats that people or bots play, which the solo rival's is not."""
    return len(state_of(game).players)


def _in_public(move: Move) -> str:
    # What was chosen may be a card that its owner kept in hand.
    return "choose …" if move.action == "choose" else str(move)
