"""Dig: send an archaeologist to a camp or a discovered site, and resolve it."""

from arnak_nb.engine import island, travel
from arnak_nb.engine.boards import BOARDS
from arnak_nb.engine.components import CAMPS
from arnak_nb.engine.effects import Travel
from arnak_nb.engine.moves import Move, Objection, object_to
from arnak_nb.engine.numbers import ARCHAEOLOGISTS
from arnak_nb.engine.state import Player, State
from arnak_nb.engine.steps import ResolveAgain
from arnak_nb.engine.travel import Fare, Wallet

_FARES = {
    board: {
        site: [Fare("dig", site, cost) for cost in costs] for site, costs in board.travel.items()
    }
    for board in BOARDS.values()
}
_ANY_COST = travel.planes(travel.MOST_ICONS)


def wallet_for(state: State, player: Player, grant: Travel | None) -> Wallet:
    """What can pay for a dig or a discovery."""
    if grant is None:
        return travel.wallet_of(state, player)
    return travel.wallet_of(state, player, _ANY_COST if grant.waived else grant.icons)


def at_home(player: Player) -> int:
    """How many of the player's archaeologists are on no site."""
    return ARCHAEOLOGISTS - len(player.sites)


def has_archaeologist(player: Player) -> bool:
    return at_home(player) > 0


def moves(state: State, wallet: Wallet, grant: Travel | None = None) -> list[Move]:
    """The digs of a player who has an archaeologist at home."""
    found = []
    fares, standing = _FARES[state.board], state.standing
    for site in CAMPS if grant and grant.where == "camp" else island.open_sites(state):
        space = island.free_space(state, site) if site in standing else 0
        if space is not None:
            found.append(fares[site][space])
    return wallet.moves(found)


def objection(
    state: State, player: Player, move: Move, grant: Travel | None = None
) -> Objection | None:
    site = move.target
    if not has_archaeologist(player):
        return object_to("dig.archaeologist", "no_archaeologist")
    if site not in island.open_sites(state):
        return object_to("dig.action", "undiscovered", site=site)
    if grant and grant.where == "camp" and site not in CAMPS:
        return object_to("card.effects", "camps_only", origin=grant.origin)
    space = island.free_space(state, site)
    if space is None and site in state.blocked:
        return object_to("setup.blocking", "blocked", site=site)
    if space is None:
        return object_to("dig.space", "site_full", site=site)
    cost = state.board.travel[site][space]
    return travel.objection(player, wallet_for(state, player, grant), cost, move)


def do(state: State, player: Player, move: Move, grant: Travel | None = None) -> None:
    site = move.target
    space = island.free_space(state, site) or 0
    rule = (
        "dig.space" if space else "guardian.no-block" if site in state.guardians else "dig.action"
    )
    state.log.append((rule, "dig", state.to_move, site))
    cost = state.board.travel[site][space]
    travel.pay(state, player, wallet_for(state, player, grant), cost, move.payment)
    island.send_archaeologist(state, player, site)
    if grant and grant.twice:
        state.steps = (ResolveAgain(site, origin=grant.origin), *state.steps)
    state.steps = island.effect_at(state, site) + state.steps
