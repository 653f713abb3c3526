"""The second tile of each stack is there for its arrow: LEFT or RIGHT."""

import pytest

import arnak_nb as ak
from arnak_nb.engine.rival import arrow
from arnak_nb.game.game import state_of
from tests.engine.tables import at, finish_round, play, purse, rule, site, solo

LEFT, RIGHT = "dig-arrowhead", "dig-tablet"
SUPPLY = [["assistant-coins"], ["assistant-boat", "assistant-car"], ["assistant-draw"]]


def rival(game):
    return game.position()["rival"]


def rival_sites(game):
    sites = game.position()["sites"]
    return [place for place, keys in sites.items() if 1 in keys.get("archaeologists", ())]


@rule("solo.setup")
def test_the_player_goes_second_at_a_table_for_two_in_every_round():
    game = ak.Game(1, seed=4)
    assert (purse(game), game.position()["temple_stacks"]["11"]) == (
        {"coins": 1, "compasses": 1},
        2,
    )
    for _ in range(5):
        assert (game.to_move, len(rival(game)["played"])) == (0, 1)
        finish_round(game)
    assert game.scores()[1].fear == 0


@rule("solo.setup")
def test_the_rival_has_six_archaeologists():
    camps = ("camp-compasses", "camp-tablets", "camp-jewel")
    game = solo("dig-coin", blocked="", sites={camp: site(seats=[1, 1]) for camp in camps})
    assert at(play(game, "end"), "camp-coins") == {}


@rule("solo.stack")
@pytest.mark.parametrize("difficulty", range(6))
def test_the_stack_has_five_grey_tiles_and_as_many_red_as_the_difficulty(difficulty):
    found = rival(ak.Game(1, seed=5, difficulty=difficulty))
    tiles = found["stack"] + found["played"]
    assert len({tile.removesuffix("-red").removesuffix("-green") for tile in tiles}) == 10
    assert (len(tiles), sum(tile.endswith("-red") for tile in tiles)) == (10, difficulty)


@rule("solo.stack")
def test_the_rival_alternates_with_the_player_and_plays_out_its_tiles_after_a_pass():
    game = play(solo("...", round=5), "end")
    assert len(rival(game)["played"]) == 1
    assert (len(rival(play(game, "pass"))["played"]), game.over) == (10, True)
    assert rival_sites(game) == []


@rule("solo.arrow")
@pytest.mark.parametrize(
    ("stack", "played", "space"),
    [(LEFT, RIGHT, "1a"), (RIGHT, LEFT, "1b"), ("", f"{LEFT} {RIGHT}", "1a"), ("", RIGHT, "1b")],
)
def test_a_tie_follows_the_next_tiles_arrow_or_at_last_the_first_tiles(stack, played, space):
    assert rival(play(solo(f"research-red {stack}", played), "end"))["glass"] == space


def test_a_rival_with_no_tiles_does_nothing_and_still_has_an_arrow():
    game = solo("")
    assert arrow(state_of(game).rival) in ("left", "right")
    assert finish_round(game).scores()[1].total == 0


@rule("solo.dig")
@pytest.mark.parametrize(
    ("tile", "sites", "place"),
    [
        ("dig-coin", {"I-1": site("coin-tablets"), "I-5": site("coin-arrowhead")}, "I-5"),
        ("dig-coin", {"I-1": site("coin-tablets"), "I-4": site("coin-arrowhead")}, "I-4"),
        ("dig-coin", {"I-1": site("coin-tablets", seats=[0])}, "camp-coins"),
        ("dig-compass", {"I-1": site("free-item")}, "I-1"),
        ("dig-jewel", {}, "camp-jewel"),
    ],
)
def test_the_rival_digs_at_the_highest_free_site_that_offers_the_resource(tile, sites, place):
    assert rival_sites(play(solo(f"{tile} {RIGHT}", sites=sites), "end")) == [place]


@rule("solo.discover")
@pytest.mark.parametrize(
    ("colour", "finds"),
    [
        ("green", ["I-1 guarded", "I-1", "I-1 guarded", "II-1", ""]),
        ("red", ["I-1", "I-1 guarded", "I-1", "II-1 guarded", "II-1"]),
    ],
)
def test_the_rival_discovers_the_level_shown_in_its_lowest_row(colour, finds):
    for number, expected in enumerate(finds, start=1):
        game = play(solo(f"discover-{colour} {LEFT}", round=number), "end")
        found = [
            place + " guarded" * ("guardian" in at(game, place)) for place in rival_sites(game)
        ]
        assert "".join(found) == expected
        assert len(rival(game)["idols"]) + rival(game)["face_down_idols"] == expected.count("I")


