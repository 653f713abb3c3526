from itertools import permutations

import arnak_nb as ak
from arnak_nb.environment.actions import ACTIONS, PartialMove
from arnak_nb.game.game import state_of
from arnak_nb.storage.fields import Field
from tests.engine.all_moves import unpaid_moves
from tests.engine.random_games import moments
from tests.engine.tables import table


def reachable(partial):
    """The move at the end of each path through the masks."""
    if partial.move:
        return [partial.move]
    actions = partial.mask().nonzero()[0]
    assert len(actions), "a dead end"
    return [move for action in actions for move in reachable(partial.after(Field(action)))]


def after(game, *names):
    partial = PartialMove(game.legal_moves())
    for name in names:
        partial = partial.after(Field(ACTIONS.index(name)))
    return partial


def offered(partial):
    return {ACTIONS[action] for action in partial.mask().nonzero()[0]}


def test_the_masks_lead_to_every_legal_move_and_to_no_other():
    kinds = set()
    for game in moments(every=4):
        legal = game.legal_moves()
        if game.over:
            continue
        assert set(reachable(PartialMove(legal))) == set(legal)
        for move in legal:
            names = [ACTIONS[action] for action in PartialMove(legal).actions_for(move)]
            assert after(game, *names).move is move
            kinds.add((move.action, len(names)))
    assert {action for action, _ in kinds} == {name.split()[0] for name in ACTIONS} - {"with"}
    assert {("dig", 1), ("dig", 2), ("discover", 3), ("overcome", 2), ("use", 2)} <= kinds


def test_only_moves_that_no_position_allows_have_no_action():
    every = {str(move) for board in ("bird", "snake") for move in unpaid_moves(_start(board))}
    starting = ("fear", "funding-car", "funding-boat", "exploration-car", "exploration-boat")
    impossible = ("discover camp-", "use guardian-", *(f"buy {card}" for card in starting))
    assert {move for move in every - set(ACTIONS) if not move.startswith(impossible)} == {
        "choose fear-tile from hand",
        "play fear",
        "research glass start",
        "research notebook start",
        "research notebook temple",
    }
    assert len(set(ACTIONS)) == len(ACTIONS)


def _start(board):
    return state_of(ak.Game(board=board, seed=0))


def test_what_to_do_comes_first_and_how_to_pay_second():
    game = table(hand="fear funding-car", coins=2)
    assert not [name for name in offered(after(game)) if "with" in name]
    assert offered(after(game, "dig camp-coins")) == {"with fear", "with funding-car", "with pilot"}
    assert str(after(game, "dig camp-coins", "with pilot").move) == "dig camp-coins with pilot"


def test_a_payment_that_is_the_only_one_is_not_asked_for():
    assert str(after(table(hand="fear"), "dig camp-coins").move) == "dig camp-coins with fear"


def test_two_sources_come_in_either_order_and_one_may_come_twice():
    taken = {"camp-coins": {"archaeologists": [1]}}
    game = table(hand="fear fear funding-car funding-boat", sites=taken, blocked=[])
    for sources in permutations(["with fear", "with funding-car"]):
        assert after(game, "dig camp-coins", *sources).move.payment == ("fear", "funding-car")
    assert after(game, "dig camp-coins", "with fear", "with fear").move.payment == ("fear", "fear")
    assert "with funding-car" not in offered(after(game, "dig camp-coins", "with funding-car"))
