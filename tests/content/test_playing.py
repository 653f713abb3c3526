"""Games with cards of a user's own."""

import json
import pickle
import random
import re
import subprocess
import sys
from dataclasses import fields

import pytest

import arnak_nb as ak
from arnak_nb.art.cards import card_html
from arnak_nb.bots import evaluation
from arnak_nb.bots.expert.network import shipped_network
from arnak_nb.content import card_set_of
from arnak_nb.engine.card_set import SHIPPED
from arnak_nb.game.game import state_of
from arnak_nb.text.catalogue import LANGUAGES, speaking
from arnak_nb.text.moves import move_text
from arnak_nb.text.search.asking import ask_about
from tests.content.examples import SMALL, random_content, renamed, with_card
from tests.engine.tables import legal, play, purse, refused


def table(content, you, **position):
    return ak.Game.from_position({"players": [you, {}], **position}, content=content)


def test_two_contents_live_side_by_side_and_the_shipped_game_is_untouched():
    before = ak.Game(seed=1).position()
    games = [table(content, {"coins": 1}, items=["rope"]) for content in (SMALL, None)]
    assert [refused(game, "buy rope") for game in games] == [None, "buy.item"]
    assert ak.Game(seed=1).position() == before
    assert (ak.cards(content=SMALL).price["rope"], ak.cards().price["rope"]) == (1, 2)


def test_set_up_deals_the_content_s_cards_and_starting_deck():
    position = ak.Game(3, seed=1, content=SMALL).position()
    for_sale = {*position["items"], *position["item_deck"]}
    assert for_sale == set(SHIPPED.items) - {"hat"} | {"metal-detector"}
    assert all((one["hand"] + one["deck"]).count("fear") == 3 for one in position["players"])
    assert position["fear_supply"] == 19 - 9


def test_a_card_of_the_starting_deck_is_not_for_sale():
    position = ak.Game(seed=1, content={"starting_deck": "Hat, 4 Fear"}).position()
    assert [one["hand"].count("hat") for one in position["players"]] == [1, 1]
    assert "hat" not in position["items"] + position["item_deck"]


@pytest.mark.parametrize("typed", ["metal-detector", "Metal Detector", "METAL DEDEKTÖRÜ"])
def test_an_own_card_is_played_by_its_id_or_either_name(typed):
    game = table(SMALL, {"hand": ["metal-detector"]})
    events = game.play(f"play {typed}")
    assert purse(game) == {"compasses": 2}
    assert events[0].text == "Player 1 plays Metal Detector."
    assert game.scores()[0].cards == 1


def test_a_free_artifact_still_costs_a_tablet():
    content = with_card("artifacts", free=True)
    assert refused(table(content, {"hand": ["gadget"]}), "play gadget") == "card.artifact-tablet"
    assert legal(table(content, {"hand": ["gadget"]}), "play") == set()
    game = play(table(content, {"hand": ["gadget"], "tablets": 1}), "play gadget")
    assert (purse(game), refused(game, "end")) == ({"coins": 1}, "turn.main-required")


def test_a_free_card_that_acts_on_the_boards_waits_for_an_open_choice():
    game = table(with_card(free=True, effect=["come-home"]), {"hand": ["gadget", "axe", "fear"]})
    game.play("play axe")
    assert (refused(game, "play gadget"), legal(game, "play")) == ("card.effects", set())
    assert refused(play(game, "skip"), "play gadget") is None


def test_a_watch_that_is_no_longer_free_still_lets_its_owner_pass():
    game = table({"items": {"watch": {"free": False}}}, {"hand": ["watch"]})
    assert purse(play(game, "play watch; choose pass")) == {"coins": 3}


def test_a_save_opens_with_no_other_file(tmp_path):
    file = tmp_path / "cards.toml"
    file.write_text('[items.rope]\nprice = 1\nname = "Halat"\n', "utf-8")
    game = play(table(file, {"coins": 1}, items=["rope"]), "buy halat")
    game.save(tmp_path / "game.json")
    file.unlink()
    again = ak.load(tmp_path / "game.json")
    assert (again.content, again.position()) == (game.content, game.position())
    again.undo()
    assert purse(again) == {"coins": 1}


def test_a_save_s_content_is_checked_like_a_file_s(tmp_path):
    ak.Game(content=SMALL).save(file := tmp_path / "game.json")
    record = json.loads(file.read_text("utf-8"))
    record["content"]["items"]["rope"]["price"] = -1
    file.write_text(json.dumps(record), "utf-8")
    with pytest.raises(ak.ArnakError, match=r"content\.items\.rope\.price"):
        ak.load(file)


def test_a_game_reaches_another_process_with_its_cards():
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer).legal_moves())"
    game = pickle.dumps(table(SMALL, {"coins": 1}, items=["rope"]))
    run = subprocess.run([sys.executable, "-c", code], input=game, capture_output=True, check=True)
    assert b"buy rope" in run.stdout


