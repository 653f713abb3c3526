"""A tournament's results as people read them, in a terminal, a notebook or a web page."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from arnak_nb.art.markup import joined, style, tag
from arnak_nb.figures.ratings import rating_text
from arnak_nb.text.catalogue import current_language, say
from arnak_nb.text.passages import page_html
from arnak_nb.text.quoting import printable
from arnak_nb.text.words import number
from arnak_nb.tournaments.entrants import Entries
from arnak_nb.tournaments.refereeing import Outcome
from arnak_nb.tournaments.schedule import Schedule
from arnak_nb.tournaments.standings import Standings
from arnak_nb.tournaments.submissions import Skipped

_MOST_FAULTS = 3  # of one bot
_MOST_OTHER_FILES = 10
CSS = """
.ak-tournament .scrolls { max-width: 100%; margin-bottom: 0.6em; overflow-x: auto; }
.ak-tournament table { margin: 0.4em 0; table-layout: auto; border-collapse: collapse; }
.ak-tournament table :is(td, th) { padding: 0.15em 0.5em; text-align: right; white-space: nowrap; }
.ak-tournament table tr > :first-child { text-align: left; white-space: normal; }
.ak-tournament .crossed table :is(td, thead th) { padding-inline: 0.1em; text-align: center; }
.ak-tournament table tbody th { min-width: 8.5em; }
.ak-tournament .crossed td { min-width: 1.6em; border: 1px solid #8a8a8a40; }
.ak-tournament .ahead { background: #2f9e5b50; font-weight: 700; }
.ak-tournament li { margin-bottom: 0.4em; white-space: pre-line; overflow-wrap: anywhere; }
.ak-tournament li code { display: block; width: fit-content; white-space: pre-wrap; }
"""

Table = list[list[str]]


class Item(NamedTuple):
    """One thing that went wrong, and the line of code that it is about."""

    text: str
    code: str = ""

    def lines(self) -> list[str]:
        return ["  " + self.text.replace("\n", "\n  "), *[f"      {self.code}"] * bool(self.code)]

    def html(self) -> Markup:
        code = tag("code", printable(self.code)) if self.code else ""
        return tag("li", [printable(self.text), code])


class Report(NamedTuple):
    schedule: Schedule
    standings: Standings
    outcomes: Sequence[Outcome]
    entries: Entries

    def title(self) -> str:
        counts = {"bots": len(self.schedule.labels), "games": number(len(self.outcomes))}
        if len(self.outcomes) < self.schedule.count:
            planned = number(self.schedule.count)
            return say("tournaments.stopped", planned=planned, seed=self.schedule.seed, **counts)
        return say("tournaments.title", count=len(self.outcomes), seed=self.schedule.seed, **counts)

    def text(self) -> str:
        lines = [self.title(), *_aligned(self._ratings(), "   "), say("tournaments.legend")]
        lines += ["", say("tournaments.head_to_head"), *_aligned(self._head_to_head(), " ")]
        for heading, items in self._problems().items():
            lines += ["", heading, *(line for item in items for line in item.lines())]
        return printable("\n".join([*lines, "", *self._notes()]).rstrip())

    def html(self) -> str:
        body = tag("div", [tag("p", tag("b", self.title())), self.body()], "ak-tournament")
        return page_html(style(CSS) + body, current_language())

    def body(self) -> Markup:
        parts = [table_html(self._ratings()), tag("p", say("tournaments.legend"))]
        parts += [_heading(say("tournaments.head_to_head")), self._head_to_head_html()]
        for heading, items in self._problems().items():
            parts += [_heading(heading), tag("ul", [item.html() for item in items])]
        return joined([*parts, *(tag("p", printable(note)) for note in self._notes())])

    def warnings(self) -> list[str]:
        """For one who asks only for the ratings, and would not see what is missing from them."""
        counts = {
            "faults": sum(row.faults for row in self.standings.rows),
            "skipped": sum(bool(one.bot) for one in self.entries.skipped),
        }
        return [say(f"tournaments.warn.{key}", count=n) for key, n in counts.items() if n]

    def _ratings(self) -> Table:
        columns = ("bot", "rating", "wins", "games", "faults")
        return [
            [say(f"tournaments.column.{column}") for column in columns],
            *(
                [f"{place}. {label}", rating_text(*rating), *map(_count, (wins, games, faults))]
                for place, label, rating, games, wins, faults in self.standings.rows
            ),
        ]

    def _head_to_head(self) -> Table:
        """The columns are the rows again, by number."""
        labels, wins = [row.label for row in self.standings.rows], self.standings.wins
        table = [["", *(str(at + 1) for at in range(len(labels)))]]
        for at, one in enumerate(labels):
            cells = (_count(wins[one, other]) if (one, other) in wins else "·" for other in labels)
            table.append([f"{at + 1}. {one}", *cells])
        return table

    def _head_to_head_html(self) -> Markup:
        labels, wins = [row.label for row in self.standings.rows], self.standings.wins
        header, *rows = self._head_to_head()
        for one, row in zip(labels, rows, strict=True):
            for at, other in enumerate(labels, start=1):
                is_ahead = wins.get((one, other), 0) > wins.get((other, one), 0)
                row[at] = tag("td", row[at], "ahead" * is_ahead, title=other)
        return table_html([header, *rows], "crossed")

    def _problems(self) -> dict[str, list[Item]]:
        found = {"faults": list(self._faults()), "skipped": _skipped(self.entries.skipped)}
        return {say(f"tournaments.{key}"): items for key, items in found.items() if items}

    def _faults(self) -> Iterator[Item]:
        """A bot's faults of one kind at one line are told once, with their first game."""
        by_bot: dict[str, dict[object, list[Outcome]]] = defaultdict(lambda: defaultdict(list))
        for outcome in self.outcomes:
            if fault := outcome.fault:
                label = outcome.pairing.labels[outcome.loser]
                by_bot[label][fault.kind, fault.line].append(outcome)
        for label, by_line in sorted(by_bot.items()):
            groups = sorted(by_line.values(), key=len, reverse=True)
            yield from (_fault(label, group[0], len(group)) for group in groups[:_MOST_FAULTS])
            if more := sum(map(len, groups[_MOST_FAULTS:])):
                yield Item(say("tournaments.more_faults", bot=label, more=number(more)))

    def _notes(self) -> list[str]:
        is_clean = self.outcomes and not any(self.warnings())
        return [*self.entries.notes, *([say("tournaments.no_faults")] if is_clean else [])]


def skipped_lines(skipped: Sequence[Skipped]) -> list[str]:
    return [printable(line) for item in _skipped(skipped) for line in item.lines()]


def table_html(table: Table, css: str = "") -> Markup:
    """Its first row and its first column are headings. A cell that is HTML is kept as it is."""
    header, *rows = table
    lines = []
    for first, *rest in rows:
        cells = (cell if isinstance(cell, Markup) else tag("td", cell) for cell in rest)
        lines.append(tag("tr", [tag("th", first, scope="row"), *cells]))
    top = tag("thead", tag("tr", [tag("th", cell, scope="col") for cell in header]))
    return tag("div", tag("table", [top, tag("tbody", lines)]), f"scrolls {css}", tabindex=0)


def _fault(label: str, first: Outcome, count: int) -> Item:
    assert first.fault
    _, error, (location, code) = first.fault
    position = {"game": first.pairing.number, "round": first.round, "step": len(first.moves)}
    text = say("tournaments.fault", count=count, bot=label, games=number(count), **position)
    return Item(f"{text}\n{_at(location, error)}", code)


def _skipped(skipped: Sequence[Skipped]) -> list[Item]:
    """Every bot that can't play, and the first of the other files."""
    others = [one for one in skipped if not one.bot]
    items = []
    for one in [*(one for one in skipped if one.bot), *others[:_MOST_OTHER_FILES]]:
        name, text = one.file or one.bot, _at(one.location, one.error)
        items.append(Item(text if text.startswith(name) else f"{name}: {text}", one.code))
    if more := len(others[_MOST_OTHER_FILES:]):
        items.append(Item(say("tournaments.more_files", more=number(more))))
    return items


def _at(location: str, error: str) -> str:
    name, _, line = location.rpartition(":")
    return say("tournaments.at_line", name=name, line=line, error=error) if location else error


def _heading(text: str) -> Markup:
    return tag("p", tag("b", text))


def _count(value: float) -> str:
    return number(value, 1 if value % 1 else 0)


def _aligned(table: Table, gap: str) -> list[str]:
    first, *others = (max(map(len, column)) for column in zip(*table, strict=True))
    widths = [max(width, 2) for width in others]
    return [gap.join([row[0].ljust(first), *map(str.rjust, row[1:], widths)]) for row in table]
