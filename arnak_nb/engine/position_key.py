"""A hashable value for a position, by which a search knows one that it has met before."""

from collections.abc import Hashable
from dataclasses import replace

from arnak_nb.engine.effects import Effect
from arnak_nb.engine.state import Player, State
from arnak_nb.engine.steps import KeepCards


def position_key(state: State) -> Hashable:
    """Equal for equal positions, by whichever moves they were reached.

    A pile whose order no rule reads is sorted. The seed and the players' names are no part of a
    position, and the answers to an open choice follow from the rest.
    """
    return (
        state.board.id, state.content, tuple(map(_player_key, state.players)), state.rival,
        state.over, state.round, state.start_player, state.to_move, state.acted, state.spare,
        tuple(map(_step_key, state.steps)),
        state.artifacts, state.items, state.artifact_deck, state.item_deck,
        tuple(sorted(state.exiled)), state.fear_supply,
        frozenset(state.tiles.items()), frozenset(state.idols.items()),
        frozenset(state.guardians.items()), frozenset(state.standing.items()),
        frozenset(state.blocked), frozenset(state.site_tiles.items()), state.guardian_stack,
        state.assistant_stacks, state.rescue_stack,
        frozenset([(space, *sorted(tiles)) for space, tiles in state.bonus.items() if tiles]),
        tuple(sorted(state.bonus_taken)), frozenset(state.temple_stacks.items()),
        seen_out_of_sight(state),
    )  # fmt: skip


def seen_out_of_sight(state: State) -> frozenset[str]:
    """`State.seen` without what has since come to lie face up, of which it tells nothing."""
    play_areas = [player.play_area for player in state.players]
    face_up = (state.exiled, state.items, state.artifacts, state.tiles.values(), *play_areas)
    return frozenset(state.seen).difference(*face_up, state.rival.cards if state.rival else ())


def _player_key(player: Player) -> Hashable:
    return (
        player.hand, player.deck, tuple(sorted(player.play_area)), player.drawn,
        player.coins, player.compasses, player.tablets, player.arrowheads, player.jewels,
        player.idols, player.slotted, tuple(sorted(player.sites)),
        player.glass, player.notebook, player.temple_place, tuple(sorted(player.temple_tiles)),
        frozenset(player.assistants), frozenset(player.guardians),
        player.fear_tiles, frozenset(player.lasting), player.passed,
    )  # fmt: skip


def _step_key(step: Effect) -> Effect:
    return replace(step, kept=tuple(sorted(step.kept))) if isinstance(step, KeepCards) else step
