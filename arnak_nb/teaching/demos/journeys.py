"""Follows an item, an artifact and a Fear card round the deck, in a game on the engine.

The engine ends a round and draws the next hand in one move. The frames between are read off what
that move changed.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from random import Random

from arnak_nb.engine.moves import PASS, SKIP
from arnak_nb.engine.numbers import ROUNDS
from arnak_nb.engine.shipped import read_data
from arnak_nb.engine.state import Pile, Player
from arnak_nb.game.game import Game, state_of
from arnak_nb.maths.forecasting import forecast

_SCRIPT = read_data("demos/follow")
# The card that is followed, for each of `item`, `artifact` and `fear`.
FOLLOWED: dict[str, str] = _SCRIPT["followed"]

HAND, PLAY_AREA = "hand", "play-area"
# One of those, or a layer of the deck, counted from the top.
Place = str | int


@dataclass(frozen=True, slots=True)
class Frame:
    """The player's cards after one `happening`, and the place of each followed card they own."""

    happening: str
    round: int
    hand: Pile
    deck: tuple[Pile, ...]
    play_area: Pile
    places: dict[str, Place]


def journey(seed: int) -> list[Frame]:
    """The frames of a whole game. The first round is scripted; the seed decides the shuffles."""
    game, luck = Game.from_position(_SCRIPT["position"], seed), Random(seed)
    player = state_of(game).players[0]
    frames = [_frame("start", game, player, {})]
    for kind in ("item", "artifact"):
        for move in _SCRIPT["moves"][kind]:
            game.play(move)
        places = frames[-1].places | {kind: _place_of(FOLLOWED[kind], player)}
        frames.append(_frame(kind, game, player, places))
    for move in _SCRIPT["moves"]["fear"]:
        game.play(move)
    while game.round < ROUNDS:
        frames += _next_round(game, frames[-1], luck)
    return frames


@cache
def chances() -> dict[str, dict[int, Fraction]]:
    """The chance that each followed card is in the hand of each later round."""
    plan = forecast({1: f"buy {FOLLOWED['item']}, buy {FOLLOWED['artifact']}, fear"})
    # A forecast can't tell one Fear from another. Ours is shuffled in along with the artifact.
    cards = FOLLOWED | {"fear": FOLLOWED["artifact"]}
    return {
        kind: {round: plan.count(card, round=round).at_least(1) for round in range(2, ROUNDS + 1)}
        for kind, card in cards.items()
    }


def _frame(happening: str, game: Game, player: Player, places: dict[str, Place]) -> Frame:
    return Frame(happening, game.round, player.hand, _layers(player), player.play_area, places)


def _layers(player: Player) -> tuple[Pile, ...]:
    return tuple(tuple(sorted(layer)) for layer in player.deck)


def _place_of(card: str, player: Player) -> Place:
    return next((at for at, layer in enumerate(player.deck) if card in layer), PLAY_AREA)


def _next_round(game: Game, last: Frame, luck: Random) -> Iterator[Frame]:
    while game.round == last.round:
        game.play(SKIP if game.pending else PASS)
    player = state_of(game).players[0]
    laid = tuple(sorted((Counter(player.cards()) - Counter(sum(last.deck, ()))).elements()))
    in_deck = {kind: place for kind, place in last.places.items() if isinstance(place, int)}
    places: dict[str, Place] = {kind: in_deck.get(kind, PLAY_AREA) for kind in FOLLOWED}
    happening = "fear" if last.round == 1 else "spend"
    yield replace(last, happening=happening, hand=(), play_area=laid, places=places)

    deck = (*last.deck, laid)
    depths = {kind: in_deck.get(kind, len(last.deck)) for kind in FOLLOWED}
    yield Frame("shuffle", last.round, (), deck, (), dict(depths))

    emptied = len(deck) - len(player.deck)
    places = {}
    for kind, depth in depths.items():
        card = FOLLOWED[kind]
        left = player.deck[depth - emptied].count(card) if depth >= emptied else 0
        # Equal cards in a layer are equally likely to be the one that we follow.
        places[kind] = depth - emptied if luck.randrange(deck[depth].count(card)) < left else HAND
    yield _frame("draw", game, player, places)
