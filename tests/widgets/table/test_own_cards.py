import random
import re
from pathlib import Path

import pytest

from arnak_nb import Content, Game
from arnak_nb.bots.expert.search import Effort
from arnak_nb.engine.card_set import SHIPPED
from arnak_nb.engine.moves import PASS
from arnak_nb.teaching.coach import advice, hindsight
from arnak_nb.text.words import name
from tests.content.examples import SMALL, random_content, renamed
from tests.widgets.clicking import control, raise_fault, shown, text
from tests.widgets.table.playing import click, make, part, prompt
from tests.widgets.table.test_table import all_tabs

SHIPPED_NAME = re.compile(rf"\b({'|'.join(re.escape(name(card)) for card in SHIPPED.buy_moves)})\b")


@pytest.fixture(autouse=True)
def _a_hasty_coach(monkeypatch):
    monkeypatch.setattr(advice, "_BUDGET", 0)
    monkeypatch.setattr(hindsight, "_SECOND_LOOK", Effort(0, most=2))


def all_on_show(table):
    return " ".join(
        str(getattr(view, "html", getattr(view, "figure", ""))) for view in shown(table)
    )


@pytest.mark.parametrize("content", [renamed(), random_content(random.Random(2))])
def test_a_game_with_own_cards_is_played_to_its_review_and_names_no_shipped_card(content, table_of):
    table, luck = table_of(Game(1, seed=4, content=content)), random.Random(1)
    read = []
    while not table.game.over:
        moves = [move for move in table.game.legal_moves() if move is not PASS] or [PASS]
        with_cards = [move for move in moves if move.action in ("buy", "play")]
        make(table, luck.choice(with_cards or moves))
        read.append(all_on_show(table))
        if len(read) % 20 == 0 and not table.game.over:
            click(table, "hint")
            table._screen.coaching.hint_page.job.wait()
            read += [all_on_show(table), all_tabs(table)]
    click(table, "after:review")
    table._screen.coaching.review_box.wait()
    raise_fault(table)
    read += [all_on_show(table), all_tabs(table)]
    assert not SHIPPED_NAME.findall(" ".join(read))


def test_the_search_finds_an_own_card(table_of):
    table = table_of(Game(content=SMALL))
    click(table, "tab:rules")
    control(table, "Question").value = "metal detector"
    assert text(part(table, "search")).startswith("Metal Detector")


def test_a_full_stop_in_an_own_cards_name_does_not_end_the_prompts_title(table_of):
    position = {"items": ["hat"], "players": [{"coins": 1}, {}]}
    table = table_of(Game.from_position(position, content=renamed("Dr. No {number}")))
    click(table, "row:hat")
    assert re.search(r"<b>Dr\. No \d+", part(table, "prompt").html), prompt(table)


def test_the_next_game_keeps_the_cards_unless_others_are_chosen(table_of):
    Path("cheap.toml").write_text("[items.rope]\nprice = 1", encoding="utf-8")
    table = table_of(Game(content=SMALL))
    for choice, content in (("in_hand", SMALL), ("cheap.toml", "cheap.toml"), ("shipped", {})):
        click(table, "games")
        assert control(table, "Cards").value == "in_hand"
        control(table, "Cards").value = choice
        control(table, "Start the game").click()
        assert table.game.content == Content(content)


def test_a_mistake_in_a_content_file_is_explained_at_the_form(table_of):
    Path("cheap.toml").write_text("[items.rope]\nprice = -1", encoding="utf-8")
    table = table_of()
    control(table, "Cards").value = "cheap.toml"
    control(table, "Start the game").click()
    assert table.game is None
    assert "cheap.toml" in str(table.error)
    assert "rope" in str(table.error)
