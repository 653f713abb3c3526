from collections import Counter

import pytest

import arnak_nb as ak
from tests.engine.tables import STARTERS, finish_round, purse, refused, rule, site, table


@rule("game.aim")
def test_the_most_points_from_all_six_sources_win():
    game = table(
        round=5, glass="2a", temple_tiles=[6], idols=1, guardians="guardian-1", hand="tent fear"
    )
    score = finish_round(game).scores()[0]
    assert score == ak.Score(research=2, temple=6, idols=13, guardians=5, cards=2, fear=-1)
    assert (score.total, game.winners()) == (27, [0])


@rule("setup.deck")
def test_everyone_starts_with_the_same_six_cards_and_both_tokens_on_start():
    game = ak.Game(4, seed=1)
    for player in map(game.player, range(4)):
        assert Counter(player.hand + player.deck) == Counter(f"{STARTERS} fear fear".split())
        assert (player.glass, player.notebook) == ("start", "start")


@rule("setup.resources")
def test_later_seats_start_with_more():
    assert [purse(ak.Game(4, seed=1), seat) for seat in range(4)] == [
        {"coins": 2},
        {"coins": 1, "compasses": 1},
        {"coins": 2, "compasses": 1},
        {"coins": 1, "compasses": 2},
    ]


@rule("setup.table")
@pytest.mark.parametrize(
    ("board", "players", "stacks", "stranded", "bonus_tiles"),
    [
        ("bird", 2, [4, 4, 4], 0, 9),
        ("bird", 3, [4, 4, 4], 0, 12),
        ("bird", 4, [4, 4, 4], 0, 15),
        ("snake", 2, [3, 3, 4], 2, 10),
        ("snake", 3, [3, 3, 3], 3, 13),
        ("snake", 4, [3, 3, 2], 4, 16),
    ],
)
def test_the_table_is_laid_for_the_number_of_players(board, players, stacks, stranded, bonus_tiles):
    position = ak.Game(players, board, seed=2).position()
    piles = ("artifacts", "items", "artifact_deck", "item_deck", "guardian_stack")
    assert [len(position[pile]) for pile in piles] == [1, 5, 34, 35, 15]
    assert [len(tiles) for tiles in position["site_tiles"].values()] == [10, 6]
    assert sum("idol" in keys for keys in position["sites"].values()) == 12
    assert list(position["temple_stacks"].values()) == [players] * 6
    assert list(map(len, position["assistant_stacks"])) == stacks
    assert len(position["rescue_stack"]) == stranded
    assert sum(map(len, position["bonus"].values())) == bonus_tiles
    assert len(position["bonus"]["temple"]) == players


@rule("setup.blocking")
def test_fewer_players_block_more_second_spaces():
    blocked = [len(ak.Game(players, seed=3).position()["blocked"]) for players in (1, 2, 3, 4)]
    assert blocked == [5, 5, 3, 0]
    assert len({tuple(ak.Game(3, seed=seed).position()["blocked"]) for seed in range(9)}) > 1
    game = table(hand="fear fear", sites={"camp-coins": site(seats=[1])})
    assert refused(game, "dig camp-coins") == "setup.blocking"


def test_a_seed_gives_the_same_deal_on_every_machine():
    position = ak.Game(3, "snake", seed=0).position()
    assert position["artifacts"] + position["items"] == [
        "coconut-flask",
        "watch",
        "army-knife",
        "steam-boat",
        "automobile",
        "tent",
    ]
    assert [player["deck"] for player in position["players"]] == [
        ["fear"],
        ["fear"],
        ["funding-boat"],
    ]
    assert position["blocked"] == ["camp-coins", "camp-compasses", "camp-tablets"]
    assert position["rescue_stack"] == ["assistant-coins", "assistant-trade", "assistant-upgrade"]
    assert position["guardian_stack"][:3] == ["guardian-9", "guardian-15", "guardian-2"]
    assert position["bonus"]["temple"] == ["coin", "compass", "upgrade"]
    assert finish_round(ak.Game(seed=7)).player(0).hand == (
        "exploration-boat",
        "fear",
        "fear",
        "funding-boat",
        "funding-car",
    )
    assert ak.Game(1, seed=7, difficulty=2).position()["rival"]["stack"][:3] == [
        "overcome-red",
        "dig-compass",
        "dig-jewel",
    ]
