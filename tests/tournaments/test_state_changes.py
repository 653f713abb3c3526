"""The shortcuts in sending a state give just what imagining it in full would."""

import pickle
from dataclasses import fields

import pytest

import arnak_nb as ak
from arnak_nb.engine.boards import TEMPLE
from arnak_nb.engine.imagining import imagined
from arnak_nb.engine.state import Player, State
from arnak_nb.game.game import state_of
from arnak_nb.tournaments.state_changes import StateReader, StateWriter

SEED = 5


class Line:
    """Both ends of one seat's pipe."""

    def __init__(self, seat):
        self.seat, self.writer, self.reader = seat, StateWriter(seat, SEED), StateReader()

    def send(self, real):
        message = pickle.loads(pickle.dumps(self.writer.changes(real)))
        assert self.reader.state(message) == imagined(real, self.seat, SEED)
        return message


def states(name, seed):
    game, bot = ak.Game(seed=seed), ak.bot(name)
    while not game.over:
        yield state_of(game).copy()
        game.play(bot(game))


@pytest.mark.parametrize("name", ["greedy", "random"])
@pytest.mark.parametrize("seed", range(2))
def test_a_bot_gets_the_imagined_state_and_the_same_messages_whatever_is_hidden(name, seed):
    lines, twins = [Line(0), Line(1)], [Line(0), Line(1)]
    for step, real in enumerate(states(name, seed)):
        seat = real.to_move
        assert lines[seat].send(real) == twins[seat].send(imagined(real, seat, step))


def test_any_one_field_may_change_alone():
    """In a game, fields change together, which could hide one that the shortcuts forget."""
    played = list(states("greedy", 0))
    early, late = played[0], played[-1]
    late.seen, late.bonus_taken = early.item_deck[:3], early.bonus[TEMPLE] * 3
    late.seed += 1
    for player in late.players:
        player.hand = tuple(sorted(early.item_deck[5:9]))
        player.glass, player.drawn = TEMPLE, early.item_deck[3:5]
    line = Line(early.to_move)
    owners = [(State, lambda state: state)]
    owners += [(Player, lambda state, seat=seat: state.players[seat]) for seat in (0, 1)]
    for kind, owner in owners:
        for name in sorted({field.name for field in fields(kind)} - {"to_move"}):
            changed = early.copy()
            setattr(owner(changed), name, getattr(owner(late), name))
            line.send(early)
            line.send(changed)
