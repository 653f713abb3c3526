"""How cards move between a player's deck, hand and play area."""

from arnak_nb.engine.components import FEAR, FEAR_TILE
from arnak_nb.engine.effects import DeckEnd
from arnak_nb.engine.state import Pile, Player, State


def without(pile: Pile, thing: str) -> Pile:
    """The pile less one copy of `thing`."""
    place = pile.index(thing)
    return pile[:place] + pile[place + 1 :]


def take_from_deck(player: Player, count: int, end: DeckEnd = "top") -> Pile:
    """Take that many cards off the deck, or as many as it has."""
    taken: Pile = ()
    deck = player.deck
    while deck and (wanted := count - len(taken)) > 0:
        if end == "top":
            part, rest = deck[0][:wanted], deck[0][wanted:]
            deck = (rest, *deck[1:]) if rest else deck[1:]
        else:
            part, rest = deck[-1][-wanted:], deck[-1][:-wanted]
            deck = (*deck[:-1], rest) if rest else deck[:-1]
        taken += part
    player.deck = deck
    return taken


def add_to_hand(player: Player, cards: Pile) -> None:
    player.hand = tuple(sorted(player.hand + cards))


def lay_down(player: Player, card: str) -> None:
    """Move a card from the hand to the play area: to play it, spend it or discard it."""
    player.hand = without(player.hand, card)
    player.play_area += (card,)


def discard(state: State, player: Player, card: str) -> None:
    lay_down(player, card)
    state.log.append(("card.discard", "discard", state.to_move, card))


def laid_out(player: Player) -> Pile:
    """All that lies in the play area: the cards, then the Fear tiles."""
    return player.play_area + (FEAR_TILE,) * player.fear_tiles


def gain_fear(state: State, seat: int, rule: str) -> None:
    player = state.players[seat]
    if state.fear_supply:
        state.fear_supply -= 1
        player.play_area += (FEAR,)
        state.log.append((rule, "fear", seat))
    else:
        player.fear_tiles += 1
        state.log.append(("card.fear-tile", "fear_tile", seat))


def exile(state: State, player: Player, card: str, *, from_hand: bool = False) -> None:
    if card == FEAR_TILE:
        player.fear_tiles -= 1
        state.log.append(("card.fear-tile", "exile", state.to_move, card))
        return
    if from_hand:
        player.hand = without(player.hand, card)
    else:
        player.play_area = without(player.play_area, card)
    if card == FEAR:
        state.fear_supply += 1
    else:
        state.exiled += (card,)
    state.log.append(("card.exile", "exile", state.to_move, card))


def show(state: State, thing: str) -> None:
    """From now on every seat knows where this card or site tile lies."""
    if thing not in state.seen:
        state.seen += (thing,)


def lose_sight_of(state: State, cards: Pile) -> None:
    state.seen = tuple([thing for thing in state.seen if thing not in cards])
