import pytest

from arnak_nb.widgets.panel import Panel
from arnak_nb.widgets.table.controller import Controller
from arnak_nb.widgets.table.parts import PARTS
from arnak_nb.widgets.table.stage import Stage
from tests.widgets.clicking import buttons, open_widgets, raise_fault
from tests.widgets.table.playing import click, part, position


class Scene(Panel):
    def __init__(self, game, parts):
        super().__init__()
        self.controller = Controller(self, game, helpful=False)
        self.stage = Stage(self.controller, parts)
        self.lay_out(self.stage)
        raise_fault(self)


@pytest.mark.parametrize("name", PARTS)
def test_each_part_can_be_shown_alone_and_closes_with_its_panel(name):
    before = open_widgets()
    scene = Scene(position(["fear"]), [name])
    assert scene.stage.children == (part(scene, name),)
    scene.close()
    assert open_widgets() == before


def test_an_owner_hears_of_moves_and_refusals():
    scene, heard = Scene(position(["fear"]), ["sites", "prompt", "hand"]), []
    scene.controller.on_move.append(lambda move: heard.append(str(move)))
    scene.controller.on_refusal.append(lambda move, why: heard.append((str(move), why.rule)))
    click(scene, "hand:fear", "site:camp-coins", "hand:fear")
    assert heard == [("play fear", "travel.fear"), "dig camp-coins with fear"]


def test_the_prompt_offers_the_answers_that_no_part_on_show_has():
    game = position(["fear", "axe"]).after("play axe")
    assert "do:choose fear from hand" in buttons(Scene(game, ["prompt"]))
    assert "do:choose fear from hand" not in buttons(Scene(game, ["prompt", "hand"]))


def test_a_read_only_stage_takes_no_click_and_rings_what_is_marked():
    scene = Scene(position(["funding-car"]), ["hand", "board"])
    scene.controller.read_only = True
    scene.controller.marked = {"hand:funding-car", "board"}
    click(scene, "hand:funding-car")
    assert not scene.controller.game.history
    assert "ak-marked" in buttons(scene)["hand:funding-car"]["class"]
    assert "ak-marked" in part(scene, "board")._dom_classes
