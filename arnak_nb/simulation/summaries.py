"""Means and win rates of a run's rows, by bot, seat, round or card bought."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from arnak_nb.engine.card_set import CardSet
from arnak_nb.engine.numbers import RIVAL_SEAT
from arnak_nb.engine.scoring import CATEGORIES
from arnak_nb.maths import intervals
from arnak_nb.maths.intervals import Estimate
from arnak_nb.simulation.matches import ROUND_COLUMNS
from arnak_nb.storage.fields import Field
from arnak_nb.text.words import name, player_name

if TYPE_CHECKING:
    import pandas as pd

GROUPINGS = ("bot", "seat", "round", "card")
HEADLINES = ("win_rate", "score", "margin")

# Each measure, and the column of which it is the mean.
_FINAL = {"win_rate": "won", "score": "total"} | {
    column: column for column in ("margin", "rank", *CATEGORIES)
}
_BY_ROUND = {column: column for column in ROUND_COLUMNS if column not in ("seat", "round")}


def read_measures(of: object, by: str, others: Sequence[str] = ()) -> list[str]:
    """The measures asked for. A measure also answers to the name of its column."""
    if of is None:
        return ["score"] if by == "round" else list(HEADLINES)
    measures = _BY_ROUND if by == "round" else _FINAL
    known = {word: word for word in (*measures, *others)}
    known |= {column: measure for measure, column in measures.items()}
    field = Field(of, "of")
    fields = field.entries() if isinstance(of, list | tuple) and of else [field]
    return list(dict.fromkeys(known[one.id(known)] for one in fields))


def by_bot(scores: "pd.DataFrame", labels: Sequence[str], of: Sequence[str]) -> "pd.DataFrame":
    return _in_order(_summary(scores, ["bot"], {one: _FINAL[one] for one in of}), labels)


def by_seat(scores: "pd.DataFrame", solo: bool, of: Sequence[str]) -> "pd.DataFrame":
    table = _summary(scores, ["seat"], {one: _FINAL[one] for one in of})
    names = [
        name("rival") if solo and seat == RIVAL_SEAT else player_name("", seat)
        for seat in table.index
    ]
    table.insert(0, "name", names)
    return table


def by_round(rounds: "pd.DataFrame", labels: Sequence[str], of: Sequence[str]) -> "pd.DataFrame":
    return _in_order(_summary(rounds, ["bot", "round"], {one: one for one in of}), labels)


def by_card(
    scores: "pd.DataFrame",
    moves: "pd.DataFrame",
    of: Sequence[str],
    content_of: Callable[[int], CardSet],
) -> "pd.DataFrame":
    """How the players fared who bought each card, the best first.

    `content_of` gives the cards of a game by its number, since a `start` function may vary them.
    """
    bought = moves.loc[moves["action"] == "buy", ["game", "seat", "target"]].drop_duplicates()
    buyers = bought.assign(card=bought["target"].astype(str)).merge(scores, on=["game", "seat"])
    table = _summary(buyers, ["card"], {one: _FINAL[one] for one in of})
    games = buyers.groupby("card")["game"].first()
    table.insert(0, "name", [name(card, content_of(games[card])) for card in table.index])
    return table.sort_values(of[0], ascending=of[0] == "rank", kind="stable")


def _summary(rows: "pd.DataFrame", keys: list[str], measures: dict[str, str]) -> "pd.DataFrame":
    import pandas as pd

    found: list[dict[str, Any]] = []
    for key, group in rows.groupby(keys):
        row = dict(zip(keys, key, strict=True)) | {"games": group["game"].nunique()}
        for measure, column in measures.items():
            sample = zip(group["seed"].tolist(), group[column].tolist(), strict=True)
            estimate = intervals.rate(sample) if column == "won" else intervals.mean(sample)
            if column == "won" and keys == ["bot"] and len(group) == len(rows):
                # A bot that has every seat gets an even share of the wins, whatever the luck.
                estimate = Estimate(*[estimate.mean] * 3)
            row |= estimate.columns(measure)
        found.append(row)
    return pd.DataFrame(found, columns=[*keys, "games", *columns_of(measures)]).set_index(keys)


def columns_of(measures: Sequence[str] | dict[str, str]) -> list[str]:
    return [column for measure in measures for column in Estimate(0, 0, 0).columns(measure)]


def _in_order(table: "pd.DataFrame", labels: Sequence[str]) -> "pd.DataFrame":
    """With the bots in the order in which they were entered."""
    places = [labels.index(label) for label in table.index.get_level_values("bot")]
    return table.iloc[sorted(range(len(table)), key=places.__getitem__)]
