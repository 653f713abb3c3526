"""Which move is better here? Each is played out on the same imagined deals."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from arnak_nb.engine.moves import Move
from arnak_nb.game import verdicts
from arnak_nb.game.game import Game, state_of
from arnak_nb.game.saves import read_seed
from arnak_nb.maths import intervals
from arnak_nb.simulation.dispatch import read_games
from arnak_nb.simulation.participants import BotOrName, read_participant
from arnak_nb.simulation.plans import without_past
from arnak_nb.simulation.trials import play_trials
from arnak_nb.storage.fields import Field
from arnak_nb.text.catalogue import error
from arnak_nb.text.moves import move_text

if TYPE_CHECKING:
    import pandas as pd


def compare(
    game: Game,
    moves: Iterable[Move | str] | None = None,
    games: int = 200,
    bot: BotOrName = "greedy",
    seed: int = 0,
    *,
    jobs: int = 1,
) -> "pd.DataFrame":
    """Play each of `moves` (by default, every legal one) out `games` times, `bot` in every seat.

    All moves meet the same deals, imagined from what the player to move knows. The table has a
    row for each move, the best mean margin first: that player's `score`, `margin` and
    `win_rate`, each with the `_low` and `_high` ends of its 95% interval. `gap` is the margin
    less the first row's, deal by deal: where its interval holds 0, the games can't tell the two
    moves apart.
    """
    import pandas as pd

    from arnak_nb.text.frames import verbatim

    if not isinstance(game, Game):
        raise Field(game, "game").fault("experiments.not_a_game")
    if game.over:
        raise error("experiments.nothing_to_compare")
    options, seat, table = _options(game, moves), game.to_move, without_past(game)
    seating = (read_participant(Field(bot, "bot")),) * len(state_of(game).players)
    openings = [partial(_imagined_after, table, move) for move in options]
    deals = play_trials(openings, seating, read_games(games), read_seed(Field(seed, "seed")), jobs)
    deals = [deal for deal in deals if len(deal) == len(options)]

    margins = [sum(deal[at].margin(seat) for deal in deals) for at in range(len(options))]
    ranked = sorted(range(len(options)), key=lambda at: -margins[at])
    rows = []
    for at in ranked:
        own, best = [deal[at] for deal in deals], [deal[ranked[0]] for deal in deals]
        gaps = (one.margin(seat) - other.margin(seat) for one, other in zip(own, best, strict=True))
        rows.append(
            {"move": str(options[at]), "name": move_text(state_of(game), options[at])}
            | {"games": len(deals)}
            | intervals.mean(enumerate(one.totals()[seat] for one in own)).columns("score")
            | intervals.mean(enumerate(one.margin(seat) for one in own)).columns("margin")
            | intervals.rate(enumerate(one.won(seat) for one in own)).columns("win_rate")
            | intervals.mean(enumerate(gaps)).columns("gap")
        )
    return verbatim(pd.DataFrame(rows).set_index("move"), (row["name"] for row in rows))


def _options(game: Game, moves: object) -> list[Move]:
    if moves is None:
        return game.legal_moves()
    listed = [moves] if isinstance(moves, Move | str) else moves
    given = list(listed) if isinstance(listed, Iterable) else []
    if not given:
        raise Field(moves, "moves").fault("experiments.not_moves")
    return list(dict.fromkeys(verdicts.move_meant(move, state_of(game)) for move in given))


def _imagined_after(game: Game, move: Move, seed: int) -> Game:
    return game.imagine(game.to_move, seed).after(move)
