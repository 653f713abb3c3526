"""The card row: artifacts left of the moon staff, items right of it."""

from arnak_nb.engine.numbers import ROW_SIZE
from arnak_nb.engine.piles import without
from arnak_nb.engine.state import NOBODY, State


def sizes(round: int) -> tuple[int, int]:
    """How many artifacts and how many items a full row holds in this round."""
    return round, ROW_SIZE - round


def take(state: State, card: str) -> None:
    """Take a card from the row, from exile, or from the top of its deck."""
    if card in state.items:
        state.items = without(state.items, card)
    elif card in state.artifacts:
        state.artifacts = without(state.artifacts, card)
    elif card in state.exiled:
        state.exiled = without(state.exiled, card)
    elif card in state.item_deck:
        state.item_deck = state.item_deck[1:]
    else:
        state.artifact_deck = state.artifact_deck[1:]


def refill(state: State) -> None:
    """Fill the outer ends. The rest have slid toward the staff, as the row keeps no gaps."""
    artifacts, items = sizes(state.round)
    while len(state.artifacts) < artifacts and state.artifact_deck:
        card, state.artifact_deck = state.artifact_deck[0], state.artifact_deck[1:]
        state.artifacts = (card, *state.artifacts)
        state.log.append(("row.refill", "refill", NOBODY, card))
    while len(state.items) < items and state.item_deck:
        card, state.item_deck = state.item_deck[0], state.item_deck[1:]
        state.items += (card,)
        state.log.append(("row.refill", "refill", NOBODY, card))


def move_staff(state: State) -> None:
    """Exile the two cards next to the moon staff and move it on, which begins the next round."""
    gone = state.artifacts[-1:] + state.items[:1]
    state.artifacts, state.items = state.artifacts[:-1], state.items[1:]
    state.exiled += gone
    state.round += 1
    state.log.append(("cleanup.staff", "staff", NOBODY, gone))
    refill(state)
