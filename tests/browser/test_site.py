"""The static site, built by `arnak site`, served from a sub-path, and used on a phone."""

import csv
import json
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

import arnak_nb as ak
from arnak_nb.cli import main
from arnak_nb.site.building.runtime import cached_runtime
from arnak_nb.teaching.homework.grading import grade
from arnak_nb.teaching.homework.keys import read_key
from arnak_nb.widgets.table.elements import PASSING
from tests.browser import harness, readability
from tests.browser.on_site import BOARD, PHONE, click, go, hosting, reload, settle, visit

SEEDED_GAMES = """
import json
import arnak_nb as ak

games = [ak.Game(1 + seed % 4, seed=seed, board=("bird", "snake")[seed % 2]) for seed in range(6)]
for game, name in zip(games, ["random", "greedy"] * 3):
    while not game.over:
        game.play(ak.bot(name)(game))
games.append(game := ak.Game(seed=6))
for name in ["planner", "expert"] * 6:
    game.play(ak.bot(name)(game))
played = json.dumps([[list(map(str, game.history)), game.position()] for game in games])
"""
UNDER_NODE = """
const [runtime, libraries, code] = process.argv.slice(1);
const { loadPyodide } = await import(`file://${runtime}/pyodide.mjs`);
const pyodide = await loadPyodide({ indexURL: `${runtime}/` });
const archive = new Uint8Array((await import("node:fs")).readFileSync(libraries));
pyodide.unpackArchive(archive, "zip");
pyodide.runPython(code);
console.log(pyodide.globals.get("played"));
"""
UNTIL_DROPPED = """async (build) => {
    for (let tries = 0; String(await caches.keys()).includes(build); tries++) {
        if (tries > 600) throw new Error("the old build is still cached");
        await new Promise((later) => setTimeout(later, 100));
    }
}"""


@pytest.fixture(scope="module")
def built(browser, tmp_path_factory):
    if not shutil.which("npm"):
        pytest.skip("the site's runtime is fetched with npm")
    folder = tmp_path_factory.mktemp("host") / "9-B" / "arnak"
    assert main(["site", str(folder)]) == 0
    return folder


@pytest.fixture
def host(built):
    with hosting(built.parents[1]) as running:
        running.site = f"{running.url}9-B/arnak/"
        yield running


@pytest.fixture
def page(browser):
    page = harness.new_page(browser, PHONE, has_touch=True)
    yield page
    page.context.close()
    assert (page.outside, page.script_errors) == ([], [])


def downloaded(page, button, folder):
    with page.expect_download() as download:
        button.click()
    download.value.save_as(file := folder / download.value.suggested_filename)
    return file


def test_a_learner_plays_in_two_tabs_and_finds_it_all_again_offline(page, host, tmp_path):
    visit(page, host.site)
    page.wait_for_selector(BOARD)
    body = page.locator("body")
    assert readability.problems(body, "phone") + readability.out_of_view(body, ".ak-hand") == []

    go(page, "#/play")
    page.get_by_label("played by").nth(1).select_option(index=2)
    page.get_by_label("Seed").fill("7")
    page.get_by_role("button", name="Start the game").click()
    other = page.context.new_page()
    visit(other, host.site + "#/tr/course/11/dig.action")
    for action in ("camp-compasses", "hand:fear"):
        click(other, action)
    expect(other.locator(".ak-step.ak-solved")).to_have_count(1)
    other.get_by_role("button", name="English").click()
    other.close()

    for action in ("camp-coins", "hand:fear", "do:end"):
        click(page, action)
    expect(page.locator(".ak-news")).to_contain_text("Player 2")
    expect(page.locator(".ak-status")).to_contain_text("Player 1 to move")
    # The first click on Pass only asks. At the round's end no card is kept.
    for action in (PASSING, "do:pass", "do:skip"):
        click(page, action)
    expect(page.locator(".ak-status")).to_contain_text("Round 2")

    page.wait_for_function("navigator.serviceWorker.controller")
    host.is_down = True
    reload(page)
    expect(page.locator(".ak-status")).to_contain_text("Round 2")
    go(page, "#/course/11/dig.action")
    expect(page.locator(".ak-step.ak-solved")).to_have_count(1)
    go(page, "#/files")
    game = page.locator(".ak-files li", has_text="A game").get_by_role("button", name="Download")
    assert ak.load(downloaded(page, game, tmp_path)).round == 2
    page.go_back()
    expect(page.locator(".ak-step.ak-solved")).to_have_count(1)


