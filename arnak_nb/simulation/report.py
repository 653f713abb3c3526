"""A run's summary as people read it, in a terminal and in a notebook."""

from collections.abc import Sequence
from html import escape
from typing import TYPE_CHECKING, NamedTuple

from arnak_nb.figures.estimates import estimate_text, measure_name
from arnak_nb.simulation.summaries import HEADLINES, columns_of
from arnak_nb.text.catalogue import say

if TYPE_CHECKING:
    import pandas as pd


class Report(NamedTuple):
    """`table` begins with its header."""

    title: str
    table: list[list[str]]
    notes: list[str]

    def text(self) -> str:
        widths = [max(map(len, column)) for column in zip(*self.table, strict=True)]
        lines = ["   ".join(map(str.ljust, row, widths)).rstrip() for row in self.table]
        return "\n".join([self.title, *lines, *self.notes])

    def html(self) -> str:
        rows = [_row(row, header=not at) for at, row in enumerate(self.table)]
        head, body = "".join(rows[:1]), "".join(rows[1:])
        table = f"<table><thead>{head}</thead><tbody>{body}</tbody></table>" if rows else ""
        notes = "".join(f"<p>{escape(note)}</p>" for note in self.notes)
        # These classes keep MathJax, of either version, from typesetting a label such as $x$.
        box = '<div class="tex2jax_ignore mathjax_ignore">'
        return f"{box}<p><b>{escape(self.title)}</b></p>{table}{notes}</div>"


def report(title: str, summary: "pd.DataFrame", names: Sequence[str], notes: list[str]) -> Report:
    if summary.empty:
        return Report(title, [], notes)
    table = [[say("experiments.bot"), *map(measure_name, HEADLINES)]]
    for label, (_, row) in zip(names, summary.iterrows(), strict=True):
        table.append([label, *(estimate_text(one, *row[columns_of([one])]) for one in HEADLINES)])
    return Report(title, table, [say("experiments.legend"), *notes])


def _row(cells: list[str], header: bool) -> str:
    label, *rest = map(escape, cells)
    if header:
        return "<tr>" + "".join(f'<th scope="col">{cell}</th>' for cell in (label, *rest)) + "</tr>"
    figures = "".join(f"<td>{cell}</td>" for cell in rest)
    return f'<tr><th scope="row">{label}</th>{figures}</tr>'
