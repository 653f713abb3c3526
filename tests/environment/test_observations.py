"""`Game.imagine` defines what a seat knows. An observation must hold no more, and no less."""

from dataclasses import fields, replace
from functools import cache
from itertools import product

import numpy as np
import pytest

from arnak_nb.engine.boards import BOARDS
from arnak_nb.engine.card_set import SHIPPED
from arnak_nb.engine.imagining import imagined
from arnak_nb.engine.position_key import position_key
from arnak_nb.engine.state import Player, State
from arnak_nb.engine.steps import HandOver, KeepCards
from arnak_nb.environment import layout, steps
from arnak_nb.environment.actions import ACTIONS, PartialMove
from arnak_nb.environment.observations import observation
from arnak_nb.game.game import state_of
from arnak_nb.storage.fields import Field
from tests.engine.random_games import new_game, rich_game, walk
from tests.engine.tables import STARTERS, play, table


@cache
def random_games():
    """Each state of a plain and of a rich game, at each table size and on each side."""
    starts = enumerate(product((2, 3, 4), BOARDS, (new_game, rich_game)))
    return [
        [state_of(game).copy() for game in walk(start(players, board, seed), seed)]
        for seed, (players, board, start) in starts
    ]


def numbers(state, seat):
    return observation(state, seat, PartialMove(()))["observation"]


def seen_by(seat, game, partial=None):
    """The features that are not 0, by name."""
    state = state_of(game)
    values = observation(state, seat, partial or PartialMove(()))["observation"]
    names = layout.layout_for(len(state.players)).features
    return {names[at]: values[at] for at in values.nonzero()[0]}


def test_games_that_differ_only_in_what_a_seat_cannot_know_look_the_same_to_it():
    for states in random_games():
        for deal, state in enumerate(states[::3]):
            seat = deal % len(state.players)
            assert np.array_equal(numbers(state, seat), numbers(imagined(state, seat, deal), seat))


def with_one_field_from(other, state):
    for name in {field.name for field in fields(State)} - {"players", "steps", "log"}:
        if getattr(other, name) != getattr(state, name):
            yield name, replace(state, **{name: getattr(other, name)})
    for seat, (player, theirs) in enumerate(zip(state.players, other.players, strict=True)):
        # `sites` only repeats `State.standing`.
        for name in {field.name for field in fields(Player)} - {"sites"}:
            if getattr(theirs, name) != getattr(player, name):
                players = state.players[:]
                players[seat] = replace(player, **{name: getattr(theirs, name)})
                yield f"player.{name}", replace(state, players=players)


def test_a_change_to_any_field_that_a_seat_could_notice_changes_its_observation():
    noticed = set()
    for states in random_games():
        for at, state in enumerate([state for state in states if not state.steps][5::40]):
            seat = at % len(state.players)
            known, seen = position_key(imagined(state, seat, 0)), numbers(state, seat)
            for name, changed in with_one_field_from(states[-1 - 7 * at], state):
                if not np.array_equal(numbers(changed, seat), seen):
                    noticed.add(name)
                else:
                    assert position_key(imagined(changed, seat, 0)) == known, name
    assert len(noticed) >= 35


def test_different_steps_have_different_descriptions_which_fit_the_layout():
    found = {step for states in random_games() for state in states for step in state.steps}
    # Whose turn it is to keep cards follows from the queue, and the kept cards have a block.
    found = {step for step in found if not isinstance(step, HandOver | KeepCards)}
    meanings = {(repr(step), step.origin.kind, step.origin.id) for step in found}
    assert len(set(map(steps.described, found))) == len(meanings) > 100
    for kind, source, _, subjects in map(steps.described, found):
        assert (kind in steps.KINDS, source in steps.SOURCES) == (True, True)
        assert set(subjects) <= set(steps.SUBJECTS)
        assert len(subjects) <= steps.MOST_SUBJECTS


