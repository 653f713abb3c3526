import networkx as nx
import pytest

from arnak_nb import ArnakError, graphs


def test_the_edges_are_the_bridges_and_carry_the_cost_of_the_step():
    track = graphs.research("bird")
    assert set(track.predecessors("2b")) == {"1a", "1b"}
    assert set(track.predecessors("2a")) == {"1a"}
    assert track.edges["1a", "2a"]["cost"] == {"jewels": 1}
    assert (track.nodes["7a"]["glass_points"], track.nodes["7a"]["notebook_points"]) == (16, 10)


@pytest.mark.parametrize("board", ["bird", "snake"])
def test_every_route_to_the_temple_has_eight_steps(board):
    routes = nx.all_simple_paths(graphs.research(board), "start", "temple")
    assert {len(route) - 1 for route in routes} == {8}


@pytest.mark.parametrize("board", ["bird", "snake"])
def test_a_space_lies_over_exactly_those_that_lead_to_it(board):
    track = graphs.research(board)
    for lower, below in track.nodes(data=True):
        for upper, above in track.nodes(data=True):
            if above["row"] == below["row"] + 1:
                lefts, rights = zip(below["span"], above["span"], strict=True)
                assert (min(rights) - max(lefts) > 0.1) == track.has_edge(lower, upper)


def test_changing_a_graph_does_not_change_the_next():
    graphs.research("bird").nodes["1b"]["cost"]["jewels"] = 9
    assert graphs.research("bird").nodes["1b"]["cost"] == {"jewels": 1}


@pytest.mark.parametrize("typed", ["Snake", " snake temple", "YILAN TAPINAĞI"])
def test_a_board_is_known_by_its_name_in_either_language(typed):
    assert graphs.research(typed).graph["board"] == "snake"


@pytest.mark.parametrize("typed", ["lizard", None, 2, []])
def test_an_unknown_board_is_answered_with_the_known_ones(typed):
    with pytest.raises(ArnakError, match='"bird" or "snake"'):
        graphs.research(typed)
