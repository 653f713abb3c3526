"""What users type is kept in every release, so `surface.txt` lists it and nothing may drift.

After adding to it on purpose, store the listing again with `python -m tests.test_surface`.
"""

import argparse
import inspect
import re
import subprocess
import sys
import textwrap
from operator import attrgetter
from pathlib import Path
from pkgutil import iter_modules

import pytest
from ipywidgets import Widget

import arnak_nb as ak
from arnak_nb import cli
from arnak_nb.bots import move_kinds, roster, weights
from arnak_nb.engine import components
from arnak_nb.engine.boards import BOARDS
from arnak_nb.engine.card_set import SHIPPED
from arnak_nb.environment.aec import Environment
from arnak_nb.game.records import PlayerView
from arnak_nb.maths.forecasting import Forecast
from arnak_nb.simulation import recorded
from arnak_nb.simulation.summaries import GROUPINGS
from arnak_nb.teaching.coach import reviewed
from arnak_nb.teaching.coach.frames import review_frame
from arnak_nb.teaching.demos.draws import PRESETS
from arnak_nb.teaching.exercise_bank import EXERCISES
from arnak_nb.teaching.homework.topics import TOPICS
from arnak_nb.teaching.lesson_plans import LessonPlan
from arnak_nb.teaching.lesson_plans.plans import PLAN_IDS
from arnak_nb.teaching.lessons.library import lesson_named, puzzle_ids, puzzle_named, shipped_ids
from arnak_nb.text.course import SHORT_PATH
from arnak_nb.text.rulebook import RULE_IDS, Rule
from arnak_nb.text.search import Answer
from arnak_nb.tournaments.results import Tournament
from arnak_nb.widgets.demos.programme import DEMOS
from arnak_nb.widgets.explorers import EXPLORERS
from arnak_nb.widgets.explorers.base import Explorer

STORED = Path(__file__).with_name("surface.txt")
DOCS = Path(__file__).parents[1] / "docs"
PACKAGES = {"": ak, "figures.": ak.figures, "graphs.": ak.graphs}
PUBLIC = {
    prefix + name: getattr(package, name)
    for prefix, package in PACKAGES.items()
    for name in package.__all__
}
# The members that the docs promise, of exported classes and of what exported functions return.
MEMBERS = {
    ak.Choice: "options prompt",
    ak.Deck: "can_pay chance count hands layered layers of starting total",
    ak.Distribution: "at_least explain frame items left_out mean",
    ak.Event: "rule seat text",
    ak.Game: "after content copy deck forecast from_position history imagine key legal_moves over"
    " pending play player position round save scores seed to_move undo why_not winners",
    ak.Move: "action payment target",
    ak.Refusal: "message rule",
    ak.Results: "faults game interrupted moves plot rounds save scores summary",
    ak.Score: "cards fear guardians idols research temple total",
    ak.Table: "close game",
    Answer: "id kind language lead note rule text title",
    Environment: "action_space actions actions_for bot close features game metadata"
    " observation_space observe render reset step",
    Explorer: "code frame",
    Forecast: "can_pay chance count explain first_drawn frame hands purchases times_drawn total",
    LessonPlan: "save",
    PlayerView: " ".join(PlayerView.__annotations__),
    Rule: "chapter id language note rests_on starred text title",
    Tournament: "faults game games head_to_head interrupted plot ratings save save_report skipped",
}
# What users give as ids, by what takes them.
IDS = {
    "arnak assign --topic": TOPICS,
    "bot(name)": roster.NAMES,
    "bot(forbid), alone or before an id": {kind.split()[0] for kind in move_kinds.KINDS},
    "bot(weights)": weights.SETTABLE,
    "demo(id)": DEMOS,
    "demo('guess', subject)": PRESETS,
    "exercise(id)": EXERCISES,
    "load_experiment(id)": recorded._TABLES,
    "explorer(id)": EXPLORERS,
    "lesson(id), besides the rules": set(SHORT_PATH.rules) - set(RULE_IDS),
    "lesson_plan(id)": PLAN_IDS,
    "puzzle(id)": puzzle_ids(),
    "rule(id)": RULE_IDS,
    "moves and positions, assistants": components.ASSISTANTS,
    "moves and positions, cards": SHIPPED.cards,
    "moves and positions, guardians": components.GUARDIANS,
    "moves and positions, sites": components.SITES,
    "moves and positions, temple stacks": components.TEMPLE_STACKS,
    **{f"moves and positions, spaces of {id}": board.spaces for id, board in BOARDS.items()},
    "moves, slot effects": components.SLOT_EFFECTS,
    "positions, bonus tiles": components.BONUS_TILES,
    "positions, idols": components.IDOLS,
    "positions, rival's tiles": components.RIVAL_TILES,
    "positions, site tiles": components.SITE_TILES,
}
# What only the library makes, so that its constructor is no promise.
RECEIVED = (ak.Choice, ak.Distribution, ak.Event, ak.Move, ak.Refusal, ak.Results, ak.Score)