@pytest.mark.parametrize("name", ["greedy", "planner", "expert"])
def test_a_bot_tells_a_good_own_card_from_a_bad_one(name):
    def buys(**card):
        you = {"coins": 1, "deck": ["fear"] * 4}
        game = table(with_card(**card), you, items=["gadget", "army-knife"], round=2)
        return str(ak.bot(name)(game)) == "buy gadget"

    assert (buys(effect=["3 jewels"]), buys(effect=["fear"], points=-5)) == (True, False)


def expected_by_the_expert(content, card, round=2):
    game = table(content, {"deck": ["fear", "funding-car", card]}, round=round)
    return shipped_network().value(state_of(game), 0, False)


@pytest.mark.parametrize("round", [1, 2, 3, 4])
@pytest.mark.parametrize("resource", ["coins", "compasses", "tablets", "arrowheads", "jewels"])
def test_the_expert_likes_an_own_card_the_more_the_more_it_gives(resource, round):
    effects = ["fear", f"2 {resource}", f"3 {resource}"]
    values = [expected_by_the_expert(with_card(effect=[one]), "gadget", round) for one in effects]
    assert values[0] < values[1] < values[2]


def test_the_expert_follows_a_changed_effect_and_knows_a_card_whose_price_alone_changed():
    def dog(**changes):
        return expected_by_the_expert({"items": {"dog": changes}}, "dog")

    assert dog(price=1) == expected_by_the_expert(None, "dog")
    assert dog(effect=["fear"]) < dog(effect=["2 coins"]) < dog(price=1)


def test_the_planner_s_evaluation_follows_a_changed_effect():
    def expected(content):
        return evaluation.expected_score(state_of(table(content, {"deck": ["hat"]})), 0)

    assert expected({"items": {"hat": {"price": 4}}}) == expected(None)
    assert expected({"items": {"hat": {"effect": ["3 jewels"]}}}) > expected(None) + 3


def test_forbidding_items_forbids_own_items():
    game = table(with_card(effect=["3 jewels"]), {"coins": 1}, items=["gadget"])
    assert str(ak.bot("greedy", forbid="buy item")(game)) == "pass"


def test_the_look_up_knows_the_cards_of_that_table_alone():
    cards = card_set_of(SMALL)
    found = ask_about(cards, "what does the metal detector do?")[0]
    assert (found.id, found.text.endswith("Gain 2 compasses.")) == ("metal-detector", True)
    assert "1 coin" in ask_about(cards, "rope")[0].text
    assert "hat" not in [one.id for one in ask_about(cards, "hat")]
    assert "metal-detector" not in [one.id for one in ak.ask("metal detector")]


def test_no_text_of_a_game_falls_back_on_a_shipped_name():
    shipped = re.compile("|".join(rf"\b{name}\b" for name in ak.cards().query("price > 0").name))
    game, bot, texts = ak.Game(seed=2, content=renamed()), ak.bot("greedy"), []
    while not game.over:
        texts += [move_text(state_of(game), move) for move in game.legal_moves()]
        texts += [str(game.pending and game.pending.prompt), str(game.why_not("buy zq3"))]
        texts += [event.text for event in game.play(bot(game))]
    texts += [
        figure.to_json() for figure in (ak.figures.deck(game, 0), ak.figures.site_graph(game))
    ]
    assert [text for text in texts if shipped.search(text)] == []
    assert any("Zq" in text for text in texts)


@pytest.mark.parametrize("seed", range(12))
def test_any_accepted_content_plays_to_the_end_and_can_be_worded_drawn_and_saved(seed, tmp_path):
    dice = random.Random(seed)
    content = random_content(dice)
    for language in LANGUAGES:
        with speaking(language):
            for card, row in ak.cards(content=content).iterrows():
                assert row["name"] in card_html(card, "full", card_set_of(content))
    game = ak.Game(1 + seed % 4, ("bird", "snake")[seed % 2], seed, content=content)
    while not game.over:
        moves = game.legal_moves()
        assert game.why_not(str(dice.choice(moves))) is None
        for card in set(game.player(game.to_move).hand):
            assert (game.why_not(f"play {card}") is None) == (ak.Move("play", card) in moves)
        assert ak.bot("greedy")(game) in moves
        # Nobody passes while there is anything else to do, so a loop would never end.
        move = dice.choice([move for move in moves if str(move) not in ("pass", "end")] or moves)
        assert move_text(state_of(game), move)
        assert all(event.text for event in game.play(move))
        assert len(game.history) < 5_000
    game.save(tmp_path / "game.json")
    assert ak.load(tmp_path / "game.json").history == game.history


def test_a_copy_of_a_state_forgets_no_field():
    state = state_of(ak.Game(seed=1))
    for original in (state, state.players[0]):
        marked = original.copy()
        names = [one.name for one in fields(marked) if one.name not in ("players", "log")]
        for name in names:
            setattr(marked, name, name)
        assert [getattr(marked.copy(), name) for name in names] == names
