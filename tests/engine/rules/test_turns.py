import pytest

import arnak_nb as ak
from tests.engine.tables import (
    STARTERS,
    exhausted,
    finish_round,
    gold,
    legal,
    play,
    purse,
    refused,
    rule,
    site,
    table,
)

GUARDED = {"I-1": site("jewel", "guardian-8", [0]), "I-2": site("coin-tablets", "guardian-9", [1])}


@rule("round.five")
def test_the_game_ends_after_the_fifth_round():
    game = ak.Game(seed=1)
    assert [finish_round(game).round for _ in range(4)] == [2, 3, 4, 5]
    assert not game.over
    assert finish_round(game).over
    assert (game.legal_moves(), refused(game, "pass")) == ([], "round.five")


@rule("round.draw")
def test_a_round_opens_by_drawing_up_to_five_or_until_the_deck_is_empty():
    game = table(hand="hat", deck=f"{STARTERS} rope axe", others=[{"deck": "fear fear"}])
    play(game, "pass; pass; choose hat")
    assert (len(game.player(0).hand), game.player(0).deck) == (5, ("rope", "axe"))
    assert game.player(1).hand == ("fear", "fear")


@rule("round.hand-limit")
def test_effects_may_take_a_hand_above_five_and_such_a_hand_draws_nothing():
    game = play(table(hand="flask" + " fear" * 4, deck=STARTERS), "play flask")
    assert len(game.player(0).hand) == 7
    play(game, "end; pass; pass" + "; choose fear" * 4 + "; choose funding-car")
    play(game, "choose funding-boat; skip")
    assert (game.round, len(game.player(0).hand)) == (2, 6)


@rule("turn.order")
def test_turns_go_clockwise_from_the_starting_player():
    game = table(others=[{"hand": "fear"}, {"hand": "fear"}], start_player=1)
    assert game.to_move == 1
    assert [play(game, f"dig {camp}; end").to_move for camp in ("camp-coins", "camp-tablets")] == [
        2,
        0,
    ]


@rule("turn.one-main")
@pytest.mark.parametrize("move", ["dig camp-tablets", "buy hat", "play torch", "pass"])
def test_a_turn_has_only_one_main_action(move):
    game = play(table(hand="fear fear torch", items="hat"), "dig camp-coins with fear")
    assert refused(game, move) == "turn.one-main"


@rule("turn.one-main")
def test_what_an_effect_grants_belongs_to_the_same_action():
    game = play(table(hand="ostrich"), "play ostrich; dig camp-coins")
    assert (purse(game), legal(game)) == ({"coins": 2}, {"end"})


@rule("turn.main-required")
def test_free_actions_alone_make_no_turn():
    game = play(table(hand="funding-car", items=""), "play funding-car")
    assert (refused(game, "end"), legal(game)) == ("turn.main-required", {"pass"})


@rule("turn.free")
def test_free_actions_come_before_during_and_after_the_main_action():
    game = table(hand="hat fear", deck="fear", idols=1, assistants="assistant-tablet")
    play(game, "play hat; dig camp-jewel with fear; slot draw; choose fear; use assistant-tablet")
    assert purse(game) == {"coins": 1, "compasses": 1, "tablets": 1, "jewels": 1}


@rule("turn.pass")
def test_after_the_others_pass_the_last_player_takes_turn_after_turn():
    game = play(table(others=[{"hand": "fear fear"}]), "pass; dig camp-coins with fear; end")
    assert play(game, "dig camp-tablets with fear; end").to_move == 1
    assert play(game, "pass").round == 2


@rule("turn.pass-to-gain")
def test_the_watch_offers_its_pass_only_while_the_main_action_is_unused():
    game = table(hand="watch hat fear")
    passed = play(game.copy(), "play watch; choose pass")
    assert (purse(passed), refused(passed, "dig camp-coins")) == ({"coins": 3}, "turn.pass")
    assert legal(passed) == {"play hat", "end"}
    play(game, "dig camp-tablets with fear; play watch")
    assert (purse(game), game.player(0).passed) == ({"coins": 2, "tablets": 2}, False)


