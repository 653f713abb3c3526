"""Reads `data/plans/ID.toml`, and fills its texts with what the engine and the maths work out."""

import re
from types import SimpleNamespace
from typing import Any, NamedTuple

from arnak_nb.engine.shipped import read_data
from arnak_nb.teaching.lesson_plans.solvers import SOLVERS
from arnak_nb.teaching.lesson_plans.starters import Starter, read_starter
from arnak_nb.text.catalogue import current_language

PLAN_IDS = ("game", "drawing", "paths", "experiments", "tournament")


class Step(NamedTuple):
    """`show` is what follows `arnak show`, and `command` what follows `arnak` in any other.

    `notebook` is a notebook's number, or 0.
    """

    minutes: int
    title: str
    text: str
    show: tuple[str, ...]
    notebook: int
    command: str


class Pair(NamedTuple):
    """A question and its answer, or a wrong answer and its remedy."""

    said: str
    reply: str


class Exercise(NamedTuple):
    """The figures are HTML: one for the worksheet, and one for the key."""

    text: str
    answer: str
    figure: str
    solved_figure: str
    lines: int


class Plan(NamedTuple):
    title: str
    file: str
    audience: str
    aims: str
    prerequisites: str
    prepare: str
    steps: list[Step]
    questions: list[Pair]
    slips: list[Pair]
    reminder: str
    exercises: list[Exercise]
    further: tuple[int, ...]
    homework: str
    starter: Starter | None


def solved_facts(id: str) -> dict[str, SimpleNamespace]:
    """The plan's `[fact.NAME]` tables, each worked out by the solver that it names."""
    facts = {}
    for name, given in read_data(f"plans/{id}")["fact"].items():
        solve = SOLVERS[given.pop("solver")]
        facts[name] = SimpleNamespace(**solve(**{key: _own(of) for key, of in given.items()}))
    return facts


def read_plan(id: str) -> Plan:
    """The plan in the language spoken. `{NAME.VALUE}` in a text stands for a fact's value."""
    data, facts = read_data(f"plans/{id}"), solved_facts(id)

    def words(table: dict[str, Any], *keys: str) -> list[str]:
        return [_typeset(_own(table[key]).format_map(facts)) for key in keys]

    def step(table: dict[str, Any]) -> Step:
        title, text = words(table, "title", "text")
        show, command = tuple(table.get("show", ())), table.get("command", "")
        return Step(table["minutes"], title, text, show, table.get("notebook", 0), command)

    def exercise(table: dict[str, Any]) -> Exercise:
        text, answer = words(table, "text", "answer")
        drawn = vars(facts[table["figure"]]) if "figure" in table else {}
        if "accept" in table:
            answer += f"\n{facts[table['accept']].accepted}"
        figures = drawn.get("figure", ""), drawn.get("solved_figure", "")
        return Exercise(text, answer, *figures, table.get("lines", 2))

    heads = ("title", "file", "audience", "aims", "prerequisites", "prepare", "reminder")
    return Plan(
        **dict(zip(heads, words(data, *heads), strict=True)),
        steps=list(map(step, data["step"])),
        questions=[Pair(*words(one, "ask", "answer")) for one in data["question"]],
        slips=[Pair(*words(one, "wrong", "remedy")) for one in data["slip"]],
        exercises=list(map(exercise, data["exercise"])),
        further=tuple(data["further"]),
        homework=data["homework"],
        starter=read_starter(id),
    )


def _typeset(text: str) -> str:
    """With true minus signs, and no line break inside a product or a quotient."""
    return re.sub(r" ([·/±]) ", "\u00a0\\1\u00a0", re.sub(r"(?<!\w)-(?=\d)", "−", text))


def _own(value: Any) -> Any:
    """Of a value that stands in each language, the one spoken."""
    return value[current_language()] if isinstance(value, dict) and "en" in value else value
