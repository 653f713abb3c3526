"""Play a card from the hand for its effect."""

from functools import lru_cache
from typing import NamedTuple

from arnak_nb.engine.components import ARTIFACTS, CARDS
from arnak_nb.engine.moves import Move, Objection, object_to
from arnak_nb.engine.piles import lay_down
from arnak_nb.engine.state import Pile, Player, State

_MOVES = {card: Move("play", card) for card in CARDS}
FREE = frozenset(card.id for card in CARDS.values() if card.free)


class Playable(NamedTuple):
    """The moves that play a hand's cards, by what each takes."""

    free: tuple[Move, ...]
    main: tuple[Move, ...]
    main_with_tablet: tuple[Move, ...]


@lru_cache(maxsize=4096)
def moves(hand: Pile) -> Playable:
    cards = [card for card in dict.fromkeys(hand) if CARDS[card].effect]
    main = [card for card in cards if card not in FREE]
    return Playable(
        tuple([_MOVES[card] for card in cards if card in FREE]),
        tuple([_MOVES[card] for card in main if card not in ARTIFACTS]),
        tuple([_MOVES[card] for card in main]),
    )


def objection(state: State, player: Player, move: Move) -> Objection | None:
    card = move.target
    if card not in player.hand:
        if card in player.play_area:
            return object_to("travel.either-or", "already_used", card=card)
        return object_to("card.play", "not_in_hand", card=card)
    if not CARDS[card].effect:
        return object_to("travel.fear", "no_effect")
    if card in ARTIFACTS and not player.tablets:
        return object_to("card.artifact-tablet", "no_tablet", card=card)
    return None


def do(state: State, player: Player, move: Move) -> None:
    card = move.target
    lay_down(player, card)
    if card in ARTIFACTS:
        player.tablets -= 1
        state.log.append(("card.artifact-tablet", "play_artifact", state.to_move, card))
    else:
        state.log.append(("card.play", "play", state.to_move, card))
    state.steps = CARDS[card].effect + state.steps
