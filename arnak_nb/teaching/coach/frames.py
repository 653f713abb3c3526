"""The coach's hints and reviews as DataFrames."""

from typing import TYPE_CHECKING, Any

from arnak_nb.game.game import Game
from arnak_nb.storage.fields import Field
from arnak_nb.teaching.coach.advice import COUNT, Hint, hints
from arnak_nb.teaching.coach.hindsight import Review
from arnak_nb.text.catalogue import error

if TYPE_CHECKING:
    import pandas as pd

MOST_HINTS = 20
_OF_REVIEW = (
    *("step", "round", "seat", "move", "name", "cost", "cost_low", "cost_high", "slip", "listed"),
    *("better", "reason", "line", "lesson"),
)


def hint(game: Game, count: int = COUNT) -> "pd.DataFrame":
    """The coach's best moves for the player to move, best first, from what that player knows.

    `gain` is the lead in points over the best other move, and `close` says that its interval holds
    0. `line` lists the moves that the coach has in mind, up to the first that turns something up.
    """
    if not isinstance(game, Game):
        raise Field(game).fault("coach.hint.not_a_game")
    if game.over:
        raise error("coach.hint.game_over")
    rows = [
        {"move": str(one.move), "name": one.text, "expected": one.expected}
        | one.gain.columns("gain")
        | {"close": one.is_close, **_explanation(one)}
        for one in hints(game, Field(count, "count").whole(None, 1, MOST_HINTS))
    ]
    return _frame(rows, list(rows[0]))


def review_frame(review: Review) -> "pd.DataFrame":
    before = len(review.game.history) - review.moments[-1].moves
    rows = [
        {"step": before + one.moves, "round": one.round, "seat": one.seat}
        | {"move": str(one.move), "name": one.text, **one.cost.columns("cost")}
        | {"slip": one.is_slip, "listed": one in review.slips, "lesson": one.lesson}
        | {"better": str(one.better.move) if one.better else "", **_explanation(one.better)}
        for one in review.judged
    ]
    return _frame(rows, list(_OF_REVIEW))


def _explanation(hint: Hint | None) -> dict[str, Any]:
    if hint is None:
        return {"reason": "", "line": []}
    reason = f"{hint.reason} {hint.contrast}".strip()
    return {"reason": reason, "line": [str(step.move) for step in hint.line]}


def _frame(rows: list[dict[str, Any]], columns: list[str]) -> "pd.DataFrame":
    import pandas as pd

    from arnak_nb.text.frames import verbatim

    texts = (row[column] for row in rows for column in ("name", "reason"))
    return verbatim(pd.DataFrame(rows, columns=columns), texts)
