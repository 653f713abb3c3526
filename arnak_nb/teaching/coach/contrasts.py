"""Why one move is better than another: what the player would have when the round ends."""

from collections.abc import Mapping
from statistics import fmean

from arnak_nb.bots.evaluation import secured_score
from arnak_nb.bots.expert.lookahead import is_keeping
from arnak_nb.bots.expert.search import Trial
from arnak_nb.engine.goods import RESOURCES
from arnak_nb.engine.numbers import ROUNDS
from arnak_nb.engine.state import State
from arnak_nb.text.catalogue import say
from arnak_nb.text.words import amount, listed, rounded

_WITH_OWN_WORDS = ("steps", "tiles", "guardians", "assistants", "gold", "cards")


def difference(one: Trial, other: Trial) -> dict[str, int]:
    """What the first has more or less of, on the average deal, in whole pieces."""
    if is_keeping(one.lines[0].steps[0].state):
        return {}
    mine, theirs = (
        [_holdings(line.steps[-1].state) for line in trial.lines] for trial in (one, other)
    )
    leads = {
        thing: int(rounded(fmean(a[thing] - b[thing] for a, b in zip(mine, theirs, strict=True))))
        for thing in mine[0]
    }
    return {thing: lead for thing, lead in leads.items() if lead}


def contrast(leads: Mapping[str, int], other: str) -> str:
    """The sentence on a `difference` from the move that is called `other`."""
    more = [_so_many(thing, lead) for thing, lead in leads.items() if lead > 0]
    less = [_so_many(thing, -lead) for thing, lead in leads.items() if lead < 0]
    key = "both" if more and less else "more" if more else "less" if less else "same"
    return say(f"coach.contrast.{key}", other=other, more=listed(more), less=listed(less))


def _holdings(state: State) -> dict[str, int]:
    player, spaces = state.players[state.to_move], state.board.spaces
    scoring = {
        "steps": spaces[player.glass].row + spaces[player.notebook].row,
        "tiles": len(player.temple_tiles),
        "guardians": len(player.guardians),
        "cards": sum(card in state.content.prices for card in player.cards()),
        "idols": player.idols,
    }
    # In the last round nothing else counts, and the gain already says what it comes to.
    if state.round == ROUNDS:
        return scoring
    return {
        "point": secured_score(state, state.to_move),
        **scoring,
        "assistants": len(player.assistants),
        "gold": sum(one.gold for one in player.assistants),
        **{resource: getattr(player, resource) for resource in RESOURCES},
    }


def _so_many(thing: str, count: int) -> str:
    if thing in _WITH_OWN_WORDS:
        return say(f"coach.contrast.{thing}", count=count)
    return amount(thing, count)