def parameters(function):
    """The signature without annotations, which Python versions print differently."""
    given = inspect.signature(function).parameters.values()
    bare = [one.replace(annotation=one.empty) for one in given if one.name != "self"]
    return str(inspect.Signature(bare))


def name_line(name, thing):
    if inspect.ismodule(thing) or thing in RECEIVED:
        return name
    if inspect.isclass(thing) and issubclass(thing, Exception):
        return f"{name}, a kind of {thing.__base__.__name__}"
    return name + parameters(thing.__init__ if inspect.isclass(thing) else thing)


def member_line(owner, name):
    member = getattr(owner, name)
    called = inspect.isfunction(member) or inspect.ismethod(member)
    return f"{owner.__name__}.{name}{parameters(member) if called else ''}"


def command_line(name, command):
    parser = argparse.ArgumentParser(parents=[cli._common_parser()], add_help=False)
    command.add_arguments(parser)
    words = ["arnak", name]
    for action in parser._actions:
        is_many = action.nargs in ("+", "*")
        word = "|".join(action.option_strings) or action.metavar + "..." * is_many
        if action.nargs != 0 and action.default not in (None, []):
            word += f"={action.default}"
        elif action.nargs != 0 and action.option_strings:
            word += f" {action.metavar}"
        words.append(word if action.required else f"[{word}]")
    return " ".join(words)


def id_lines(taker, ids):
    spaced = textwrap.wrap(", ".join(sorted(ids)), 96, break_on_hyphens=False)
    return [f"{taker}:", *(f"    {line}" for line in spaced)]


def task_lines():
    """Learners' progress files and teachers' keys hold these."""
    lessons = map(lesson_named, [*shipped_ids("lessons"), *shipped_ids("guides")])
    for lesson in (*lessons, *map(puzzle_named, puzzle_ids())):
        owners, _, tasks = zip(*(task.key.partition("/") for task in lesson.tasks), strict=True)
        yield f"{owners[0]}: {', '.join(sorted(tasks))}"


def column_lines():
    results, game = ak.simulate(["random"], games=1), ak.Game(seed=1)
    tournament = ak.tournament(["random", "random"], games=1)
    frames = {
        **{
            f"Results.{part}": getattr(results, part)
            for part in ("scores", "rounds", "moves", "faults")
        },
        **{f"Results.summary by {by}": results.summary(by=by) for by in GROUPINGS},
        **{f"load_experiment {id}": ak.load_experiment(id) for id in recorded._TABLES},
        **{
            f"Tournament.{part}": getattr(tournament, part)
            for part in ("games", "faults", "skipped")
        },
        "Tournament.ratings": tournament.ratings(),
        "Distribution.frame": ak.Deck.starting().count("fear").frame(),
        "appraise": ak.appraise("hat", games=1, bot="random"),
        "cards": ak.cards(),
        "compare": ak.compare(game, ["pass"], games=1, bot="random"),
        "hint": ak.hint(game, count=1),
        "review.frame": review_frame(reviewed(game.after("pass"))),
        "idol_slots": ak.idol_slots(),
        "graphs.cheapest_routes": ak.graphs.cheapest_routes(),
        "graphs.climb": ak.graphs.climb("coin"),
        "graphs.sites_in_reach": ak.graphs.sites_in_reach("fear"),
    }
    for name, frame in frames.items():
        yield from id_lines(name, [*filter(None, frame.index.names), *frame.columns])