@rule("turn.pass-to-gain")
def test_a_sundial_can_pass_as_it_is_bought_by_any_means():
    game = table(hand="whip", artifacts="sundial")
    play(game, "play whip; buy sundial; choose resolve; choose pass")
    assert (purse(game), game.player(0).passed) == ({"jewels": 1}, True)


@rule("turn.no-interference")
def test_no_effect_reaches_another_players_pieces():
    other = {"hand": "fear", "play_area": "fear", "assistants": [exhausted("assistant-coins")]}
    for card in ("axe", "pathfinders-staff", "ceremonial-rattle", "bear-trap", "guardians-crown"):
        game = table(hand=card, tablets=1, sites={"I-2": GUARDED["I-2"]}, others=[other])
        before = game.player(1), game.position()["sites"]
        game.play(f"play {card}")
        while game.pending:
            game.play(game.pending.options[0])
        assert (game.player(1), game.position()["sites"]) == before


@rule("cleanup.return")
def test_archaeologists_come_home_and_their_fear_is_shuffled_in():
    game = finish_round(table(sites=GUARDED))
    assert not any("archaeologists" in keys for keys in game.position()["sites"].values())
    assert game.player(0).hand == game.player(1).hand == ("fear",)


@rule("cleanup.return")
def test_fear_is_dealt_in_turn_from_the_starting_player():
    game = finish_round(table(sites=GUARDED, start_player=1, fear_supply=1))
    assert [game.player(seat).fear_tiles for seat in (0, 1)] == [1, 0]


@rule("cleanup.keep")
def test_each_card_in_hand_is_kept_or_discarded_from_the_starting_player_on():
    game = table(hand="hat rope", deck="fear " * 5, others=[{"hand": "axe"}], start_player=1)
    assert play(game, "pass; pass").to_move == 1
    assert refused(play(game, "skip"), "play hat") == "cleanup.keep"
    play(game, "choose hat; skip")
    assert ("hat" in game.player(0).hand, game.player(0).deck) == (True, ("fear", "rope"))


@rule("cleanup.shuffle")
def test_the_play_area_is_shuffled_under_the_items_bought_this_round():
    orders = set()
    for seed in range(6):
        game = table(deck="fear " * 5, play_area=STARTERS, coins=1, items="hat", seed=seed)
        player = finish_round(play(game, "buy hat")).player(0)
        assert (player.deck[0], player.layers) == ("hat", (1, 4))
        orders.add(player.deck)
    assert len(orders) > 1


@rule("cleanup.refresh")
def test_assistants_become_ready_and_lasting_effects_end():
    game = finish_round(table(assistants=[gold("assistant-coins", False)], lasting="war-mask"))
    assert game.player(0).assistants == (("assistant-coins", True, True),)
    assert game.player(0).lasting == ()


@rule("cleanup.staff")
def test_the_moon_staff_exiles_its_neighbours_and_moves_right():
    game = table(
        round=2,
        artifacts="mortar sundial",
        items="hat rope axe dog",
        artifact_deck="war-club stone-jar ...",
    )
    position = finish_round(game).position()
    assert position["exiled"] == ["sundial", "hat"]
    assert position["artifacts"] == ["stone-jar", "war-club", "mortar"]
    assert position["items"] == ["rope", "axe", "dog"]


@rule("cleanup.start-player")
def test_the_starting_player_marker_goes_clockwise():
    game = ak.Game(3, seed=1)
    assert [finish_round(game).to_move for _ in range(4)] == [1, 2, 0, 1]


@rule("cleanup.last-round")
def test_after_round_five_fear_still_comes_but_nothing_is_set_up():
    game = play(table(round=5, hand="hat", sites=GUARDED, items="rope"), "pass; pass")
    assert (game.over, game.pending, game.position()["items"]) == (True, None, ["rope"])
    assert (game.player(0).hand, game.player(0).play_area) == (("hat",), ("fear",))
