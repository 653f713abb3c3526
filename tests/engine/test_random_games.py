import pytest

from arnak_nb.engine.moves import Move
from arnak_nb.engine.referee import objection
from arnak_nb.game.game import state_of
from tests.benchmarks.soak import soak_one
from tests.engine.all_moves import well_formed
from tests.engine.invariants import Audit
from tests.engine.random_games import moments, new_game


@pytest.mark.parametrize("seed", range(96))
def test_a_random_game_ends_with_every_component_kept_and_nothing_negative(seed):
    _, resolved = soak_one(seed, with_bots=False)
    assert resolved


@pytest.mark.parametrize(("field", "value"), [("coins", -1), ("hand", ()), ("sites", ("I-1",))])
def test_the_audit_notices_a_broken_table(field, value):
    game = new_game(2, "bird", 0)
    audit = Audit(game)
    setattr(state_of(game).players[0], field, value)
    with pytest.raises(AssertionError):
        audit.check()


def test_the_legal_moves_are_exactly_the_well_formed_moves_without_an_objection():
    for game in moments(every=4):
        legal = set(game.legal_moves())
        # A move that names no payment is allowed if some payment would do.
        unpaid = {Move(move.action, move.target) for move in legal}
        allowed = {
            move for move in well_formed(state_of(game)) if not objection(state_of(game), move)
        }
        assert allowed == legal | unpaid, (game.seed, len(game.history))
