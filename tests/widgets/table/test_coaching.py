import asyncio

import pytest

import arnak_nb as ak
from arnak_nb.session import scheduler
from arnak_nb.widgets.plot import Plot
from tests.bots.positions import last_turns
from tests.widgets.clicking import buttons, click, open_widgets, shown, text


def blundered(name=""):
    """A finished game in which the first seat passed with a guardian there for the taking."""
    return last_turns([], coins=4, name=name).after("pass")


def review_at(table):
    click(table, "after:review")
    table._screen.coaching.review_box.wait()


def test_hint_shows_the_best_moves_with_gain_and_reason_and_plays_one(table_of):
    table = table_of(last_turns([], coins=4))
    click(table, "hint")
    table._screen.coaching.hint_page.job.wait()
    assert (
        "Overcome the guardian at Site I-1 · Best, by about 6 points It scores 5 points."
        in text(table)
    )
    assert "this round · About 6 points worse" in text(table)
    assert "Estimates" in text(table)
    table.language = "tr"
    assert "6 puan önde 5 puan kazandırır." in text(table)
    click(table, "do:overcome I-1")
    assert table.game.scores()[0].guardians == 5
    assert "İpuçları" not in text(table)


def test_a_hints_line_is_shown_step_by_step_and_leaves_the_game_alone(table_of):
    table = table_of(last_turns(["funding-car"], coins=3))
    click(table, "hint")
    table._screen.coaching.hint_page.job.wait()
    click(table, "line:1")
    controller = table._screen.controller
    assert "line, 1 of 3: Play Funding" in text(table)
    assert "disabled" in buttons(table)["scene:back"]
    click(table, "scene:next")
    assert "line, 2 of 3: Overcome" in text(table)
    assert (controller.view.state.players[0].coins, controller.mode.marked) == (4, ["site:I-1"])
    click(table, "scene:close")
    assert (table.game.history, controller.view.state.players[0].coins) == ((), 3)
    click(table, "line:1")
    table.game.play("play funding-car")
    assert "coach's line" not in text(table)


def test_hints_say_when_the_best_moves_cannot_be_told_apart(table_of):
    table = table_of(last_turns(["funding-car", "funding-boat"], coins=2))
    click(table, "hint")
    table._screen.coaching.hint_page.job.wait()
    assert "can't tell the first 2 moves apart" in text(table)


def test_the_review_shows_the_better_line_and_opens_its_lesson(table_of):
    before = open_widgets()
    table, panel = table_of(blundered()), ak.review(blundered())
    review_at(table)
    panel.box.wait()
    for page in (table, panel):
        for action in ("lesson:turn.pass", "leave", "line:1"):
            click(page, action)
        assert "line, 1 of 2: Overcome" in text(page)
        click(page, "scene:close")
        assert "The moves that cost most" in text(page)
    assert table.game.over
    for page in (table, panel):
        page.close()
    assert open_widgets() == before


def test_the_review_gives_a_row_for_each_move_that_had_an_alternative():
    game = last_turns(["exploration-car"], coins=4).after("play exploration-car").after("pass")
    panel = ak.review(game)
    frame = panel.frame()
    panel.close()
    assert frame[["step", "move", "cost", "listed", "better", "lesson"]].values.tolist() == [
        [0, "play exploration-car", 0, False, "", ""],
        [1, "pass", 6, True, "overcome I-1", "turn.pass"],
    ]


def test_the_form_offers_the_opponents_by_strength(table_of):
    menus = [one for one in shown(table_of()) if getattr(one, "description", "") == "played by"]
    labels = [label for label, _ in menus[0].options]
    assert labels[1:5] == sorted(labels[1:5])
    assert ("for a first game" in labels[1], "expert" in labels[4]) == (True, True)


def test_there_is_no_hint_for_a_bot_or_after_the_game(table_of):
    def stuck(game):
        raise RuntimeError

    for table in (table_of(ak.Game(2, seed=1), {0: stuck}), table_of(blundered())):
        assert "disabled" in buttons(table)["hint"]
        click(table, "hint")
        assert "Hints for" not in text(table)


def test_the_review_opens_a_costly_move_and_stays_at_hand(table_of):
    game = blundered()
    table = table_of(game, {1: "greedy"})
    assert "review" not in buttons(table)
    review_at(table)
    assert "about 6.0 points Played: Pass" in text(table)
    assert "These are estimates" in text(table)
    click(table, "retry:1")
    assert (table.game.history, table._screen.controller.session.people) == ((), [0])
    assert game.over
    click(table, "review")
    assert buttons(table)["retry:1"]["aria-pressed"] == "true"


def test_a_game_played_again_gets_a_review_of_its_own(table_of):
    table = table_of(blundered())
    review_at(table)
    click(table, "retry:1")
    for move in ("overcome I-1", "end", "pass"):
        table.game.play(move)
    review_at(table)
    assert "no move that clearly cost points" in text(table)


def test_the_review_stands_alone_and_a_mark_on_its_plot_opens_a_table():
    before = open_widgets()
    panel = ak.review(blundered("<img src=x> $x$"))
    panel.box.wait()
    assert "<img src=x> $x$" in text(panel)
    (plot,) = [widget for widget in shown(panel) if isinstance(widget, Plot)]
    line, _, marks = plot.figure["data"]
    assert (line["name"], line["y"]) == ("&lt;img src=x&gt; &#36;x&#36;", [15, 9])
    plot.click(marks["customdata"][0])
    click(panel, "retry:1")
    assert panel.table.game.why_not("overcome I-1") is None
    panel.close()
    assert open_widgets() == before


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (["saved.json"], "takes a game"),
        ([ak.Game(2, seed=1)], "nothing to review"),
        ([blundered(), 2], "seat: "),
    ],
)
def test_a_mistaken_call_of_review_is_explained(given, message):
    with pytest.raises(ak.ArnakError, match=message):
        ak.review(*given)


def test_a_second_try_asks_before_it_discards_the_first(table_of):
    table, panel = table_of(blundered()), ak.review(blundered())
    review_at(table)
    panel.box.wait()
    for page, game in ((table, lambda: table.game), (panel, lambda: panel.table.game)):
        click(page, "retry:1")
        attempt = game()
        for move in ("overcome I-1", "end", "pass"):
            attempt.play(move)
        if page is table:
            click(table, "review")
        click(page, "retry:1")
        click(page, "answer:no")
        assert game() is attempt
        click(page, "retry:1")
        click(page, "answer:yes")
        assert game().history == ()
    panel.close()


def test_a_pass_from_the_list_of_moves_is_asked_about(table_of):
    table = table_of(ak.Game(seed=1))
    click(table, "tab:moves")
    click(table, "do:pass")
    assert "You could still do more" in text(table)
    assert not table.game.history
    click(table, "do:pass")
    assert list(map(str, table.game.history)) == ["pass"]


def test_hints_and_the_review_arrive_without_threads(table_of, monkeypatch):
    monkeypatch.setattr(scheduler, "HAS_THREADS", False)
    monkeypatch.delattr(scheduler, "Thread")

    async def idle():
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    async def visit():
        table = table_of(last_turns([], coins=4))
        click(table, "hint")
        assert "Looking for good moves" in text(table)
        await idle()
        assert "Best, by about" in text(table)
        table.game.play("pass")
        click(table, "after:review")
        await idle()
        assert "Played: Pass" in text(table)
        panel = ak.review(table.game)
        assert panel.frame().cost.tolist() == [6]
        panel.close()

    asyncio.run(visit())
