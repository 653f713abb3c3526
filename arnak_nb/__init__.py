"""Learn, play and analyse the board game Lost Ruins of Arnak in Jupyter."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from arnak_nb.engine.errors import ArnakError, IllegalMove, NotationError
from arnak_nb.text.catalogue import set_language

if TYPE_CHECKING:
    from arnak_nb import figures, graphs
    from arnak_nb.bots import bot
    from arnak_nb.content import Content
    from arnak_nb.content.card_table import cards
    from arnak_nb.engine.moves import Move
    from arnak_nb.engine.scoring import Score
    from arnak_nb.environment import env
    from arnak_nb.figures.export import save_picture
    from arnak_nb.game.game import Game, load
    from arnak_nb.game.records import Choice, Event, Refusal
    from arnak_nb.maths.deck import Deck
    from arnak_nb.maths.distribution import Distribution
    from arnak_nb.maths.forecasting import forecast
    from arnak_nb.maths.idols import idol_slots
    from arnak_nb.simulation.appraising import appraise
    from arnak_nb.simulation.comparing import compare
    from arnak_nb.simulation.recorded import load_experiment
    from arnak_nb.simulation.results import Results
    from arnak_nb.simulation.runs import simulate
    from arnak_nb.teaching.coach.frames import hint
    from arnak_nb.teaching.lesson_plans import lesson_plan
    from arnak_nb.text.rulebook import rule, rules
    from arnak_nb.text.search import ask
    from arnak_nb.tournaments.runs import tournament
    from arnak_nb.widgets.companion import companion
    from arnak_nb.widgets.demos import demo
    from arnak_nb.widgets.exercises import exercise
    from arnak_nb.widgets.explorers import explorer
    from arnak_nb.widgets.guided_game import guided_game
    from arnak_nb.widgets.home import home
    from arnak_nb.widgets.homework import homework
    from arnak_nb.widgets.lessons import course, lesson, puzzle
    from arnak_nb.widgets.play import Table
    from arnak_nb.widgets.reviews import review

__all__ = [
    "ArnakError",
    "Choice",
    "Content",
    "Deck",
    "Distribution",
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "NotationError",
    "Refusal",
    "Results",
    "Score",
    "Table",
    "appraise",
    "ask",
    "bot",
    "cards",
    "companion",
    "compare",
    "course",
    "demo",
    "env",
    "exercise",
    "explorer",
    "figures",
    "forecast",
    "graphs",
    "guided_game",
    "hint",
    "home",
    "homework",
    "idol_slots",
    "lesson",
    "lesson_plan",
    "load",
    "load_experiment",
    "puzzle",
    "review",
    "rule",
    "rules",
    "save_picture",
    "set_language",
    "simulate",
    "tournament",
]

# These load on first use, so that a game needs none of pandas, plotly, networkx or ipywidgets.
_HOMES = {
    "Choice": "game.records",
    "Content": "content",
    "Deck": "maths.deck",
    "Distribution": "maths.distribution",
    "Event": "game.records",
    "Game": "game.game",
    "Move": "engine.moves",
    "Refusal": "game.records",
    "Results": "simulation.results",
    "Score": "engine.scoring",
    "Table": "widgets.play",
    "appraise": "simulation.appraising",
    "ask": "text.search",
    "bot": "bots",
    "cards": "content.card_table",
    "companion": "widgets.companion",
    "compare": "simulation.comparing",
    "course": "widgets.lessons",
    "demo": "widgets.demos",
    "env": "environment",
    "exercise": "widgets.exercises",
    "explorer": "widgets.explorers",
    "figures": "figures",
    "forecast": "maths.forecasting",
    "graphs": "graphs",
    "guided_game": "widgets.guided_game",
    "hint": "teaching.coach.frames",
    "home": "widgets.home",
    "homework": "widgets.homework",
    "idol_slots": "maths.idols",
    "lesson": "widgets.lessons",
    "lesson_plan": "teaching.lesson_plans",
    "load": "game.game",
    "load_experiment": "simulation.recorded",
    "puzzle": "widgets.lessons",
    "review": "widgets.reviews",
    "rule": "text.rulebook",
    "rules": "text.rulebook",
    "save_picture": "figures.export",
    "simulate": "simulation.runs",
    "tournament": "tournaments.runs",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module = import_module(f"{__name__}.{_HOMES[name]}")
    return module if _HOMES[name] == name else getattr(module, name)


def __dir__() -> list[str]:
    return sorted(__all__)
