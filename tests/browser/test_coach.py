"""The coach and the shipped bots at a table in JupyterLab."""

from playwright.sync_api import expect

from tests.browser.at_table import click, locate

LAST_TURNS = """
import arnak_nb as ak
site = {"tile": "jewel", "guardian": "guardian-8", "archaeologists": [0]}
players = [{"coins": 4}, {"hand": ["fear", "funding-car"]}]
game = ak.Game.from_position({"round": 5, "sites": {"I-1": site}, "players": players})
ak.Table(game, {1: "expert"})
"""


def test_a_hint_is_ignored_and_the_review_brings_the_position_back(lab):
    notebook = lab.open([LAST_TURNS])
    notebook.run_all()
    table = notebook.panel()
    locate(table, "hint").click()
    expect(table.locator(".ak-hints li").first).to_contain_text("Overcome the guardian")
    click(table, "line:1")
    click(table, "scene:next")
    expect(table.locator(".ak-prompt")).to_contain_text("line, 2 of")
    click(table, "scene:close")

    notebook.python("game.play('pass')")
    locate(table, "after:review").click()
    expect(table.locator(".ak-review li")).to_contain_text("Played: Pass")
    expect(table.locator(".ak-review .scatterlayer .trace")).to_have_count(3)

    click(table, "retry:1")
    locate(table, "hint").click()
    click(table, "do:overcome I-1")
    expect(table.locator(".ak-prompt")).to_contain_text("overcomes")
    assert not notebook.page.script_errors
