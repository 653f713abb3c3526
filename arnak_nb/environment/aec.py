"""PettingZoo's agent-environment cycle around a `Game`."""

from collections.abc import Callable
from typing import Any, ClassVar, SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from arnak_nb.engine.boards import BOARDS
from arnak_nb.engine.luck import derived_seed
from arnak_nb.engine.moves import Move
from arnak_nb.engine.numbers import MOST_PLAYERS
from arnak_nb.environment.actions import ACTIONS, PartialMove
from arnak_nb.environment.layout import LAYOUT_VERSION, layout_for
from arnak_nb.environment.observations import Observation, observation
from arnak_nb.environment.policy_bot import Policy, PolicyBot
from arnak_nb.game.game import Game, state_of
from arnak_nb.game.verdicts import move_meant
from arnak_nb.storage.fields import Field
from arnak_nb.text.catalogue import error
from arnak_nb.text.positions import position_lines, status_text

REWARD_VERSION = 1

_RENDERED = ("row", "sites", "track", "hand", "play-area", "board", "players")


class Environment(AECEnv):  # type: ignore[misc]
    """Agent `player_0` has seat 0. An agent acts several times in a row, until its turn ends."""

    metadata: ClassVar[dict[str, Any]] = {
        # By PettingZoo's convention, the name changes with anything that could change results.
        "name": "arnak_v1",
        "layout_version": LAYOUT_VERSION,
        "reward_version": REWARD_VERSION,
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }
    agent_selection: str
    _partial: PartialMove

    def __init__(self, players: int, board: str, render_mode: str | None) -> None:
        super().__init__()
        self._players = Field(players, "players").whole(None, least=2, most=MOST_PLAYERS)
        self._board = Field(board, "board").id(BOARDS)
        modes = self.metadata["render_modes"]
        self.render_mode = Field(render_mode, "render_mode").id(modes, "") or None
        self.possible_agents = [f"player_{seat}" for seat in range(self._players)]
        # Each agent has spaces of its own, since a space holds the generator that samples it.
        agents = self.possible_agents
        self.action_spaces = {agent: _action_space() for agent in agents}
        self.observation_spaces = {agent: _observation_space(self._players) for agent in agents}
        self._begin(None)

    # PettingZoo's interface

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[self._agent(agent)]

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[self._agent(agent)]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin the game of `Game(seed=seed)`. With no seed, the last game's decides the next.

        There are no `options`; PettingZoo requires that any be accepted.
        """
        self._begin(derived_seed(self._game.seed, "next game") if seed is None else seed)
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        """All that this agent knows, and its mask, which is all 0 unless it is to act."""
        seat = self.possible_agents.index(self._agent(agent))
        return observation(state_of(self._game), seat, self._partial)

    def step(self, action: SupportsIndex | None) -> None:
        """Take an action for `agent_selection`. One outside the mask raises and changes nothing."""
        if not self.agents:
            raise error("environment.all_done")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            if action is not None:
                raise Field(action, "action").fault("environment.only_none")
            self._was_dead_step(None)
            return
        partial = self._partial.after(Field(action, "action"))
        if partial.move is None:
            self._partial = partial
            return
        self._game.play(partial.move)
        self._await_move()
        if self._game.over:
            self._finish()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The position in words, as the agent that is to act sees it."""
        if self.render_mode is None:
            raise error("environment.no_render_mode")
        state = state_of(self._game)
        lines = position_lines(state, state.to_move, _RENDERED)
        text = "\n".join([status_text(state), *(f"{title}: {words}" for title, words in lines)])
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    # Beyond PettingZoo's interface

    @property
    def actions(self) -> tuple[str, ...]:
        """The name of each action, such as `dig camp-coins` or `with fear`."""
        return ACTIONS

    @property
    def features(self) -> tuple[str, ...]:
        """The name of each number of an observation, such as `own.has.coins`."""
        return layout_for(self._players).features

    @property
    def game(self) -> Game:
        """A copy of the game so far, hidden cards included."""
        return self._game.copy()

    def actions_for(self, move: Move | str) -> list[int]:
        """The actions that make this legal move, such as a bot's, from here."""
        if not isinstance(move, Move) or move not in self._partial.moves:
            move = move_meant(move, state_of(self._game))
        if move not in self._partial.moves:
            begun = " ".join(ACTIONS[action] for action in self._partial.taken)
            raise error("environment.other_move_begun", move=move, begun=begun)
        return self._partial.actions_for(move)

    def bot(self, policy: Policy) -> Callable[[Game], Move]:
        """A bot that plays by `policy`, a function from an observation to an action."""
        return PolicyBot(policy, self._players)

    def _begin(self, seed: int | None) -> None:
        self._game = Game(self._players, self._board, seed)
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._await_move()

    def _await_move(self) -> None:
        self._partial = PartialMove(self._game.legal_moves())
        self.agent_selection = self.possible_agents[self._game.to_move]

    def _finish(self) -> None:
        winners, scores = self._game.winners(), self._game.scores()
        is_draw = len(winners) == self._players
        for seat, agent in enumerate(self.possible_agents):
            self.rewards[agent] = 0.0 if is_draw else 1.0 if seat in winners else -1.0
            self.terminations[agent] = True
            self.infos[agent] = {"score": scores[seat].total}
        self._accumulate_rewards()

    def _agent(self, agent: str) -> str:
        return Field(agent, "agent").id(self.possible_agents)


def _action_space() -> "spaces.Discrete[np.int64]":
    return spaces.Discrete(len(ACTIONS))


def _observation_space(players: int) -> spaces.Dict:
    features = spaces.Box(0, layout_for(players).highest, dtype=np.float32)
    mask = spaces.Box(0, 1, (len(ACTIONS),), np.int8)
    return spaces.Dict({"observation": features, "action_mask": mask})
