"""Whatever a public function is given, it answers or raises a short `ArnakError`.

`Game` and its methods have the same test in `tests/game/test_game.py`.
"""

import inspect
from functools import cache, partial

import numpy as np
import pytest

import arnak_nb as ak
from arnak_nb import figures, graphs
from arnak_nb.widgets.explorers import EXPLORERS
from tests.widgets.clicking import open_widgets, raise_fault

ODD_VALUES = [2.5, float("nan"), -(10**5000), "x" * 5000, b"x", [[]], {"x": []}, object()]
ODD_VALUES += [np.array([0.5, 1.5])]
# Errors, plain records, what only the package makes, and what takes no argument.
NOT_SWEPT = {"ArnakError", "IllegalMove", "NotationError", "Choice", "Event", "Refusal", "Score"}
NOT_SWEPT |= {"Results", "figures", "graphs", "course", "home", "rules", "Game", "Move"}
NOT_SWEPT |= {"guided_game"}
QUICK = {"games": 1, "jobs": 1}


def _game():
    return ak.Game(seed=1).after("pass")


@cache
def _results():
    return ak.simulate(["random", "random"], **QUICK)


@cache
def _tournament():
    return ak.tournament(["random", "random"], **QUICK)


_DECK, _FUTURE = ak.Deck.starting(), ak.forecast({})
# Each call is right as it stands. Its arguments are spoilt one at a time.
CALLS = {
    "Content": lambda: partial(ak.Content, source={}),
    "Deck": lambda: partial(ak.Deck, cards="fear"),
    "Deck.hands": lambda: partial(_DECK.hands),
    "Deck.count": lambda: partial(_DECK.count, cards="fear"),
    "Deck.total": lambda: partial(_DECK.total, what="coins"),
    "Deck.chance": lambda: partial(_DECK.chance, test=bool),
    "Deck.can_pay": lambda: partial(_DECK.can_pay, cost="car"),
    "Deck.of": lambda: partial(ak.Deck.of, things={"a": 1}),
    "Distribution": lambda: partial(ak.Distribution, weights={1: 1}),
    "Forecast.count": lambda: partial(_FUTURE.count, cards="fear", round=2),
    "Forecast.first_drawn": lambda: partial(_FUTURE.first_drawn, card="fear"),
    "Forecast.purchases": lambda: partial(_FUTURE.purchases, cards="hat"),
    "Results.game": lambda: partial(_results().game, n=0),
    "Results.plot": lambda: partial(_results().plot),
    "Results.save": lambda: partial(_results().save, path="scores.csv"),
    "Results.summary": lambda: partial(_results().summary),
    "Table": lambda: partial(ak.Table, game=_game()),
    "Tournament.game": lambda: partial(_tournament().game, n=0),
    "Tournament.plot": lambda: partial(_tournament().plot),
    "Tournament.save": lambda: partial(_tournament().save, path="ratings.csv"),
    "Tournament.save_report": lambda: partial(_tournament().save_report, folder="report"),
    "appraise": lambda: partial(ak.appraise, gifts="hat", bot="random", **QUICK),
    "ask": lambda: partial(ak.ask, question="pass"),
    "bot": lambda: partial(ak.bot, name="greedy"),
    "cards": lambda: partial(ak.cards),
    "companion": lambda: partial(ak.companion),
    "compare": lambda: partial(ak.compare, game=_game(), moves=["pass"], bot="random", **QUICK),
    "demo": lambda: partial(ak.demo, id="replay"),
    "env": lambda: partial(ak.env),
    "exercise": lambda: partial(ak.exercise, id="artifact-and-item"),
    "load_experiment": lambda: partial(ak.load_experiment),
    "explorer": lambda: partial(ak.explorer),
    "forecast": lambda: partial(ak.forecast, plan={}),
    "hint": lambda: partial(ak.hint, game=_game().after("dig camp-coins with fear")),
    "homework": lambda: partial(ak.homework),
    "idol_slots": lambda: partial(ak.idol_slots),
    "lesson": lambda: partial(ak.lesson),
    "lesson_plan": lambda: partial(ak.lesson_plan),
    "load": lambda: partial(ak.load),
    "puzzle": lambda: partial(ak.puzzle),
    "review": lambda: partial(ak.review, game=_game()),
    "rule": lambda: partial(ak.rule),
    "save_picture": lambda: partial(ak.save_picture, subject=_game(), path="position.png"),
    "set_language": lambda: partial(ak.set_language),
    "simulate": lambda: partial(ak.simulate, bots=["random", "random"], **QUICK),
    "tournament": lambda: partial(ak.tournament, bots=["random", "random"], **QUICK),
    "deck": lambda: partial(figures.deck, game=_game(), seat=0),
    "distribution": lambda: partial(lambda chances: figures.distribution(chances)),
    "draw_chances": lambda: partial(figures.draw_chances, forecast=_FUTURE),
    "intervals": lambda: partial(figures.intervals, table=_results().summary()),
    "research_track": lambda: partial(figures.research_track, game=_game()),
    "site_graph": lambda: partial(figures.site_graph, game=_game()),
    "cheapest_routes": lambda: partial(graphs.cheapest_routes),
    "climb": lambda: partial(graphs.climb, board="bird", purse="coin"),
    "research": lambda: partial(graphs.research),
    "sites": lambda: partial(graphs.sites),
    "sites_in_reach": lambda: partial(graphs.sites_in_reach, board="bird", hand="fear"),
    **{f"explorer {id}": partial(partial, kind) for id, kind in EXPLORERS.items()},
}


def _refusals(call, name):
    for value in ODD_VALUES:
        try:
            made = call(**{name: value})
        except ak.ArnakError as refusal:
            yield str(refusal)
        else:
            if hasattr(made, "close"):
                raise_fault(made)
                made.close()


@pytest.mark.parametrize("function", CALLS)
def test_a_wrong_argument_gets_a_short_arnak_error_and_leaves_no_widget(
    function, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    call, widgets = CALLS[function](), open_widgets()
    for name, parameter in inspect.signature(call.func).parameters.items():
        if parameter.kind is not parameter.VAR_KEYWORD:
            messages = list(_refusals(call, name))
            assert all(len(message) < 1_000 for message in messages), name
            assert messages, name
    assert open_widgets() == widgets


def test_the_sweep_covers_every_public_function():
    assert {*ak.__all__, *figures.__all__, *graphs.__all__} - NOT_SWEPT <= set(CALLS)
