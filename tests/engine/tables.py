"""Small positions, and the few words in which the rule tests speak of them."""

from dataclasses import fields

import pytest

import arnak_nb as ak
from arnak_nb.engine.goods import RESOURCES
from arnak_nb.game.records import PlayerView

STARTERS = "funding-car funding-boat exploration-car exploration-boat"
_PLAYER_KEYS = {field.name for field in fields(PlayerView)}
_LISTS = {
    *("hand", "deck", "play_area", "assistants", "guardians", "lasting", "stack", "played"),
    *("items", "artifacts", "item_deck", "artifact_deck", "guardian_stack", "exiled"),
    *("rescue_stack", "blocked", "spare", "cards", "seen"),
}


def rule(*ids):
    """Marks a test as showing that these rules hold."""
    return pytest.mark.rule(*ids)


def table(others=({},), seed=0, **keys):
    """A game with seat 0 to move. A player's keys are seat 0's; a list may be a spaced text."""
    mine = {key: keys.pop(key) for key in _PLAYER_KEYS & set(keys)}
    players = [_with_lists(player) for player in (mine, *others)]
    return ak.Game.from_position({"bonus": {}, **_with_lists(keys), "players": players}, seed)


def solo(stack, played="", rival=(), **keys):
    """A solo game in which the player's `end` makes the rival turn up the top of `stack`."""
    rival = _with_lists({"stack": stack, "played": played, **dict(rival)})
    return table(others=(), rival=rival, **{"acted": True, **keys})


def _with_lists(keys):
    return {
        key: value.split() if key in _LISTS and isinstance(value, str) else value
        for key, value in keys.items()
    }


def site(tile=None, guardian=None, seats=()):
    keys = {"tile": tile, "guardian": guardian, "archaeologists": list(seats)}
    return {key: value for key, value in keys.items() if value}


def gold(assistant, ready=True):
    return {"id": assistant, "gold": True, "ready": ready}


def exhausted(assistant):
    return {"id": assistant, "ready": False}


def play(game, moves):
    """Make the moves, which `;` parts, and return the game."""
    for move in filter(str.strip, moves.split(";")):
        game.play(move)
    return game


def refused(game, move):
    """The rule that forbids the move, or `None`."""
    refusal = game.why_not(move)
    return refusal and refusal.rule


def legal(game, start=""):
    return {str(move) for move in game.legal_moves() if str(move).startswith(start)}


def options(game):
    return {str(move) for move in game.pending.options}


def purse(game, seat=0):
    """The resources of which the player has any."""
    player = game.player(seat)
    return {kind: getattr(player, kind) for kind in RESOURCES if getattr(player, kind)}


def at(game, place):
    return game.position()["sites"][place]


def finish_round(game):
    """Everyone passes and keeps no card."""
    start = game.round
    while game.round == start and not game.over:
        game.play(next(move for move in ("skip", "end", "pass") if not game.why_not(move)))
    return game
