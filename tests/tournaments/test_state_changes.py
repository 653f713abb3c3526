import pickle

import pytest

import arnak_nb as ak
from arnak_nb.engine.imagining import imagined
from arnak_nb.game.game import state_of
from arnak_nb.tournaments.state_changes import StateReader, StateWriter


@pytest.mark.parametrize("name", ["greedy", "random"])
@pytest.mark.parametrize("seed", range(3))
def test_a_bot_gets_the_imagined_state_and_nothing_of_the_real_one(name, seed):
    game, bot = ak.Game(seed=seed), ak.bot(name)
    ends = [(StateWriter(seat, seed=5), StateReader()) for seat in (0, 1)]
    while not game.over:
        real, (writer, reader) = state_of(game), ends[game.to_move]
        received = reader.state(pickle.loads(pickle.dumps(writer.changes(real))))
        assert received == imagined(real, game.to_move, 5)
        game.play(bot(game))
