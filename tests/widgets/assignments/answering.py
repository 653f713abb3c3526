"""Does homework as a student does: by clicking and typing only what is on show."""

import nbformat

from arnak_nb.game import notation
from arnak_nb.game.game import state_of
from arnak_nb.game.verdicts import move_meant
from arnak_nb.widgets.table import things
from tests.widgets import clicking
from tests.widgets.table import playing

MOST_CLICKS = 8


def run_notebook(path):
    """The widget that the notebook's last statement shows."""
    setup, call, rest = nbformat.read(path, 4).cells[-1].source.partition("ak.homework")
    names = {}
    exec(setup, names)
    return eval(call + rest, names)


def make(panel, written):
    """Clicks toward a move until it is made, or refused."""
    controller = panel.view.controller
    game, before, picked = controller.game, len(controller.game.history), 0
    refused = game.why_not(written)
    move = (
        notation.readings(written, state_of(game))[0]
        if refused
        else move_meant(written, state_of(game))
    )
    for _ in range(MOST_CLICKS):
        offered = clicking.buttons(panel)
        action = playing.next_click(game, move, offered, picked)
        if action.startswith("pay:"):
            picked += 1
            action = action if action in offered else things.own_piece(things.id_of(action))
        playing.click(panel, action)
        if len(game.history) > before or controller.refused:
            return
    raise AssertionError(f"no click leads to {written}")


def answer_all(panel, keyed_questions):
    """Gives the key's answers, and saves the hand-in."""
    for place, question in enumerate(keyed_questions):
        clicking.click(panel, f"task:{place}")
        answer = question.model_answer()
        if question.is_played:
            for move in answer:
                make(panel, move)
        elif question.options:
            clicking.click(panel, f"pick:{answer}")
        else:
            clicking.control(panel, "Your answer").value = answer
    clicking.click(panel, "save")
