"""Positions for testing the bots and the coach, and twins that differ only in what is hidden."""

import random
from functools import cache

import arnak_nb as ak
from arnak_nb.engine.state import State
from arnak_nb.game.game import game_at, state_of

TABLES = [(2, "bird"), (2, "snake"), (3, "bird"), (4, "snake"), (1, "bird"), (1, "snake")]


@cache
def met_in_play(players, board, seed=0):
    """Every position of a game that greedy plays with a slip now and then, to reach odd corners."""
    game, dice, found = ak.Game(players, board, seed), random.Random(seed), []
    while not game.over:
        found.append(game.copy())
        slips = [move for move in game.legal_moves() if move.action != "pass"]
        slipping = slips and dice.random() < 0.15
        game.play(dice.choice(slips) if slipping else ak.bot("greedy")(game))
    return found


def sample(count):
    """So many positions with a choice of moves, spread over all the tables and rounds."""
    games = [game for table in TABLES for game in met_in_play(*table)]
    return random.Random(count).sample([one for one in games if len(one.legal_moves()) > 1], count)


def twin(game):
    """The game with another seed and no past, and every face-down pile turned upside down.

    It doesn't use `imagine`, on which the planner itself relies.
    """
    state: State = state_of(game).copy()
    state.seed += 1
    seen = state.seen

    def turned(pile, known=seen):
        hidden = iter([thing for thing in reversed(pile) if thing not in known])
        return tuple(thing if thing in known else next(hidden) for thing in pile)

    for seat, player in enumerate(state.players):
        if seat == state.to_move:
            player.deck = tuple(layer[::-1] for layer in player.deck)
        else:
            cards = iter(turned(player.hand + player.deck_cards()))
            player.hand = tuple(sorted(next(cards) for _ in player.hand))
            player.deck = tuple(tuple(next(cards) for _ in layer) for layer in player.deck)
    state.item_deck, state.artifact_deck = turned(state.item_deck), turned(state.artifact_deck)
    state.guardian_stack = turned(state.guardian_stack)
    state.site_tiles = {level: turned(tiles) for level, tiles in state.site_tiles.items()}
    state.assistant_stacks = tuple(turned(stack, stack[:1]) for stack in state.assistant_stacks)
    if state.rival:
        stack = state.rival.stack
        state.rival = state.rival._replace(stack=turned(stack, stack[:1]))
    return game_at(state)


def position(hand=(), round=1, others=None, **mine):
    """A two-player game in which the first seat has this, and the second has passed."""
    players = [{"hand": list(hand), **mine}, {"passed": True}]
    return ak.Game.from_position({"round": round, "players": players, **(others or {})})


def last_turns(hand, piles=None, **mine):
    """Round 5, no card to buy, both archaeologists out: one at a guardian that takes 4 coins."""
    guarded = {"tile": "jewel", "guardian": "guardian-8", "archaeologists": [0]}
    others = {"sites": {"I-1": guarded, "I-2": {"tile": "coin-arrowhead", "archaeologists": [0]}}}
    others |= {pile: [] for pile in ("items", "artifacts", "item_deck", "artifact_deck")}
    return position(hand, 5, others | (piles or {}), **mine)
