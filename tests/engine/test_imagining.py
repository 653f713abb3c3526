from collections import Counter
from dataclasses import replace

import pytest

import arnak_nb as ak
from arnak_nb.game.game import state_of
from tests.engine.invariants import Audit, census
from tests.engine.random_games import moments, walk
from tests.engine.tables import STARTERS, finish_round, play, solo, table

DEALS = range(12)


def seats(game):
    return range(len(state_of(game).players))


def test_imagining_depends_only_on_what_the_seat_knows_in_the_middle_of_choices_too():
    for game in moments(every=5):
        for seat in seats(game):
            twin = game.imagine(seat, seed=1)
            assert state_of(twin.imagine(seat, seed=2)) == state_of(game.imagine(seat, seed=2))


def test_imagining_keeps_all_that_the_seat_can_see():
    public = ("items", "artifacts", "exiled", "sites", "temple_stacks", "round", "to_move", "spare")
    for game in moments(every=10):
        seat = len(game.history) % len(seats(game))
        dream = game.imagine(seat, seed=3)
        real, dreamt = game.position(), dream.position()
        assert [dreamt[key] for key in public] == [real[key] for key in public]
        assert (census(state_of(dream)), dream.scores()) == (census(state_of(game)), game.scores())
        assert (dream.player(seat).hand, dream.history) == (game.player(seat).hand, ())
        layers = [list(map(Counter, state_of(one).players[seat].deck)) for one in (dream, game)]
        assert layers[0] == layers[1]
        for other in seats(game):
            views = [one.player(other) for one in (dream, game)]
            open_views = [replace(view, hand=len(view.hand), deck=len(view.deck)) for view in views]
            assert open_views[0] == open_views[1]
        assert seat != game.to_move or dream.legal_moves() == game.legal_moves()


def test_a_game_imagined_during_another_seats_choice_can_be_played_to_its_end():
    waiting = (game for game in moments(every=60) if game.pending and len(seats(game)) > 1)
    for game in waiting:
        dream = game.imagine((game.to_move + 1) % len(seats(game)))
        audit = Audit(dream)
        for _ in walk(dream, seed=0):
            audit.check()


def hidden(game, seat, look):
    """The different things that `look` finds in the seat's imagined positions."""
    return {str(look(game.imagine(seat, deal).position())) for deal in DEALS}


@pytest.mark.parametrize(
    "look",
    [
        lambda table: table["players"][1]["hand"],
        lambda table: table["item_deck"][0],
        lambda table: table["artifact_deck"][0],
        lambda table: table["guardian_stack"][0],
        lambda table: table["site_tiles"]["I"][0],
        lambda table: table["site_tiles"]["II"][0],
        lambda table: table["assistant_stacks"][0][1],
        lambda table: table["rescue_stack"][1],
        lambda table: table["bonus"]["temple"],
    ],
)
def test_what_lies_face_down_is_dealt_afresh(look):
    assert len(hidden(ak.Game(2, "snake", seed=1), 0, look)) > 1


def test_the_real_seed_and_the_order_within_a_layer_leave_no_trace():
    decks = ("hat rope axe", "axe hat rope")
    games = [table(deck=deck, layers=[3], seed=1) for deck in decks]
    games.append(ak.Game.from_position(games[0].position(), seed=2))
    assert len({str(finish_round(game.imagine(0, 5)).position()) for game in games}) == 1


def test_the_others_know_where_a_bought_item_is_until_it_is_shuffled():
    game = play(table(deck=STARTERS, layers=[4], coins=1, items="hat", hand="fear"), "buy hat")
    assert hidden(game, 1, lambda table: table["players"][0]["deck"][-1]) == {"hat"}
    finish_round(game)
    assert hidden(game, 1, lambda table: "hat" in table["players"][0]["hand"]) == {"True"}
    finish_round(game)
    assert "hat" not in game.position()["seen"]


def test_the_others_can_tell_that_the_obsidian_earring_kept_a_bought_item():
    game = table(hand="obsidian-earring", tablets=1, deck=f"{STARTERS} hat", seen="hat")
    play(game, "play obsidian-earring; choose 2; choose hat")
    assert hidden(game, 1, lambda table: table["players"][0]["hand"]) == {"['hat']"}


def test_a_shown_card_and_a_tile_put_under_its_stack_stay_known_through_a_position():
    game = table(hand="fishing-rod guiding-stone", tablets=1, site_tiles={"I": ["jewel", "..."]})
    play(game, "play fishing-rod; skip; end; pass; play guiding-stone")
    game = ak.Game.from_position(game.position())
    assert hidden(game, 1, lambda table: table["item_deck"][0]) == {state_of(game).item_deck[0]}
    assert hidden(game, 1, lambda table: table["site_tiles"]["I"][-1]) == {"jewel"}


def test_only_a_seat_that_has_looked_knows_the_stranded_assistants_and_the_temples_tiles():
    game = table(board="snake", glass="temple", temple_place=1, bonus={"temple": ["draw", "coin"]})
    for look in (lambda table: table["rescue_stack"], lambda table: table["bonus"]["temple"]):
        assert hidden(game, 0, look) == {str(look(game.position()))}
        assert len(hidden(game, 1, look)) > 1


def test_which_of_the_rivals_tiles_are_red_is_hidden_until_they_have_been_seen():
    def reds(table):
        return sorted(tile for tile in table["rival"]["stack"] if tile.endswith("red"))

    assert len(hidden(solo("...", rival={"difficulty": 2}), 0, reds)) > 1
    assert len(hidden(solo("...", rival={"difficulty": 2}, round=2), 0, reds)) == 1