def listing():
    sections = {
        "Names": [name_line(name, thing) for name, thing in PUBLIC.items()],
        "Members": [
            member_line(owner, name) for owner, names in MEMBERS.items() for name in names.split()
        ],
        "Options": [
            *(f"explorer {id}: {parameters(kind.__init__)}" for id, kind in EXPLORERS.items()),
            *(
                f"demo {id}: {', '.join(kind.options)}"
                for id, kind in DEMOS.items()
                if kind.options
            ),
        ],
        "Ids": [line for taker, ids in IDS.items() for line in id_lines(taker, ids)],
        "Tasks": task_lines(),
        "Columns": column_lines(),
        "Commands": [command_line(name, command) for name, command in cli._commands().items()],
    }
    return "\n".join("\n".join([f"# {title}", *lines, ""]) for title, lines in sections.items())


@pytest.fixture(scope="module")
def documented():
    """All that the docs set as code."""
    pages = "\n".join(page.read_text(encoding="utf-8") for page in DOCS.glob("*.md"))
    return "\n".join(re.findall(r"```.*?```|`[^`]+`", pages, re.DOTALL))


def test_the_surface_is_the_one_that_is_stored():
    assert listing().splitlines() == STORED.read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(
    "owner",
    [owner for owner in MEMBERS if not issubclass(owner, Widget)],
    ids=attrgetter("__name__"),
)
def test_a_class_shows_no_member_that_is_not_promised(owner):
    # People find members with the Tab key, and rely on what they find.
    shown = {name for name in vars(owner) if not name.startswith("_")}
    assert shown <= set(MEMBERS[owner].split())


def test_every_public_name_has_a_docstring():
    # A dataclass with none is given its signature instead.
    written = {name: thing.__doc__ or f"{name}(" for name, thing in PUBLIC.items()}
    assert [name for name, text in written.items() if text.startswith(f"{name}(")] == []


def test_every_public_name_is_in_the_docs(documented):
    missing = [name for name in PUBLIC if not re.search(rf"(`|ak\.){name}\b", documented)]
    assert missing == []


def test_every_promised_member_is_in_the_docs(documented):
    members = {name for names in MEMBERS.values() for name in names.split()}
    assert {name for name in members if not re.search(rf"\b{name}\b", documented)} == set()


@pytest.mark.parametrize("package", PACKAGES.values(), ids=lambda package: package.__name__)
def test_no_module_shares_its_name_with_an_exported_function(package):
    # Importing such a module would put it in the function's place.
    modules = {found.name for found in iter_modules(package.__path__)}
    assert modules & set(package.__all__) <= {"figures", "graphs"}


def test_a_whole_game_loads_no_heavy_library():
    code = textwrap.dedent("""
        import sys, arnak_nb as ak
        game = ak.Game(seed=1)
        while not game.over:
            game.why_not("buy hat")
            repr(game.play(str(game.legal_moves()[0])))
        game.scores(), game.position(), repr(game)
        print(*sys.modules)
    """)
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    loaded = set(run.stdout.split())
    assert "arnak_nb.game.game" in loaded
    assert loaded & {"pandas", "plotly", "networkx", "ipywidgets"} == set()


if __name__ == "__main__":
    STORED.write_text(listing(), encoding="utf-8", newline="\n")