@rule("solo.research")
def test_the_rival_climbs_and_removes_a_bonus_tile_and_an_assistant_of_the_tallest_stack():
    keys = {"rival": {"glass": "1b"}, "bonus": {"2b": ["coin"]}, "assistant_stacks": SUPPLY}
    position = play(solo(f"research-green {LEFT}", **keys), "end").position()
    assert (position["rival"]["glass"], position["bonus"]["2b"]) == ("2b", [])
    assert position["assistant_stacks"] == [SUPPLY[0], ["assistant-car"], SUPPLY[2]]
    assert rival(play(solo("research-green dig-coin", round=5, **keys), "end"))["glass"] == "1b"


@rule("solo.research")
def test_in_the_temple_the_rival_removes_the_top_bonus_tile_and_then_takes_sixes():
    game = solo(
        f"research-red overcome-red {LEFT}",
        rival={"glass": "7a"},
        bonus={"temple": ["draw", "coin"]},
        temple_stacks={"6-left": 0},
        hand="fear",
    )
    position = play(game, "end; dig camp-coins; end").position()
    assert (position["bonus"]["temple"], position["temple_stacks"]["6-right"]) == (["coin"], 1)
    assert (game.scores()[1].research, game.scores()[1].temple) == (23, 6)


@rule("solo.research")
def test_on_the_snake_side_the_rival_pays_no_idol_and_removes_the_top_stranded_assistant():
    keys = {"board": "snake", "rescue_stack": "assistant-car assistant-boat"}
    game = play(solo(f"research-red {LEFT}", rival={"glass": "3a"}, **keys), "end")
    assert (rival(game)["glass"], game.position()["rescue_stack"]) == ("4a", ["assistant-boat"])


@rule("solo.overcome")
def test_the_rival_overcomes_its_highest_guardian_or_else_researches():
    sites = {
        "I-1": site("jewel", "guardian-1", [1]),
        "I-5": site("coin-tablets", "guardian-2", [1]),
        "II-1": site("tablets-jewel", "guardian-3", [0]),
    }
    game = play(solo(f"overcome-green {LEFT}", sites=sites), "end")
    assert (rival(game)["guardians"], rival(game)["glass"]) == (["guardian-2"], "start")
    game = play(solo(f"overcome-green {LEFT}", assistant_stacks=SUPPLY), "end")
    assert (rival(game)["glass"], game.position()["assistant_stacks"]) == ("1a", SUPPLY)


@rule("solo.buy")
@pytest.mark.parametrize(
    ("stack", "card"),
    [
        (f"buy-item-green {LEFT}", "hat"),
        (f"buy-item-green {RIGHT}", "rope"),
        (f"buy-item-red {LEFT}", "brush"),
        (f"buy-artifact-green {RIGHT}", "mortar"),
        (f"buy-artifact-red {LEFT}", "stone-key"),
    ],
)
def test_the_rival_takes_the_card_with_fewest_or_most_points_and_the_row_is_refilled(stack, card):
    game = solo(stack, round=2, items="hat brush rope tent", artifacts="mortar stone-key")
    position = play(game, "end").position()
    assert position["rival"]["cards"] == [card]
    assert len({card, *position["items"], *position["artifacts"]}) == 7


@rule("solo.score")
def test_the_rival_scores_three_for_each_different_idol_and_two_for_the_others():
    held = {"glass": "3a", "temple_tiles": [6], "guardians": "guardian-1", "cards": "tent"}
    game = solo("...", rival=held | {"idols": ["coin", "coin", "exile"], "face_down_idols": 1})
    assert (game.scores()[1], game.winners()) == (ak.Score(4, 6, 10, 5, 2, 0), [1])


@rule("solo.score")
def test_a_tie_with_the_rival_is_broken_as_between_players():
    game = solo("...", rival={"glass": "6a"}, temple_tiles=[2])
    assert ([score.total for score in game.scores()], game.winners()) == ([12, 12], [1])