def test_homework_goes_from_a_link_to_the_gradebook_and_the_host_sees_none_of_it(
    page, host, tmp_path
):
    (tmp_path / "class.txt").write_text("Ayşe Yılmaz\nCan Öz\n", "utf-8")
    week = tmp_path / "week"
    options = ["--out", str(week), "--topic", "probability", "--site", host.site]
    assert main(["assign", str(tmp_path / "class.txt"), *options]) == 0
    with (week / "links.csv").open(encoding="utf-8-sig", newline="") as table:
        first, second = ("#" + row["link"].partition("#")[2] for row in csv.DictReader(table))
    answer = read_key(week / "key.json")[0].questions[0].model_answer()

    visit(page, host.site + first)
    page.get_by_role("textbox").press_sequentially(answer)
    settle(page)
    assert readability.problems(page.locator("body"), "phone") == []
    go(page, second)
    expect(page.locator("main")).to_contain_text("Can Öz")
    expect(page.get_by_role("textbox")).to_have_value("")
    go(page, first[:-9])
    expect(page.get_by_role("alert").locator("visible=true")).to_contain_text("cut short")
    go(page, first)
    reload(page)
    click(page, "task:0")
    expect(page.get_by_role("textbox")).to_have_value(answer)
    downloaded(page, page.get_by_role("button", name="Download my hand-in"), week / "hand-ins")
    assert grade(week)[0].marks[0] is True
    assert not [path for path in host.asked if "homework" in path]


def test_a_rebuilt_site_takes_the_place_of_the_cached_one(browser, built, tmp_path):
    folder = Path(shutil.copytree(built, tmp_path / "site"))
    page = harness.new_page(browser, PHONE)
    with hosting(folder) as host:
        visit(page, host.url + "#/companion")
        click(page, page.locator(".ak-companion [aria-checked]").first.get_attribute("data-action"))
        page.wait_for_function("navigator.serviceWorker.controller")
        (old,) = folder.glob("build-*")
        old.rename(folder / "build-next")
        for name in ("index.html", "service-worker.js", "manifest.json"):
            text = (folder / name).read_text("utf-8")
            (folder / name).write_text(text.replace(old.name, "build-next"), "utf-8")
        page.reload()
        page.evaluate(UNTIL_DROPPED, old.name)
        host.is_down = True
        reload(page)
    assert page.locator("body").get_attribute("data-build") == "build-next"
    expect(page.locator('.ak-companion [aria-checked="true"]')).to_have_count(1)
    page.context.close()


def test_without_storage_the_page_says_so_and_goes_on(page, host):
    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    visit(page, host.site)
    page.locator("#no_storage button").click()
    for action in ("camp-coins", "hand:fear"):
        click(page, action)
    expect(page.locator('[data-action="undo"]').first).to_be_enabled()
    expect(page.locator("#no_storage")).to_be_hidden()


def test_opened_as_a_file_the_site_says_how_to_serve_it(browser, built):
    page = browser.new_page()
    page.goto((built / "index.html").as_uri())
    expect(page.locator("#not_served")).to_be_visible()
    page.context.close()


def test_seeded_games_are_the_same_in_pyodide(built):
    (libraries,) = built.glob("build-*/python.zip")
    arguments = [cached_runtime().as_posix(), str(libraries), SEEDED_GAMES]
    command = ["node", "--input-type=module", "-e", UNDER_NODE, *arguments]
    there, here = subprocess.check_output(command), {}
    exec(SEEDED_GAMES, here)
    assert json.loads(there) == json.loads(here["played"])
