import random
import re
from collections import Counter
from functools import cache

import pytest

import arnak_nb as ak
from arnak_nb.engine.card_set import SHIPPED
from arnak_nb.game.game import game_at, state_of
from arnak_nb.teaching.coach import advice, hints, reviewed, reviewing
from arnak_nb.teaching.coach.reasons import reason
from arnak_nb.teaching.coach.topics import lesson_for
from arnak_nb.teaching.lessons.library import shipped_ids
from arnak_nb.text.catalogue import speaking
from arnak_nb.text.words import name
from tests.bots.positions import last_turns, position, sample, twin
from tests.content.examples import random_content, renamed


@pytest.fixture
def _hasty(monkeypatch):
    monkeypatch.setattr(advice, "_BUDGET", 0)


def test_a_hint_names_the_best_move_its_gain_and_why():
    best, other = hints(last_turns([], coins=4))
    assert (str(best.move), best.gain, best.expected) == ("overcome I-1", (6, 6, 6), 15)
    assert best.reason == "It scores 5 points. You gain its boon, and it gives you no Fear."
    assert best.contrast.endswith("this round”, you should end the round ahead by 1 guardian.")
    assert (str(other.move), other.gain.mean) == ("pass", -6)
    assert [best.standing, other.standing] == ["Best, by about 6 points", "About 6 points worse"]


def test_a_reason_says_what_the_move_makes_possible_in_either_language():
    (best,) = hints(last_turns(["funding-car"], coins=3), count=1)
    assert best.reason.endswith("It sets up “Overcome the guardian at Site I-1”.")
    with speaking("tr"):
        assert "Böylece “Muhafızı yen" in best.reason


@pytest.mark.usefixtures("_hasty")
def test_hints_are_legal_distinct_in_order_and_in_words():
    for game in sample(30):
        found = hints(game)
        assert 1 <= len(found) <= 3
        assert {hint.move for hint in found} <= set(game.legal_moves())
        assert len({(hint.move.action, hint.move.target) for hint in found}) == len(found)
        assert sorted(found, key=lambda hint: -hint.gain.mean) == list(found)
        for language in ("en", "tr"):
            with speaking(language):
                for hint in found:
                    assert hint.reason.endswith(".")
                    assert not re.search(
                        r"[{}]|camp-|assistant-|guardian-", hint.text + hint.reason + hint.contrast
                    )


@pytest.mark.usefixtures("_hasty")
def test_hints_tell_nothing_that_the_seat_cannot_know():
    def told(game):
        return [(hint, hint.reason, hint.contrast, hint.line) for hint in hints(game)]

    for game in sample(8):
        assert told(game) == told(twin(game))


def fresh_turns(game, move):
    """Each way that the mover's table can stand after the move and its choices, with a new turn."""
    if move.action != "end":
        game = game.after(move)
    if game.pending:
        return [turn for answer in state_of(game).options for turn in fresh_turns(game, answer)]
    state = state_of(game).copy()
    state.acted = False
    return [game_at(state)]


def can_follow(game, moves):
    """Whether some answers to the choices on the way let these moves be made in a row."""
    first, *rest = moves
    if not rest:
        return game.why_not(first) is None
    return first in game.legal_moves() and any(
        can_follow(turn, rest) for turn in fresh_turns(game, first)
    )


@pytest.mark.usefixtures("_hasty")
def test_a_follow_up_is_playable_next_or_after_the_step_that_it_names():
    steps = Counter()
    for game in [ak.Game(1, "snake", seed=7), *sample(30)]:
        for hint in hints(game):
            if then := hint.follow_up:
                line = [move for move in (hint.move, then.between, then.move) if move]
                assert can_follow(game, line), line
                assert can_follow(twin(game), line), line
                assert hint.reason.count("“") == len(line) - 1
                steps[len(line)] += 1
    assert min(steps[2], steps[3]) > 3


def test_moves_that_cannot_be_told_apart_are_called_so():
    found = hints(last_turns(["funding-car", "funding-boat"], coins=2))
    assert [hint.standing for hint in found] == [*["About as good"] * 2, "About 6 points worse"]


