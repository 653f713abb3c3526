"""What stands on the research track, and all that its places show, in sentences."""

from arnak_nb.engine.boards import START, TEMPLE, TOKENS, ResearchToken
from arnak_nb.engine.numbers import RIVAL_SEAT, TEMPLE_PLACE_POINTS
from arnak_nb.engine.state import State
from arnak_nb.text.catalogue import say
from arnak_nb.text.effects import bonus_text, effects_text
from arnak_nb.text.events import seat_name
from arnak_nb.text.words import amount, capitalised, goods_text, listed, name, space_name


def tokens_on(state: State, space: str) -> list[tuple[ResearchToken, int]]:
    """Each token on a space and its seat, the glasses first."""
    tokens = [
        (token, seat)
        for token in TOKENS
        for seat, player in enumerate(state.players)
        if getattr(player, token) == space
    ]
    if state.rival and state.rival.glass == space:
        tokens.append(("glass", RIVAL_SEAT))
    return sorted(tokens)


def temple_places(state: State) -> dict[int, int]:
    """The seat that holds each taken place in the Lost Temple."""
    places = {player.temple_place: seat for seat, player in enumerate(state.players)}
    if state.rival:
        places[state.rival.temple_place] = RIVAL_SEAT
    return {place: seat for place, seat in places.items() if place}


def space_label(state: State, space: str) -> str:
    """A space of the track. The Lost Temple's bonus tiles are face down, so they are counted."""
    printed, tiles = state.board.spaces[space], state.bonus.get(space, ())
    parts = [capitalised(space_name(state.board, space)) + "."]
    if space != START:
        parts.append(say("figures.track.cost", cost=goods_text(printed.cost)))
    if space == TEMPLE:
        points = listed(map(str, TEMPLE_PLACE_POINTS))
        parts.append(say("figures.track.temple", points=points, tiles=len(tiles)))
    elif space != START:
        parts += [
            say(
                "figures.track.reward",
                token=capitalised(name(token)),
                points=amount("point", printed.points[token]),
                effect=effects_text(printed.effect[token]),
            )
            for token in TOKENS
        ]
        parts += [say("figures.track.bonus", effect=bonus_text(tile)) for tile in tiles]
    if space == state.board.rescue_space and (stack := state.rescue_stack):
        parts.append(say("figures.track.rescue", count=len(stack), top=name(stack[0])))
    if here := tokens_on(state, space):
        tokens = (f"{seat_name(state, seat)} ({name(token)})" for token, seat in here)
        parts.append(say("figures.track.here", tokens=listed(tokens)))
    return " ".join(parts)


def stack_label(state: State, stack: str) -> str:
    """A stack of temple tiles."""
    cost = goods_text(state.board.temple_costs[stack])
    left = state.temple_stacks[stack]
    return say("figures.track.stack", tile=capitalised(name(stack)), cost=cost, left=left)
