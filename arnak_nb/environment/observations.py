"""What a seat knows, as numbers. Tests hold it to `engine.imagining`, which defines that."""

from array import array
from collections.abc import Collection, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from arnak_nb.engine.boards import TEMPLE
from arnak_nb.engine.components import FEAR
from arnak_nb.engine.goods import RESOURCES
from arnak_nb.engine.position_key import seen_out_of_sight
from arnak_nb.engine.state import Player, State
from arnak_nb.engine.steps import KeepCards
from arnak_nb.environment import steps
from arnak_nb.environment.actions import ACTIONS, PartialMove
from arnak_nb.environment.layout import (
    MOST_LAYERS,
    MOST_SPARE,
    MOST_WAITING,
    WAITING_COLUMNS,
    Indices,
    layout_for,
)

Observation = dict[str, NDArray[Any]]

_AMOUNTS = (*RESOURCES, "idols", "fear_tiles", "slotted", "temple_place")
_NO_MOVE = PartialMove(())


def observation(state: State, seat: int, partial: PartialMove) -> Observation:
    """`partial` is the mover's, and no other seat sees it."""
    players = len(state.players)
    layout = layout_for(players)
    partial = partial if seat == state.to_move else _NO_MOVE
    # Single items are set several times faster in this than in a numpy array.
    values = array("f", [0]) * len(layout.features)
    table = _Writer(values, layout.table)
    _write_turn(table, state)
    _write_open_piles(table, state)
    _write_face_down_piles(table, state, state.players[seat])
    _write_steps(table, state, seat)
    table.count("paying", [ACTIONS[action] for action in partial.taken])
    for later, indices in enumerate(layout.seats):
        other, writer = (seat + later) % players, _Writer(values, indices)
        _write_pieces(writer, state, other)
        _write_cards(writer, state.players[other], _known_cards(state, seat, other))
    features = np.minimum(np.frombuffer(values, np.float32), layout.highest)
    return {"observation": features, "action_mask": partial.mask()}


class _Writer:
    """Writes into the blocks of the table, or of one seat."""

    def __init__(self, values: "array[float]", indices: Indices) -> None:
        self._values, self._indices = values, indices

    def count(self, block: str, labels: Iterable[Any]) -> None:
        values, index = self._values, self._indices[block]
        for label in labels:
            values[index[label]] += 1

    def put(self, block: str, amounts: dict[Any, int]) -> None:
        values, index = self._values, self._indices[block]
        for label, amount in amounts.items():
            values[index[label]] = amount


def _known_cards(state: State, seat: int, owner: int) -> Collection[str]:
    """The cards of `owner` that this seat can place in the hand or in a layer of the deck."""
    return state.content.cards if seat == owner else state.seen


def _write_turn(table: _Writer, state: State) -> None:
    table.count("board", [state.board.id])
    table.count("round", [state.round])
    table.put("turn", {"acted": state.acted, "over": state.over})
    table.count("spare", enumerate(state.spare[:MOST_SPARE], 1))


def _write_open_piles(table: _Writer, state: State) -> None:
    for cards in (state.artifacts[::-1], state.items):
        table.put("row", {card: place for place, card in enumerate(cards, 1)})
    table.count("exiled", state.exiled)
    table.put("supply", {FEAR: state.fear_supply, **state.temple_stacks})
    table.count("tile", state.tiles.items())
    table.count("idol", state.idols.items())
    table.count("guardian", state.guardians.items())
    table.count("blocked", state.blocked)
    face_up = [(space, tiles) for space, tiles in state.bonus.items() if space != TEMPLE]
    table.count("bonus", [(space, tile) for space, tiles in face_up for tile in tiles])
    table.count("bonus_taken", state.bonus_taken)


