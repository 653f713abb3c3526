"""A policy, which answers observations with actions, as a bot, which answers games with moves."""

from collections.abc import Callable
from typing import SupportsIndex

from arnak_nb.engine.card_set import SHIPPED
from arnak_nb.engine.moves import Move
from arnak_nb.environment.actions import PartialMove
from arnak_nb.environment.observations import Observation, observation
from arnak_nb.game.game import Game, state_of
from arnak_nb.storage.fields import Field
from arnak_nb.text.catalogue import error

Policy = Callable[[Observation], SupportsIndex]


class PolicyBot:
    """Asks the policy for one action after another, until they make a move."""

    def __init__(self, policy: Policy, players: int) -> None:
        if not callable(policy):
            raise Field(policy, "policy").fault("environment.not_a_policy")
        self._policy, self._players = policy, players
        # Experiments and tables label a bot by this.
        self.__name__: str = getattr(policy, "__name__", type(policy).__name__)

    def __call__(self, game: Game) -> Move:
        if not isinstance(game, Game):
            raise Field(game).fault("bots.not_a_game")
        state = state_of(game)
        if state.over:
            raise error("bots.game_over")
        if len(state.players) != self._players:
            raise error("environment.other_players", own=self._players, here=len(state.players))
        if state.content is not SHIPPED:
            raise error("environment.own_cards")
        partial = PartialMove(game.legal_moves())
        while partial.move is None:
            action = self._policy(observation(state, state.to_move, partial))
            partial = partial.after(Field(action, f"{self.__name__}(observation)"))
        return partial.move

    def __repr__(self) -> str:
        return f"env({self._players}).bot({self.__name__})"