@pytest.mark.parametrize("board", BOARDS)
def test_every_card_can_be_observed_through_all_its_choices(board):
    helpers = ["assistant-coins", {"id": "assistant-car", "ready": False}]
    sites = {"I-1": {"tile": "jewel", "guardian": "guardian-1", "archaeologists": [0]}}
    rich = dict.fromkeys(("coins", "compasses", "tablets", "arrowheads", "jewels"), 6)
    for card in SHIPPED.buy_moves:
        keys = {"hand": f"{card} fear", "deck": STARTERS, "assistants": helpers, "sites": sites}
        game = play(table(board=board, **keys, **rich), f"play {card}")
        while game.pending:
            assert [name for name in seen_by(0, game) if name.startswith("choice.")]
            game.play(game.pending.options[0])


def test_random_games_stay_well_within_the_limits_that_the_rules_do_not_set():
    states = [state for states in random_games() for state in states]
    assert max(len(state.steps) for state in states) < layout.MOST_WAITING
    assert max(len(state.spare) for state in states) < layout.MOST_SPARE
    assert max(len(one.deck) for state in states for one in state.players) < layout.MOST_LAYERS


def test_each_seat_finds_itself_first_and_the_others_in_turn_order():
    game = table(coins=5, others=({"coins": 6}, {"coins": 7}))
    seen = seen_by(1, game)
    assert [seen[f"{who}.has.coins"] for who in ("own", "other1", "other2")] == [6, 7, 5]
    assert "other2.status.to_move" in seen


def test_an_owner_knows_the_layers_of_the_deck_and_the_others_only_where_an_item_went():
    game = play(table(deck=STARTERS, layers=[4], coins=1, items="hat", hand="fear"), "buy hat")
    own, other = seen_by(0, game), seen_by(1, game)
    assert (own["own.layer.funding-car"], own["own.layer.hat"], own["own.hand.fear"]) == (1, 2, 1)
    assert (other["other1.layer.hat"], other["other1.layer_size.1"]) == (2, 4)
    assert not {"other1.layer.funding-car", "other1.hand.fear"} & set(other)


@pytest.mark.parametrize(
    ("moves", "card"),
    [("pass; pass; choose fear", "fear"), ("play obsidian-earring; choose 2", "rope")],
)
def test_only_the_chooser_sees_the_cards_kept_or_drawn(moves, card):
    game = play(table(hand="obsidian-earring fear", tablets=1, deck="hat rope"), moves)
    own, other = seen_by(0, game), seen_by(1, game)
    assert (f"choice_cards.{card}" in own, f"choice_cards.{card}" in other) == (True, False)
    assert own["choice_cards.count"] == other["choice_cards.count"]


def test_only_a_seat_that_has_looked_sees_the_stranded_assistants_and_the_temples_tiles():
    stranded = "assistant-coins assistant-car"
    keys = {"glass": "temple", "temple_place": 1, "bonus": {"temple": ["draw"]}}
    game = table(board="snake", rescue_stack=stranded, **keys)
    hidden = {"place.assistant-car", "bonus.temple.draw"}
    assert hidden <= set(seen_by(0, game))
    assert not hidden & set(seen_by(1, game))


def test_the_steps_that_wait_behind_a_choice_are_seen():
    game = play(table(hand="army-knife fear"), "play army-knife; choose exile")
    seen = seen_by(0, game)
    assert {"choice.Exile", "choice_source.card:army-knife"} <= set(seen)
    assert steps.KINDS[int(seen["waiting.1.kind"]) - 1] == "OneOf"
    left = {steps.SUBJECTS[int(seen[f"waiting.1.subject{at}"]) - 1] for at in (1, 2, 3)}
    assert left == {"coin", "compass", "tablet"}


def test_a_move_that_is_being_paid_for_is_seen_by_the_mover_alone():
    game = table(hand="fear funding-car")
    paying = PartialMove(game.legal_moves()).after(Field(ACTIONS.index("dig camp-coins")))
    assert set(seen_by(0, game, paying)) - set(seen_by(0, game)) == {"paying.dig camp-coins"}
    assert seen_by(1, game, paying) == seen_by(1, game)
    assert not observation(state_of(game), 1, paying)["action_mask"].any()


def test_an_amount_beyond_the_space_is_given_as_its_highest():
    assert seen_by(0, table(coins=9_999))["own.has.coins"] == 50
