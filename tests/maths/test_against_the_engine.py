"""The forecasts know nothing of the engine's moves, so the engine is a second opinion."""

import random
from collections import Counter
from fractions import Fraction
from math import sqrt

import pytest

from arnak_nb import ArnakError, Game, forecast
from arnak_nb.game.game import state_of
from arnak_nb.maths.outlook import next_hand, prospect
from arnak_nb.text.catalogue import speaking

STARTING = ["funding-car", "funding-boat", "exploration-car", "exploration-boat", "fear", "fear"]
PLAN = {
    1: "buy hat, buy pack-donkey, play pack-donkey, buy serpent-idol, fear",
    2: "draw, buy mortar, exile fear, buy flask, play flask",
    4: "draw",
}
# The same plan as moves. The Serpent Idol gives the Fear, and the Mortar exiles one.
MOVES = {
    1: ["buy hat", "buy pack-donkey", "buy serpent-idol"],
    2: ["slot draw", "buy mortar", "buy flask"],
    4: ["slot draw"],
}


def assert_within_sampling_error(exact, seen):
    """Four standard errors either way; and what can't happen never does."""
    games = seen.total()
    assert set(seen) <= set(exact)
    for outcome, chance in exact.items():
        assert (
            abs(seen[outcome] / games - chance)
            <= 4 * sqrt(chance * (1 - chance) / games) + (0 < chance < 1) / games
        )


def legal(game):
    return [str(move) for move in game.legal_moves()]


def finish_round(game):
    """Everyone passes and keeps nothing."""
    round = game.round
    while game.round == round and not game.over:
        moves = legal(game)
        game.play(next((move for move in ("skip", "pass", "end") if move in moves), moves[0]))


def take_turn(game, move):
    while game.to_move:
        game.play("pass")
    game.play(move)
    while game.pending:
        options = [option for option in map(str, game.pending.options) if option != "skip"]
        fear = [option for option in options if "fear" in option]
        is_exile = any(" from " in option for option in options)
        game.play((fear or ["skip"])[0] if is_exile else options[0])
    if "end" in legal(game):
        game.play("end")


def drawn_by_the_engine(seed):
    deck = random.Random(seed).sample(STARTING, len(STARTING))
    player = {"hand": deck[:5], "deck": deck[5:], "coins": 20, "compasses": 20, "idols": 2}
    row = {"items": ["rope", "hat", "pack-donkey", "dog", "flask"], "artifacts": ["serpent-idol"]}
    position = {**row, "artifact_deck": ["sundial", "mortar", "..."], "players": [player, {}]}
    game, rounds = Game.from_position(position, seed), {}
    while not game.over:
        drawn = rounds[game.round] = list(game.player(0).hand)
        moves = list(MOVES.get(game.round, ()))
        while True:
            before = Counter(game.player(0).deck)
            held = [card for card in ("pack-donkey", "flask") if card in game.player(0).hand]
            if not held and not moves:
                break
            take_turn(game, f"play {held[0]}" if held else moves.pop(0))
            drawn += (before - Counter(game.player(0).deck)).elements()
        finish_round(game)
    return rounds


def test_a_forecast_agrees_with_the_engine_playing_the_same_plan():
    games, future = [drawn_by_the_engine(seed) for seed in range(600)], forecast(PLAN)
    for card in ("fear", "hat", "mortar", "serpent-idol", "pack-donkey", "flask"):
        for round in range(1, 6):
            seen = Counter(rounds[round].count(card) for rounds in games)
            assert_within_sampling_error(future.count(card, round), seen)
        seen = Counter(sum(drawn.count(card) for drawn in rounds.values()) for rounds in games)
        assert_within_sampling_error(future.times_drawn(card), seen)


def midgame(seed=0, **player):
    mine = {"hand": ["fear", "hat"], "deck": ["rope", "dog", "axe"], "layers": [1, 2]}
    mine |= {"play_area": ["funding-car", "mortar", "fear"], "coins": 5, "compasses": 5, **player}
    site = {"tile": "jewel", "guardian": "guardian-8", "archaeologists": [0]}
    row = {"items": ["flask", "watch"], "artifacts": ["sundial"]}
    position = {"round": 2, **row, "sites": {"I-1": site}, "players": [mine, {"hand": ["tent"]}]}
    return Game.from_position(position, seed)


def test_the_next_hand_counts_the_fear_that_a_guardian_is_about_to_give():
    odds = next_hand(state_of(midgame()), 0)
    assert (odds.layers, odds.shuffled, odds.fear) == ((1, 1), Fraction(2, 6), 1)
    assert (odds.chance("fear"), odds.can_pay("plane")) == (Fraction(4, 5), Fraction(1, 3))
    hands = Counter()
    for seed in range(400):
        game = midgame(seed)
        finish_round(game)
        hands[tuple(sorted(game.player(0).hand))] += 1
    assert_within_sampling_error(odds.deck.hands(), hands)


def test_the_war_mask_keeps_that_fear_away():
    assert next_hand(state_of(midgame(lasting=["war-mask"])), 0).fear == 0


def test_a_card_kept_between_rounds_is_certain_and_takes_a_place():
    game = midgame()
    for move in ("pass", "pass", "choose hat"):
        game.play(move)
    for _ in ("still choosing", "waiting for the other player"):
        odds = next_hand(state_of(game), 0)
        assert (odds.chance("hat"), odds.chance("mortar")) == (1, Fraction(1, 5))
        assert game.forecast(0, {}).hands(round=3) == odds.deck.hands()
        assert next_hand(state_of(game), 1).kept == ()
        game.play("skip")


@pytest.mark.parametrize("card", ["watch", "sundial"])
def test_a_row_cards_prospect_agrees_with_buying_it(card):
    expected, first, times = prospect(state_of(midgame()), 0, card), Counter(), Counter()
    for seed in range(400):
        game, rounds = midgame(seed), []
        game.play(f"buy {card}")
        while not game.over:
            finish_round(game)
            rounds += [game.round] * (not game.over and card in game.player(0).hand)
        first[min(rounds, default=None)] += 1
        times[len(rounds)] += 1
    assert_within_sampling_error(expected.first, first)
    assert_within_sampling_error(expected.times, times)


def test_a_row_card_that_exiles_itself_is_played_once():
    assert prospect(state_of(midgame()), 0, "flask").times == {1: 1}


def test_a_prospect_is_worded_for_the_table():
    state = state_of(Game(seed=1))
    assert prospect(state, 0, "mortar").brief() == "R2 67% · 2.8×"
    with speaking("tr"):
        assert "2. tur (%67), 3. tur (%33)" in prospect(state, 0, "mortar").text()
    last = state_of(Game.from_position({"round": 5, "players": [{}, {}]}))
    assert (prospect(last, 0, "hat").brief(), next_hand(last, 0)) == ("never drawn", None)


def test_a_games_forecast_starts_from_its_round_hand_and_play_area():
    future = midgame().forecast(0, {2: "draw, exile fear, exile fear"})
    assert future.hands(round=2) == {("fear", "hat", "rope"): 1}
    assert future.count("fear", round=3) == {0: 1}
    with pytest.raises(ArnakError, match="Round 1 is over"):
        future.count("hat", round=1)


def test_the_odds_do_not_depend_on_the_order_that_the_player_cannot_know():
    games = [
        midgame(deck=deck, layers=[3]) for deck in (["rope", "dog", "axe"], ["axe", "rope", "dog"])
    ]
    first, second = (game.forecast(0, {2: "draw"}).hands(round=2) for game in games)
    assert first == second
    assert len(first) == 3