def test_a_line_runs_through_free_actions_and_turns_to_the_end_of_the_round():
    (best,) = hints(last_turns(["funding-car"], coins=3), count=1)
    assert [(str(step.move), step.is_new_turn) for step in best.line] == [
        ("play funding-car", False),
        ("overcome I-1", False),
        ("pass", True),
    ]


@pytest.mark.usefixtures("_hasty")
def test_a_line_is_legal_and_shows_no_card_or_tile_that_is_still_hidden():
    lengths = []
    for game in sample(30):
        now = state_of(game)
        for hint in hints(game):
            lengths.append(len(hint.line))
            for step in hint.line:
                then, seat = step.state, now.to_move
                assert step.move in game_at(then.copy()).legal_moves()
                assert {*then.items, *then.artifacts} <= {*now.items, *now.artifacts, *now.seen}
                assert then.tiles == now.tiles
                assert set(then.guardians.values()) <= set(now.guardians.values())
                assert len(then.players[seat].deck_cards()) >= len(now.players[seat].deck_cards())
    assert max(lengths) > 8


@pytest.mark.usefixtures("_hasty")
def test_the_same_plan_in_another_order_gives_way_to_another_plan(monkeypatch):
    def plans():
        return sum(
            len({frozenset(step.move.target for step in hint.line) for hint in hints(game)})
            for game in sample(14)
        )

    with_care = plans()
    monkeypatch.setattr(advice, "_is_reordering", lambda *_: False)
    assert with_care > plans()


def test_hint_gives_a_row_for_each_move():
    frame = ak.hint(last_turns([], coins=4))
    assert frame.drop(columns=["name", "reason"]).to_dict("list") == {
        "move": ["overcome I-1", "pass"],
        "expected": [15, 9],
        **{column: [6, -6] for column in ("gain", "gain_low", "gain_high")},
        "close": [False, False],
        "line": [["overcome I-1", "pass"], ["pass"]],
    }
    assert frame.reason[0].startswith("It scores 5 points.")
    assert len(ak.hint(last_turns([], coins=4), count=1)) == 1


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (["saved.json"], "takes a game"),
        ([position(round=5).after("pass")], "game is over"),
        ([ak.Game(seed=1), 0], "count: "),
    ],
)
def test_a_mistaken_call_of_hint_is_explained(given, message):
    with pytest.raises(ak.ArnakError, match=message):
        ak.hint(*given)


def test_any_two_moves_lead_to_a_lesson_that_exists():
    lessons = set()
    for game in sample(300):
        moves = game.legal_moves()
        lessons |= {lesson_for(state_of(game), moves[0], better) for better in moves[1:]}
        lessons |= {lesson_for(state_of(game), made, moves[-1]) for made in moves[:-1]}
    assert {"travel.either-or", "research.step", "idol.slot"} <= lessons
    assert lessons <= set(shipped_ids("lessons"))


def test_every_legal_move_has_a_reason():
    for game in sample(700):
        assert all(reason(state_of(game), move, None).endswith(".") for move in game.legal_moves())


@pytest.mark.usefixtures("_hasty")
def test_hints_and_the_review_call_cards_by_the_names_that_the_game_gives_them():
    game = ak.Game.from_position(
        position(["axe", "war-mask"], coins=4, compasses=4, tablets=1, round=5).position(),
        content=renamed(),
    )
    slips = reviewed(game.after("pass")).slips
    advised = [*hints(game, count=9), *(slip.better for slip in slips)]
    words = " ".join(f"{hint.text} {hint.reason}" for hint in advised)
    assert slips
    assert "Zq" in words
    assert [card for card in SHIPPED.buy_moves if name(card) in words] == []


def test_a_reason_gives_the_points_and_the_effect_of_the_games_own_card():
    content = {"items": {"rope": {"points": 3, "effect": ["jewel"]}}}
    game = ak.Game.from_position({"players": [{}, {}], "items": ["rope"]}, content=content)
    told = reason(state_of(game), ak.Move("buy", "rope"), None)
    assert told == "It scores 3 points. When you draw it: Gain 1 jewel."


