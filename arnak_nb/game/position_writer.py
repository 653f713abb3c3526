"""Writes the whole table as plain data."""

from dataclasses import fields
from typing import Any

from arnak_nb.engine.components import SITES
from arnak_nb.engine.rival import difficulty_of
from arnak_nb.engine.state import Player, Rival, State
from arnak_nb.game.records import PlayerView

VERSION = 1


def position_of(state: State) -> dict[str, Any]:
    position = {
        "version": VERSION,
        "board": state.board.id,
        "over": state.over,
        "round": state.round,
        "start_player": state.start_player,
        "to_move": state.to_move,
        "acted": state.acted,
        "spare": list(state.spare),
        "artifacts": list(state.artifacts),
        "items": list(state.items),
        "item_deck": list(state.item_deck),
        "artifact_deck": list(state.artifact_deck),
        "guardian_stack": list(state.guardian_stack),
        "site_tiles": {level: list(tiles) for level, tiles in state.site_tiles.items()},
        "exiled": list(state.exiled),
        "fear_supply": state.fear_supply,
        "assistant_stacks": [list(stack) for stack in state.assistant_stacks],
        "rescue_stack": list(state.rescue_stack),
        "bonus": {space: list(tiles) for space, tiles in state.bonus.items()},
        "bonus_taken": list(state.bonus_taken),
        "temple_stacks": dict(state.temple_stacks),
        "blocked": list(state.blocked),
        "seen": _seen(state),
        "sites": {site: _site(state, site) for site in SITES},
        "players": [_player(view_of(player, seat)) for seat, player in enumerate(state.players)],
    }
    return position | {"rival": _rival(state.rival)} if state.rival else position


def view_of(player: Player, seat: int) -> PlayerView:
    derived = {
        "name": player.name or f"Player {seat + 1}",
        "hand": player.hand + player.drawn,
        "deck": player.deck_cards(),
        "layers": tuple(map(len, player.deck)),
    }
    keys = [field.name for field in fields(PlayerView) if field.name not in derived]
    values: dict[str, Any] = derived | {key: getattr(player, key) for key in keys}
    return PlayerView(**values)


def _player(view: PlayerView) -> dict[str, Any]:
    values = {field.name: getattr(view, field.name) for field in fields(view)}
    values["assistants"] = [assistant._asdict() for assistant in view.assistants]
    values["guardians"] = [boon._asdict() for boon in view.guardians]
    return _with_lists(values)


def _rival(rival: Rival) -> dict[str, Any]:
    return _with_lists({"difficulty": difficulty_of(rival.stack + rival.played), **rival._asdict()})


def _with_lists(values: dict[str, Any]) -> dict[str, Any]:
    return {
        key: list(value) if isinstance(value, tuple) else value for key, value in values.items()
    }


def _site(state: State, site: str) -> dict[str, Any]:
    keys = {
        "tile": state.tiles.get(site),
        "idol": state.idols.get(site),
        "guardian": state.guardians.get(site),
        "archaeologists": list(state.standing.get(site, ())),
    }
    return {key: value for key, value in keys.items() if value}


def _seen(state: State) -> list[str]:
    """What is known to all though it lies out of sight. The rest of `seen` tells nothing."""
    piles = [state.item_deck, state.artifact_deck, *state.site_tiles.values()]
    piles += [player.hand + player.deck_cards() for player in state.players]
    return sorted(thing for thing in state.seen if any(thing in pile for pile in piles))
