from playwright.sync_api import expect

from tests.browser.harness import LAPTOP


def test_a_card_is_added_by_keyboard_and_the_editor_fits_a_laptop(lab):
    notebook = lab.open(["import arnak_nb as ak\ntable = ak.Table()\ntable"], size=LAPTOP)
    notebook.run_all()
    page = notebook.page

    def button(action):
        return page.locator(f'[data-action="{action}"]')

    button("edit").click()
    button("page:player-0").click()
    button("players.0.hand").press("Enter")
    button("option:hat").wait_for()
    expect(page.locator(".ak-menu :focus")).to_have_count(1)
    button("option:hat").press("Enter")
    page.locator(".ak-editor .ak-hand .ak-card").first.wait_for()
    expect(button("players.0.hand")).to_be_focused()
    assert page.locator(".ak-editor").bounding_box()["height"] <= 530
    button("play").click()
    page.locator('.ak-play [data-action="hand:hat"]').wait_for()