def _write_face_down_piles(table: _Writer, state: State, own: Player) -> None:
    """What they hold together follows from what lies elsewhere. Their order is mostly hidden."""
    decks, tiles = (state.item_deck, state.artifact_deck), tuple(state.site_tiles.values())
    supply, rescue = state.assistant_stacks, state.rescue_stack
    table.count("decks", sum(decks, ()))
    table.count("stacks", sum((*tiles, *supply), state.guardian_stack + rescue))
    seen = seen_out_of_sight(state)
    table.count("seen", seen)
    for pile in (*decks, *tiles):
        table.put("place", {one: pile.index(one) + 1 for one in seen.intersection(pile)})
    table.count("offered", [(at, stack[0]) for at, stack in enumerate(supply, 1) if stack])

    spaces, rescue_space = state.board.spaces, state.board.rescue_space
    has_looked = rescue_space and spaces[own.glass].row >= spaces[rescue_space].row
    table.put("place", {one: at for at, one in enumerate(rescue if has_looked else rescue[:1], 1)})
    in_temple = state.bonus.get(TEMPLE, ())
    if own.glass == TEMPLE:
        table.count("bonus", [(TEMPLE, tile) for tile in in_temple])
    table.put("stack_size", {at: len(stack) for at, stack in enumerate(supply, 1)})
    table.put("stack_size", {"rescue": len(rescue), TEMPLE: len(in_temple)})


def _write_steps(table: _Writer, state: State, seat: int) -> None:
    if not state.steps:
        return
    step = state.steps[0]
    choice = steps.described(step)
    table.count("choice", [choice.kind])
    table.count("choice_source", [choice.source])
    table.count("choice_variant", [choice.variant] if choice.variant else [])
    table.count("choice_subject", choice.subjects)

    if isinstance(step, KeepCards):
        cards = step.kept
        shown = list(cards) if seat == state.to_move else []
    else:
        cards, known = state.players[state.to_move].drawn, _known_cards(state, seat, state.to_move)
        shown = [card for card in cards if card in known]
    table.count("choice_cards", shown)
    table.put("choice_cards", {"count": len(cards)})

    for at, later in enumerate(state.steps[1 : 1 + MOST_WAITING], 1):
        kind, source, variant, subjects = steps.described(later)
        row = [steps.KINDS.index(kind) + 1, steps.SOURCES.index(source) + 1, variant]
        row += [steps.SUBJECTS.index(subject) + 1 for subject in subjects]
        table.put("waiting", {(at, WAITING_COLUMNS[column]): id for column, id in enumerate(row)})


def _write_pieces(writer: _Writer, state: State, seat: int) -> None:
    player = state.players[seat]
    status = {"to_move": seat == state.to_move, "starts": seat == state.start_player}
    writer.put("status", {**status, "passed": player.passed})
    writer.put("has", {amount: getattr(player, amount) for amount in _AMOUNTS})
    for site, seats in state.standing.items():
        writer.count("site", [(site, space) for space, its in enumerate(seats, 1) if its == seat])
    writer.count("glass", [player.glass])
    writer.count("notebook", [player.notebook])
    writer.count("temple_tiles", player.temple_tiles)
    for id, gold, ready in player.assistants:
        writer.put("assistant", {(id, "owned"): 1, (id, "gold"): gold, (id, "ready"): ready})
    for id, ready in player.guardians:
        writer.put("boon", {(id, "owned"): 1, (id, "ready"): ready})


def _write_cards(writer: _Writer, player: Player, known: Collection[str]) -> None:
    writer.count("cards", player.cards())
    writer.count("hand", [card for card in player.hand if card in known])
    writer.put("has", {"cards_in_hand": len(player.hand)})
    writer.count("play_area", player.play_area)
    writer.count("lasting", player.lasting)
    for at, layer in enumerate(player.deck[:MOST_LAYERS], 1):
        # The Fear in one's own layer is what its other cards leave of its size.
        writer.put("layer", {card: at for card in layer if card in known and card != FEAR})
        writer.put("layer_size", {at: len(layer)})
