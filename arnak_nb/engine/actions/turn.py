"""Pass, or end the turn."""

from arnak_nb.engine import rival, rounds, row
from arnak_nb.engine.moves import END, Move, Objection, object_to
from arnak_nb.engine.state import Player, State


def objection(state: State, player: Player, move: Move) -> Objection | None:
    if move is END and not state.acted:
        return object_to("turn.main-required", "no_main_action")
    return None


def do_pass(state: State, player: Player, move: Move) -> None:
    player.passed = True
    state.log.append(("turn.pass", "pass", state.to_move))
    _hand_on(state)


def do_end(state: State, player: Player, move: Move) -> None:
    state.log.append(("turn.order", "end", state.to_move))
    _hand_on(state)


def _hand_on(state: State) -> None:
    if state.spare:
        state.log.append(("travel.spare", "spare_lost", state.to_move, state.spare))
        state.spare = ()
    state.acted = False
    row.refill(state)
    if state.rival:
        rival.answer(state)
    players, seat = state.players, state.to_move
    for _ in players:
        seat = (seat + 1) % len(players)
        if not players[seat].passed:
            state.to_move = seat
            return
    rounds.finish(state)