def test_every_legal_move_has_a_reason_with_cards_of_ones_own():
    dice = random.Random(0)
    game = ak.Game(2, seed=0, content=random_content(dice))
    while moves := game.legal_moves():
        assert all(reason(state_of(game), move, None).endswith(".") for move in moves)
        game.play(dice.choice([move for move in moves if move.action != "pass"] or moves))


def test_a_finished_game_has_no_hints():
    assert hints(position(round=5).after("pass")) == ()


@cache
def game_with_a_blunder():
    """The last round of a game, in which the first seat passes at once."""
    game, greedy = ak.Game(2, seed=4), ak.bot("greedy")
    while game.round < 5:
        game.play(greedy(game))
    game = ak.Game.from_position(game.position())
    while not game.over:
        blunders = (game.round, game.to_move) == (5, 0)
        game.play("pass" if blunders else greedy(game))
    return game, reviewed(game, [0])


def test_the_review_puts_the_costliest_move_first_and_opens_its_position():
    game, review = game_with_a_blunder()
    worst = review.slips[0]
    assert (worst.seat, worst.round, str(worst.move)) == (0, 5, "pass")
    assert (worst.cost.mean > 8, worst.lesson) == (True, "turn.pass")
    assert {slip.seat for slip in review.slips} == {0}
    again = review.position(worst)
    assert again.history == game.history[: worst.moves]
    again.play(worst.better.move)
    assert game.over


def test_the_expected_score_drops_at_the_blunder_and_ends_at_the_real_score():
    game, review = game_with_a_blunder()
    worst, moments = review.slips[0], review.moments
    before = [moment for moment in moments if moment.moves <= worst.moves][-1]
    after = moments[moments.index(before) + 1]
    assert before.expected[0] - after.expected[0] > 8
    assert moments[-1].expected == tuple(score.total for score in game.scores())
    times = [moment.time for moment in moments]
    assert (times[0], times[-1], times) == (5, 6, sorted(set(times)))


def test_a_move_that_could_not_be_bettered_is_no_slip():
    game = last_turns([], coins=4)
    for move in ("overcome I-1", "end", "pass"):
        game.play(move)
    assert reviewed(game).slips == []


def test_a_move_is_no_slip_if_the_better_one_can_still_follow():
    game = last_turns(["exploration-car"], coins=4)
    game.play("play exploration-car")
    game.play("pass")
    assert [(slip.moves, slip.cost.mean) for slip in reviewed(game).slips] == [(1, 6)]


@pytest.mark.parametrize("players", [1, 3])
def test_an_unfinished_game_is_reviewed_with_steady_progress(players):
    game = ak.Game(players, seed=1)
    game.play("pass")
    done = [review.done for review in reviewing(game)]
    assert (done[0], done[-1], done) == (0, 1, sorted(done))
    review = reviewed(game)
    assert [len(moment.expected) for moment in review.moments] == [len(game.scores())] * 2
    assert [slip.moves for slip in review.slips] == [0]


def test_the_same_move_gets_the_same_verdict_whatever_it_turned_up():
    game = position(
        ["exploration-car", "fear"], 1, {"sites": {"I-1": {"idol": "coin"}}}, compasses=3
    )
    one, two = (
        reviewed(start.after("discover I-1 with exploration-car")) for start in (game, twin(game))
    )
    assert state_of(one.game).tiles != state_of(two.game).tiles
    assert one.judged == two.judged != []


def test_the_review_shows_nothing_of_another_seats_hand():
    game = ak.Game(2, seed=1)
    other = twin(game)
    assert other.player(1).hand != game.player(1).hand
    one, two = (reviewed(start.after("dig camp-coins with fear"), [0]) for start in (game, other))
    assert (one.moments, one.slips) == (two.moments, two.slips)


def test_a_game_that_begins_inside_a_choice_has_a_moment_for_its_first_move():
    game = position(["axe", "fear"]).after("play axe").imagine(0)
    game.play("skip")
    assert [moment.moves for moment in reviewed(game).moments] == [0, 1]
