import pytest

from arnak_nb import ArnakError, Game, graphs
from arnak_nb.engine.components import CAMPS


def island(position=None, **player):
    return graphs.sites(Game.from_position({"players": [player, {}]} | (position or {})))


def test_fear_alone_reaches_only_the_camps():
    graph = island(hand=["fear"])
    assert set(graph.edges) == {("tent", camp) for camp in CAMPS}


def test_an_edge_has_the_payment_that_gives_up_least():
    graph = island(hand=["fear", "funding-car", "ostrich"], coins=2, compasses=6)
    paid = {site: edge["payment"] for site, edge in graph["tent"].items()}
    assert paid["camp-coins"] == ("fear",)
    assert paid["I-1"] == ("funding-car",)
    assert paid["I-3"] == ("pilot",)
    assert paid["II-1"] == ("ostrich",)
    assert "II-3" not in paid


def test_an_edges_move_can_be_played():
    game = Game(seed=3)
    edges = graphs.sites(game)["tent"]
    assert edges
    for site, edge in edges.items():
        assert graphs.sites(game.after(edge["move"])).nodes[site]["archaeologists"] == (0,)


def test_a_site_says_what_lies_on_it():
    site = {"tile": "jewel", "guardian": "guardian-8", "archaeologists": [1]}
    graph = island({"sites": {"I-1": site}}, hand=["funding-car"])
    node = graph.nodes["I-1"]
    assert (node["tile"], node["guardian"], node["archaeologists"]) == ("jewel", "guardian-8", (1,))
    assert not graph.has_edge("tent", "I-1")


def test_what_is_no_game_is_refused():
    with pytest.raises(ArnakError, match="not a game"):
        graphs.sites("bird")
