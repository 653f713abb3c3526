"""What came of a tournament: its ratings, its tables and its games."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from arnak_nb.figures.base import figure
from arnak_nb.game.game import Game
from arnak_nb.storage.fields import Field
from arnak_nb.storage.files import FilePath
from arnak_nb.storage.spreadsheets import write_table
from arnak_nb.text.catalogue import error
from arnak_nb.tournaments.entrants import Entries
from arnak_nb.tournaments.refereeing import Outcome
from arnak_nb.tournaments.report import Report
from arnak_nb.tournaments.report_folder import write_report
from arnak_nb.tournaments.schedule import Schedule
from arnak_nb.tournaments.standings import Standings

if TYPE_CHECKING:
    import pandas as pd
    from plotly.graph_objects import Figure

_RATINGS = ("bot", "rating", "rating_low", "rating_high", "games", "wins", "faults", "file")
_GAMES = ("game", "seed", "first", "second", "first_score", "second_score", "winner", "fault")
_FAULTS = ("game", "seed", "seat", "bot", "round", "step", "kind", "error", "location")


class Tournament:
    """The games of one call of `tournament`."""

    def __init__(self, entries: Entries, schedule: Schedule, outcomes: Iterable[Outcome]) -> None:
        self._entries, self._schedule = entries, schedule
        self._outcomes = {one.pairing.number: one for one in sorted(outcomes)}
        self._standings = Standings(schedule.labels, self._outcomes.values())

    def ratings(self) -> "pd.DataFrame":
        """A row for each bot, the best first. `_low` and `_high` end the 95% interval."""
        files = {entrant.label: entrant.file for entrant in self._entries.entrants}
        rows = [
            (one.label, *one.rating, one.games, one.wins, one.faults, files[one.label])
            for one in self._standings.rows
        ]
        return self._frame(rows, _RATINGS).set_index("bot")

    def head_to_head(self) -> "pd.DataFrame":
        """How many games the row's bot won against the column's. A shared win is split."""
        labels = [one.label for one in self._standings.rows]
        rows = [[self._standings.wins.get((one, other)) for other in labels] for one in labels]
        table = self._frame(rows, labels).astype(float).set_axis(labels)
        return table.rename_axis(index="bot", columns="opponent")

    @cached_property
    def games(self) -> "pd.DataFrame":
        """A row for each game. `winner` is empty if the win is shared."""
        rows = []
        for outcome in self._outcomes.values():
            number, seed, labels = outcome.pairing
            kind = outcome.fault.kind if outcome.fault else ""
            rows.append((number, seed, *labels, *outcome.scores, outcome.winner, kind))
        return self._frame(rows, _GAMES)

    @cached_property
    def faults(self) -> "pd.DataFrame":
        """A row for each game that a bot lost by a fault, with its line and its position."""
        rows = []
        for outcome in self._outcomes.values():
            if outcome.fault:
                (number, seed, labels), (kind, text, line) = outcome.pairing, outcome.fault
                position = (outcome.loser, labels[outcome.loser], outcome.round, len(outcome.moves))
                rows.append((number, seed, *position, kind, text, line.location))
        return self._frame(rows, _FAULTS)

    @cached_property
    def skipped(self) -> "pd.DataFrame":
        """A row for each file that took no part, with the reason."""
        rows = [(one.file, one.bot, one.error, one.location) for one in self._entries.skipped]
        return self._frame(rows, ("file", "bot", "error", "location"))

    @property
    def interrupted(self) -> bool:
        """Whether the tournament stopped before all its games were played."""
        return len(self._outcomes) < self._schedule.count

    def game(self, n: int, step: int | None = None) -> Game:
        """Game `n`, replayed to its end, to its fault, or to just before the move at `step`."""
        n = Field(n, "n").whole(None, most=self._schedule.count - 1)
        if n not in self._outcomes:
            raise error("tournaments.not_played", number=n)
        moves = len(self._outcomes[n].moves)
        return self._outcomes[n].replay(Field(step, "step").whole(moves, most=moves))

    def plot(self, *, theme: str = "light") -> "Figure":
        """The ratings with their intervals, in type that can be read on a projector."""
        return figure(self._standings.chart(), theme)

    def save(self, path: FilePath) -> None:
        """Write the ratings to a new `.csv` or `.xlsx` file, in which labels stay text."""
        write_table(path, _RATINGS, self.ratings().itertuples())

    def save_report(self, folder: FilePath) -> Path:
        """Write a web page of the results, and a save of each game, to a new folder.

        Returns the path of the page.
        """
        return write_report(folder, self._report())

    def __repr__(self) -> str:
        return self._report().text()

    def _repr_html_(self) -> str:
        return self._report().html()

    def _report(self) -> Report:
        outcomes = list(self._outcomes.values())
        return Report(self._schedule, self._standings, outcomes, self._entries)

    def _frame(self, rows: Sequence[Sequence[object]], columns: Sequence[str]) -> "pd.DataFrame":
        import pandas as pd

        from arnak_nb.text.frames import verbatim

        texts = {cell for row in (columns, *rows) for cell in row if isinstance(cell, str)}
        return verbatim(pd.DataFrame(rows, columns=list(columns)), texts)
