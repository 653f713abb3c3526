import pickle
from dataclasses import fields, replace

import pytest

import arnak_nb as ak
from arnak_nb.engine.position_key import position_key
from arnak_nb.engine.state import Player, State
from arnak_nb.game.game import state_of
from tests.engine.random_games import new_game, rich_game, walk
from tests.engine.tables import play, table

NOT_IN_A_POSITION = {"seed", "name", "options", "log"}


@pytest.mark.parametrize(
    ("start", "first", "second"),
    [
        ("", "play funding-car", "play exploration-boat"),
        ("pass; pass", "choose funding-car", "choose exploration-boat"),
    ],
)
def test_two_orders_of_the_same_moves_give_one_key(start, first, second):
    game = play(table(hand="funding-car exploration-boat fear"), start)
    keys = {game.after(first).after(second).key(), game.after(second).after(first).key()}
    assert len(keys) == 1
    assert len(keys | {game.key(), game.after(first).key(), game.after(second).key()}) == 4


def test_an_open_choice_is_part_of_the_key():
    game = play(table(compasses=9, artifacts="mortar"), "buy mortar")
    declined = game.after("skip")
    assert replace(state_of(game), steps=(), options=()) == state_of(declined)
    assert game.key() != declined.key()


def test_the_seed_and_the_names_are_no_part_of_the_key_and_hidden_cards_are():
    game = ak.Game(seed=1)
    assert ak.Game(["Ada", "Can"], seed=1).key() == game.key()
    assert ak.Game.from_position(game.position(), seed=2).key() == game.key()
    assert game.imagine(0).key() != game.key()


@pytest.mark.parametrize("players", [1, 3])
def test_no_position_of_a_game_comes_twice_and_each_survives_a_position_file(players):
    keys = []
    for game in walk(rich_game(players, "snake", seed=players), seed=0):
        keys.append(game.key())
        if not game.pending and len(keys) % 10 == 0:
            assert ak.Game.from_position(game.position()).key() == keys[-1]
    assert len(set(keys)) == len(keys)
    assert pickle.loads(pickle.dumps(keys)) == keys


def test_every_field_of_the_state_and_of_a_player_counts():
    own_cards = ak.Game(1, content={"without": ["hat"]}, seed=0)
    states = [state_of(own_cards), state_of(new_game(4, "bird", 0))]
    states += [state_of(game).copy() for game in walk(rich_game(2, "snake", 1), seed=1, every=9)]
    states += [state_of(table(lasting="war-mask", fear_tiles=1, spare="car"))]
    states += [state_of(table(glass="temple", temple_place=1, temple_tiles=[2]))]
    earring = table(hand="obsidian-earring", tablets=1, deck="hat rope")
    states += [state_of(play(earring, "play obsidian-earring; choose 2"))]
    base, players = states[2], [state.players[0] for state in states]

    for state_field in _names(State):
        mixed = (replace(base, **{state_field: getattr(one, state_field)}) for one in states)
        assert len(set(map(position_key, mixed))) > 1, state_field
    for player_field in _names(Player):
        mixed = (
            replace(players[2], **{player_field: getattr(one, player_field)}) for one in players
        )
        assert len({position_key(replace(base, players=[one])) for one in mixed}) > 1, player_field


def _names(record):
    return {field.name for field in fields(record)} - NOT_IN_A_POSITION
