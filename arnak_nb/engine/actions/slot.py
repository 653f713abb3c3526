"""Slot an idol: a free action that gives one of five effects."""

from arnak_nb.engine.actions.costs import shortfall
from arnak_nb.engine.components import SLOT_EFFECTS
from arnak_nb.engine.moves import Move, Objection, object_to
from arnak_nb.engine.numbers import SLOT_POINTS
from arnak_nb.engine.state import Player, State

_MOVES = [(slot.cost, Move("slot", slot.id)) for slot in SLOT_EFFECTS.values()]


def moves(player: Player) -> list[Move]:
    if not player.idols or player.slotted == len(SLOT_POINTS):
        return []
    return [move for cost, move in _MOVES if player.can_pay(cost)]


def objection(state: State, player: Player, move: Move) -> Objection | None:
    if player.slotted == len(SLOT_POINTS):
        return object_to("idol.four-slots", "slots_full")
    if not player.idols and player.slotted:
        return object_to("idol.four-slots", "idols_all_slotted")
    if not player.idols:
        return object_to("idol.slot", "no_idol")
    return shortfall(player, SLOT_EFFECTS[move.target].cost, "idol.slot", slot=move.target)


def do(state: State, player: Player, move: Move) -> None:
    slot = SLOT_EFFECTS[move.target]
    state.log.append(("idol.slot", "slot", state.to_move, SLOT_POINTS[player.slotted]))
    player.idols -= 1
    player.slotted += 1
    if slot.cost:
        player.pay(slot.cost)
        state.log.append(("cost.pay", "pay", state.to_move, slot.cost))
    state.steps = slot.effect + state.steps
