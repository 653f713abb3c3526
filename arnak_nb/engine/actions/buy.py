"""Buy: an item goes under the deck; an artifact goes to the play area, and may work at once."""

from arnak_nb.engine import piles, row
from arnak_nb.engine.actions.costs import coins_not_wild, shortfall
from arnak_nb.engine.components import ARTIFACTS, CARDS, ITEMS
from arnak_nb.engine.effects import Buy, Origin
from arnak_nb.engine.goods import NOTHING, Goods
from arnak_nb.engine.moves import Move, Objection, object_to
from arnak_nb.engine.state import Pile, Player, State
from arnak_nb.engine.steps import ResolveArtifact

_MOVES = {card: Move("buy", card) for card in ITEMS | ARTIFACTS}
_PRICES = {card.id: card.price for card in CARDS.values()}
_COSTS = {card.id: card.cost for card in CARDS.values()}
_RESOLVE = {
    card: ResolveArtifact(card, origin=Origin("card", card, "buy.artifact")) for card in ARTIFACTS
}


def moves(state: State, player: Player) -> list[Move]:
    found = []
    for card in state.artifacts:
        if _PRICES[card] <= player.compasses:
            found.append(_MOVES[card])
    for card in state.items:
        if _PRICES[card] <= player.coins:
            found.append(_MOVES[card])
    return found


def granted_moves(state: State, player: Player, grant: Buy) -> list[Move]:
    return [_MOVES[card] for card in on_sale(state, grant) if player.can_pay(price(card, grant))]


def shown_card(state: State, grant: Buy) -> Pile:
    """The top card of a deck, if this effect shows one and there is one."""
    deck = state.item_deck if grant.kind == "item" else state.artifact_deck
    return deck[:1] if grant.source == "row-or-top" else ()


def on_sale(state: State, grant: Buy | None) -> Pile:
    if grant is None:
        return state.artifacts + state.items
    if grant.source == "exile":
        cards = state.exiled
    else:
        cards = state.artifacts + state.items + shown_card(state, grant)
    return tuple([card for card in cards if grant.kind in ("any", CARDS[card].kind)])


def price(card: str, grant: Buy | None = None) -> Goods:
    if grant is None:
        return _COSTS[card]
    return NOTHING if grant.waived else _COSTS[card].less(grant.discount)


def objection(
    state: State, player: Player, move: Move, grant: Buy | None = None
) -> Objection | None:
    card = move.target
    if card not in on_sale(state, grant):
        if grant and card in on_sale(state, None):
            return object_to("card.effects", "not_with_this", card=card, origin=grant.origin)
        return object_to("row.refill", "not_in_row", card=card)
    rule = "cost.discount" if grant else f"buy.{CARDS[card].kind}"
    return coins_not_wild(player, shortfall(player, price(card, grant), rule, card=card))


def do(state: State, player: Player, move: Move, grant: Buy | None = None) -> None:
    card, seat = move.target, state.to_move
    paid = price(card, grant)
    player.pay(paid)
    row.take(state, card)
    if card in ARTIFACTS:
        player.play_area += (card,)
        state.log.append(("buy.artifact", "buy_artifact", seat, card, paid))
        state.steps = (_RESOLVE[card], *state.steps)
        return
    to = grant.to if grant else "deck-bottom"
    if to == "hand":
        piles.add_to_hand(player, (card,))
    else:
        player.deck = ((card,), *player.deck) if to == "deck-top" else (*player.deck, (card,))
    piles.show(state, card)
    state.log.append(("buy.item", "buy_item", seat, card, paid, to))
