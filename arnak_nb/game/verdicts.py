"""Puts a move, as a user gave it, to the referee."""

from arnak_nb.engine import referee
from arnak_nb.engine.errors import IllegalMove
from arnak_nb.engine.moves import Move, Objection
from arnak_nb.engine.state import State
from arnak_nb.game import notation
from arnak_nb.game.records import Refusal
from arnak_nb.text.catalogue import say
from arnak_nb.text.refusals import refusal_text

# Refusals that say only that the card isn't there: the least helpful reading of "Funding".
_ABSENT = ("not_in_hand", "already_used", "named_too_often")


def refusal(move: Move | str, state: State) -> Refusal | None:
    allowed = _allowed(move, state)
    return allowed if isinstance(allowed, Refusal) else None


def move_meant(move: Move | str, state: State) -> Move:
    """The one legal move that this stands for."""
    allowed = _allowed(move, state)
    if isinstance(allowed, Refusal):
        raise IllegalMove(allowed.message, allowed.rule)
    meant = [legal for one in allowed for legal in notation.completions(one, state)]
    if len(meant) > 1:
        raise notation.ambiguous(move, meant)
    return meant[0]


def _allowed(move: Move | str, state: State) -> list[Move] | Refusal:
    readings = notation.readings(str(move) if isinstance(move, Move) else move, state)
    objections: list[Objection] = []
    allowed = []
    for reading in readings:
        if objection := referee.objection(state, reading):
            objections.append(objection)
        else:
            allowed.append(reading)
    if allowed:
        return allowed
    objection = min(objections, key=lambda one: one.reason in _ABSENT)
    message = refusal_text(state, objection)
    if any(other != objection for other in objections):
        message += " " + say("notation.none_fits", moves="; ".join(map(str, readings)))
    return Refusal(objection.rule, message)
