"""The shipped bots. Each is a value: equal settings make equal bots, which make equal moves."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from arnak_nb.bots.expert import search
from arnak_nb.bots.gentle import held_back
from arnak_nb.bots.greedy import greedy_policy
from arnak_nb.bots.move_kinds import allowed, read_kinds
from arnak_nb.bots.planning import plan
from arnak_nb.bots.seeding import seed_for
from arnak_nb.bots.weights import Change, read_changes
from arnak_nb.content import ContentSource, card_set_of
from arnak_nb.engine.moves import Move
from arnak_nb.engine.referee import legal_moves
from arnak_nb.engine.state import State
from arnak_nb.game.game import Game, state_of
from arnak_nb.game.saves import read_seed
from arnak_nb.storage.fields import Field
from arnak_nb.text.catalogue import error


@dataclass(frozen=True, repr=False)
class Bot(ABC):
    """A function from a game to one of its legal moves, which uses only what the mover knows."""

    name: ClassVar[str]

    seed: int = 0
    weights: tuple[Change, ...] = ()
    forbid: tuple[str, ...] = ()

    def __call__(self, game: Game) -> Move:
        if not isinstance(game, Game):
            raise Field(game).fault("bots.not_a_game")
        if game.over:
            raise error("bots.game_over")
        return self.decide(state_of(game))

    @abstractmethod
    def decide(self, state: State) -> Move:
        """The same, on the engine's state, which is left as it was."""

    def __repr__(self) -> str:
        weights = {name: list(to) if isinstance(to, tuple) else to for name, to in self.weights}
        settings = {"seed": self.seed, "weights": weights, "forbid": list(self.forbid)}
        given = "".join(f", {setting}={value!r}" for setting, value in settings.items() if value)
        return f"bot({self.name!r}{given})"


class Random(Bot):
    """Takes any legal move, each as likely as the next."""

    name = "random"

    def decide(self, state: State) -> Move:
        moves: Sequence[Move] = legal_moves(state)
        if self.forbid:
            moves = allowed(list(moves), greedy_policy(state.content, (), self.forbid).forbidden)
        return moves[seed_for(state, self.seed) % len(moves)] if len(moves) > 1 else moves[0]


class Greedy(Bot):
    """Takes the move that gives most now, by its weights. It has no use for its seed."""

    name = "greedy"

    def decide(self, state: State) -> Move:
        return greedy_policy(state.content, self.weights, self.forbid).choose(state)


class Planner(Bot):
    """Plays its likeliest moves out on imagined games, and takes the one that ends best."""

    name = "planner"

    def decide(self, state: State) -> Move:
        return plan(state, greedy_policy(state.content, self.weights, self.forbid), self.seed)


class Expert(Bot):
    """Searches its own lines to the end of the round, and judges them by a trained network."""

    name = "expert"

    def decide(self, state: State) -> Move:
        return search.decide(state, greedy_policy(state.content, (), self.forbid), self.seed)


class Gentle(Bot):
    """An opponent for a first game: `greedy`, holding back. It has no use for its seed."""

    name = "gentle"

    def decide(self, state: State) -> Move:
        forbid = self.forbid + held_back(state)
        return greedy_policy(state.content, self.weights, forbid).choose(state)


# From the weakest to the strongest.
_BOTS: dict[str, type[Random | Gentle | Greedy | Planner | Expert]] = {
    kind.name: kind for kind in (Random, Gentle, Greedy, Planner, Expert)
}
NAMES = tuple(_BOTS)


def bot(
    name: str,
    seed: int = 0,
    weights: Mapping[str, float | Sequence[float]] | None = None,
    forbid: Collection[str] = (),
    *,
    content: ContentSource | None = None,
) -> Bot:
    """A shipped bot, which you call for its move. From the weakest to the strongest, they are
    `"random"`, `"gentle"`, `"greedy"`, `"planner"` and `"expert"`.

    `weights` changes what things are worth to one of the middle three, in points:
    `{"guardian": 0}`, or a list of five for the five rounds. `forbid` names kinds of move that a
    bot makes only if the rules leave no other: `["discover"]`, `["buy artifact"]`, `["buy hat"]`.
    To name a card of your own there, give the `content` that holds it.

    It keeps no state. Its move depends only on its seed and on what its seat knows.
    """
    kind = _BOTS[Field(name, "bot").id(_BOTS)]
    changes = read_changes(weights)
    if changes and kind in (Random, Expert):
        raise error(f"bots.{kind.name}_has_no_weights")
    return kind(read_seed(Field(seed, "seed")), changes, read_kinds(forbid, card_set_of(content)))
