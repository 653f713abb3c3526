"""What must hold after every move of every game."""

from collections import Counter

from arnak_nb.engine import numbers
from arnak_nb.engine.components import FEAR, RIVAL_TILES, SITES, TEMPLE_STACKS
from arnak_nb.engine.goods import RESOURCES
from arnak_nb.engine.state import NOBODY
from arnak_nb.game.game import state_of


class Audit:
    """Follows one game. Call `check` after each move."""

    def __init__(self, game):
        self.game = game
        self.box = census(state_of(game))

    def check(self):
        state = state_of(self.game)
        self.box.subtract(_left_the_game(state.log))
        found = census(state)
        assert found == self.box, f"gained {found - self.box}, lost {self.box - found}"
        _check_table(state)
        for seat, player in enumerate(state.players):
            _check_player(state, seat, player)
        moves = self.game.legal_moves()
        assert len(set(moves)) == len(moves)
        assert bool(moves) != state.over


def census(state):
    """Every component, wherever it is."""
    things = [
        *state.items, *state.item_deck, *state.artifacts, *state.artifact_deck, *state.exiled,
        *state.tiles.values(), *state.site_tiles["I"], *state.site_tiles["II"],
        *state.guardians.values(), *state.guardian_stack,
        *state.rescue_stack, *sum(state.assistant_stacks, ()),
    ]  # fmt: skip
    idols = sum(SITES[site].idols for site in state.idols)
    for player in state.players:
        things += player.cards() + player.temple_tiles
        things += [one.id for one in player.assistants + player.guardians]
        idols += player.idols + player.slotted
    if rival := state.rival:
        things += rival.cards + rival.guardians + rival.temple_tiles
        # A tile counts as its action and its colour, which a seat may not yet have seen together.
        for tile in map(RIVAL_TILES.get, rival.stack + rival.played):
            things += [(tile.action, tile.resource), tile.colour]
        idols += len(rival.idols) + rival.face_down_idols
    found = Counter(things)
    found[FEAR] += state.fear_supply
    found["an idol"] = idols
    found["a bonus tile"] = sum(map(len, state.bonus.values()))
    for stack, points in TEMPLE_STACKS.items():
        found[points] += state.temple_stacks[stack]
    return found


def _left_the_game(log):
    for _, kind, _, *values in log:
        if kind in ("bonus", "rival_bonus"):
            yield "a bonus tile"
        elif kind == "rival_dismiss":
            yield values[0]
        elif kind == "research" and values[-1].idols:
            yield "an idol"


def _check_table(state):
    assert min(state.fear_supply, *state.temple_stacks.values()) >= 0
    assert bool(state.steps) == bool(state.options)
    for site, seats in state.standing.items():
        assert 0 < len(seats) <= len(state.board.travel[site]) - (site in state.blocked)
        assert seats[-1] != NOBODY
    places = [seat.temple_place for seat in (*state.players, state.rival) if seat]
    taken = sorted(filter(None, places))
    assert taken == list(range(1, len(taken) + 1))
    if not (state.acted or state.steps or state.over):
        assert not state.players[state.to_move].passed
        assert len(state.artifacts) == state.round or not state.artifact_deck
        assert len(state.items) == numbers.ROW_SIZE - state.round or not state.item_deck


def _check_player(state, seat, player):
    assert min(getattr(player, kind) for kind in (*RESOURCES, "idols", "fear_tiles")) >= 0
    assert 0 <= player.slotted <= len(numbers.SLOT_POINTS)
    assert len(player.assistants) <= numbers.MOST_ASSISTANTS
    assert len(player.sites) <= numbers.ARCHAEOLOGISTS
    placed = [site for site, seats in state.standing.items() for one in seats if one == seat]
    assert sorted(placed) == sorted(player.sites)
    spaces = state.board.spaces
    assert spaces[player.notebook].row <= spaces[player.glass].row
    assert player.notebook != "temple"
    assert (player.glass == "temple") == bool(player.temple_place)
    assert list(player.hand) == sorted(player.hand)
    assert all(player.deck)
    assert state.steps or not player.drawn
