import random

import networkx as nx
import pytest

from arnak_nb import ArnakError, Game, graphs
from arnak_nb.engine.boards import BOARDS
from arnak_nb.engine.goods import RESOURCES, SINGULAR
from arnak_nb.graphs.routes import greedy_route, least_worths
from arnak_nb.maths.worth import read_values


@pytest.mark.parametrize("board", BOARDS)
def test_at_the_usual_values_every_route_on_a_side_ties(board):
    every = list(nx.all_simple_paths(graphs.research(board), "start", "temple"))
    assert len(graphs.cheapest_routes(board)) == len(every) > 1


@pytest.mark.parametrize("seed", range(10))
def test_the_cheapest_routes_are_those_that_dijkstra_finds(seed):
    dice = random.Random(seed)
    board, values = dice.choice(list(BOARDS)), {kind: dice.randint(0, 3) for kind in RESOURCES}

    def weight(_lower, _upper, bridge):
        return sum(values.get(kind, 0) * count for kind, count in bridge["cost"].items())

    paths = nx.all_shortest_paths(graphs.research(board), "start", "temple", weight)
    found = graphs.cheapest_routes(board, values)
    assert set(found.route) == {" ".join(path[1:]) for path in paths}
    assert set(found.worth) == {least_worths(BOARDS[board], read_values(values))["temple"]}


def test_decimal_values_do_not_break_a_tie():
    tenths = dict(zip(RESOURCES, (0.1, 0.1, 0.1, 0.2, 0.3), strict=True))
    assert list(graphs.cheapest_routes("bird", tenths).route) == list(
        graphs.cheapest_routes().route
    )


def test_the_cheapest_next_step_can_lose():
    values = dict(zip(RESOURCES, (2, 3, 1, 2, 4), strict=True))
    greedy = greedy_route(BOARDS["snake"], read_values(values))
    assert greedy.worth > graphs.cheapest_routes("snake", values).worth[0]


def test_a_purse_spends_what_the_rows_give_and_says_what_it_lacks():
    found = graphs.climb("jewel, 4 tablets, 3 ok ucu")
    assert list(found.index[found.reached]) == ["1b", "2b", "3a", "4a"]
    assert found.loc["4a", "route"] == "1b 2b 3a 4a"
    assert found.loc[["1a", "2a", "4c"], "short"].tolist() == [
        "1 compass",
        "1 compass",
        "1 arrowhead",
    ]
    assert "temple" not in graphs.climb({}, token="notebook").index


def climbs(board, purse, route):
    """Whether the engine lets a lone glass walk this route."""
    game = Game.from_position({"board": board, "bonus": {}, "players": [purse, {"passed": True}]})
    for space in route.split():
        if game.why_not(f"research glass {space}"):
            return False
        game.play(f"research glass {space}")
        while game.pending:
            game.play(game.pending.options[0])
        game.play("end")
    return True


@pytest.mark.parametrize("board", BOARDS)
def test_the_engine_climbs_with_what_was_short_and_not_with_one_less(board):
    purse = dict.fromkeys(SINGULAR, 0) | {"tablets": 3, "arrowheads": 2, "jewels": 1}
    for _, way in graphs.climb(purse, board).iterrows():
        enough = {kind: purse[kind] + int(way[kind]) for kind in purse}
        assert climbs(board, enough, way.route)
        for kind in (kind for kind in purse if way[kind]):
            assert not climbs(board, enough | {kind: enough[kind] - 1}, way.route)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize(
    ("hand", "coins"), [([], 4), (["fear"], 0), (["fear", "hat"], 3), (["ostrich", "mortar"], 0)]
)
def test_a_hand_reaches_the_sites_that_the_engine_lets_it_travel_to(hand, board, coins):
    player = {"hand": hand, "coins": coins, "compasses": 6}
    moves = Game.from_position({"board": board, "players": [player, {}]}).legal_moves()
    sites = graphs.sites_in_reach(hand, board, coins=coins)
    assert set(sites.index[sites.reached]) == {
        move.target for move in moves if move.action in ("dig", "discover")
    }


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: graphs.cheapest_routes(start="9z"), "no space"),
        (lambda: graphs.cheapest_routes(start="1b", goal="2a"), "No bridges"),
        (lambda: graphs.cheapest_routes(values={"jewl": 1}), "Did you mean jewels"),
        (lambda: graphs.climb({"coins": 1.5}), "whole"),
        (lambda: graphs.climb({}, token="pawn"), "no token"),
    ],
)
def test_a_bad_question_says_how_to_mend_it(ask, message):
    with pytest.raises(ArnakError, match=message):
        ask()
