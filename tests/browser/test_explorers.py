from playwright.sync_api import expect

from tests.browser.harness import PATIENCE

CELLS = [
    "import arnak_nb as ak",
    "ak.explorer('deck-lab')",
    "ak.explorer('routes')",
    "ak.explorer('cards')",
    "ak.exercise('artifact-and-item')",
]


def shows(panel, words):
    expect(panel).to_contain_text(words, timeout=PATIENCE * 1000)


def test_the_explorers_and_an_exercise_answer_to_mouse_and_keyboard(lab):
    notebook = lab.open(CELLS, size=(1366, 2400))
    notebook.run_all()

    deck_lab = notebook.panel(0)
    deck_lab.get_by_label("Which").select_option(label="Mortar")
    deck_lab.get_by_role("button", name="Plan A, round 1: buy Mortar").press("Enter")
    shows(deck_lab, "ak.forecast({1: 'buy mortar'}).frame()")
    shows(deck_lab.locator(".heatmaplayer"), "67%")

    planner = notebook.panel(1)
    planner.get_by_role("button", name="Jewel: less").click()
    shows(planner, "values={'jewels': 2.5}")
    planner.locator("[data-target='5a']").click()
    shows(planner, "start='5a'")

    browser = notebook.panel(2)
    browser.get_by_label("Search").fill("şapka")
    shows(browser, "1 of 80 cards")
    browser.locator(".scatterlayer .point:only-child").click(force=True)
    shows(browser.locator(".ak-card"), "Hat")

    exercise = notebook.panel(3)
    exercise.get_by_label("Your answer").press_sequentially("0,5\n")
    shows(exercise, "Right: 1/2")
    notebook.reload()
    shows(notebook.panel(3), "Right: 1/2")
    expect(exercise.get_by_label("Your answer")).to_have_value("0,5")
    assert not notebook.page.script_errors
