from collections import Counter
from fractions import Fraction
from random import Random

import pytest

import arnak_nb as ak
from arnak_nb.engine.boards import BOARDS, TEMPLE
from arnak_nb.engine.goods import RESOURCES
from arnak_nb.game.game import state_of
from arnak_nb.graphs.routes import all_routes, greedy_route, least_worths
from arnak_nb.maths.worth import read_values
from arnak_nb.teaching.demos.journeys import FOLLOWED, HAND, PLAY_AREA, chances, journey
from arnak_nb.teaching.demos.paths import OPENING_BOARD, OPENING_VALUES, settlings
from arnak_nb.teaching.demos.replays import example_game, turns_of
from arnak_nb.teaching.demos.tour import tour

STOPS = {stop.id: stop for stop in tour()}


@pytest.mark.parametrize(
    ("stop", "holds"),
    [
        ("resources", {"coins": 2}),
        ("dig", {"compasses": 2}),
        ("elsewhere", {"arrowheads": 1}),
        ("free", {"compasses": 3}),
        ("discover", {"compasses": 0, "idols": 1, "tablets": 1, "coins": 3, "arrowheads": 1}),
        ("research", {"glass": "1a", "compasses": 0, "arrowheads": 0, "coins": 2}),
        ("overcome", {"coins": 1, "arrowheads": 0, "guardians": (("guardian-4", True),)}),
        ("jewel", {"jewels": 1}),
        ("row", {"coins": 3}),
        ("item", {"deck": ("fear", "sea-turtle")}),
        ("notebook", {"notebook": "1b", "jewels": 0}),
        ("assistant", {"coins": 4}),
        ("idol", {"slotted": 1, "tablets": 3}),
        ("pass", {"hand": (), "passed": True}),
        ("artifact", {"tablets": 2, "compasses": 0}),
    ],
)
def test_the_engine_bears_out_the_numbers_in_the_narration(stop, holds):
    player = STOPS[stop].game.player(STOPS[stop].seat)
    assert {key: getattr(player, key) for key in holds} == holds


def test_the_tour_is_a_first_round_from_the_usual_set_up_into_the_second():
    first, last, usual = tour()[0].game, tour()[-1].game, ak.Game(seed=0)
    for seat in range(2):
        ours, theirs = state_of(first).players[seat], state_of(usual).players[seat]
        assert (ours.goods(), sorted(ours.cards())) == (theirs.goods(), sorted(theirs.cards()))
    assert (last.round, last.to_move) == (2, 1)
    assert "sea-turtle" in last.player(0).hand


def test_the_tours_refusals_are_the_engines():
    rules = {stop.id: stop.game.why_not(stop.refused).rule for stop in tour() if stop.refused}
    assert rules == {"taken": "setup.blocking", "track": "research.notebook"}


@pytest.mark.parametrize("players", [1, 3])
def test_a_replays_turns_hold_every_move_once_and_end_on_the_final_score(players):
    game, bot = ak.Game(players, seed=2), ak.bot("greedy")
    while not game.over:
        game.play(bot(game))
    turns = turns_of(game)
    assert sum((turn.moves for turn in turns), ()) == game.history
    assert turns[-1].totals == tuple(score.total for score in game.scores())
    assert all(turn.events for turn in turns[1:])


def test_the_example_game_still_replays_from_its_first_move():
    game = example_game()
    assert game.over
    assert turns_of(game)[-1].made == len(game.history)


def test_a_followed_card_is_always_in_the_pile_where_it_is_said_to_be():
    for seed in range(20):
        for frame in journey(seed):
            piles = {HAND: frame.hand, PLAY_AREA: frame.play_area} | dict(enumerate(frame.deck))
            assert all(FOLLOWED[kind] in piles[place] for kind, place in frame.places.items())
            assert sum(map(len, piles.values())) == 6 + len(frame.places)


def test_followed_cards_come_as_often_on_the_engine_as_the_exact_chances_say():
    games, drawn = 400, Counter()
    for seed in range(games):
        for frame in journey(seed):
            drawn.update((kind, frame.round) for kind, at in frame.places.items() if at == HAND)
    assert chances()["item"][2] == 1
    assert chances()["artifact"][2] == Fraction(3, 7)
    for kind, by_round in chances().items():
        for round, chance in by_round.items():
            assert drawn[kind, round] / games == pytest.approx(chance, abs=0.07)


def test_on_the_opening_values_the_cheapest_next_step_loses():
    board, values = BOARDS[OPENING_BOARD], read_values(OPENING_VALUES)
    assert settlings(board, values)[-1].known[TEMPLE].total < greedy_route(board, values).worth


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_spaces_are_settled_in_rising_order_at_the_worths_that_networkx_finds(board):
    luck = Random(0)
    for _ in range(25):
        values = read_values({kind: luck.randint(0, 6) for kind in RESOURCES})
        steps, least = settlings(board, values), least_worths(board, values)
        totals = [step.known[step.space].total for step in steps]
        assert totals == sorted(totals) == [least[step.space] for step in steps]
        cheapest = [one.spaces for one in all_routes(board, values) if one.worth == totals[-1]]
        assert steps[-1].known[TEMPLE].route in cheapest
