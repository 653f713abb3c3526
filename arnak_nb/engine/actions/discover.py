"""Discover: pay compasses and travel to open a new site."""

from arnak_nb.engine import island, travel
from arnak_nb.engine.actions.costs import shortfall
from arnak_nb.engine.actions.dig import has_archaeologist, wallet_for
from arnak_nb.engine.boards import BOARDS
from arnak_nb.engine.components import IDOLS, SITES, WILDS
from arnak_nb.engine.effects import Origin, Travel
from arnak_nb.engine.goods import Goods
from arnak_nb.engine.moves import Move, Objection, object_to
from arnak_nb.engine.state import Player, State
from arnak_nb.engine.steps import LayTile
from arnak_nb.engine.travel import Fare, Wallet

_WILDS = [SITES[site] for site in WILDS]
_FARES = {
    board: [(site, Fare("discover", site.id, board.travel[site.id][0])) for site in _WILDS]
    for board in BOARDS.values()
}
_PRICES = {site.id: Goods(compasses=site.compasses) for site in _WILDS}
_CHEAPEST = min(site.compasses for site in _WILDS)
_LAY_TILE = {
    site.id: LayTile(site.id, origin=Origin("site", site.id, "discover.action")) for site in _WILDS
}


def moves(state: State, player: Player, wallet: Wallet, grant: Travel | None = None) -> list[Move]:
    """The discoveries of a player who has an archaeologist at home."""
    compasses = player.compasses + (grant.compasses if grant else 0)
    if compasses < _CHEAPEST or (grant and grant.where == "camp"):
        return []
    found = []
    tiles, stacks = state.tiles, state.site_tiles
    for site, fare in _FARES[state.board]:
        if site.compasses <= compasses and site.id not in tiles and stacks[site.level]:
            found.append(fare)
    return wallet.moves(found)


def price(site: str, grant: Travel | None = None) -> Goods:
    """The compasses that discovering this site takes."""
    return _PRICES[site].less(Goods(compasses=grant.compasses)) if grant else _PRICES[site]


def objection(
    state: State, player: Player, move: Move, grant: Travel | None = None
) -> Objection | None:
    site = move.target
    if not has_archaeologist(player):
        return object_to("dig.archaeologist", "no_archaeologist")
    if site in island.open_sites(state):
        return object_to("discover.once", "already_open", site=site)
    if grant and grant.where == "camp":
        return object_to("card.effects", "camps_only", origin=grant.origin)
    if not state.site_tiles[SITES[site].level]:
        return object_to("discover.action", "no_site_tile", site=site)
    cost = state.board.travel[site][0]
    return shortfall(player, price(site, grant), "discover.action", site=site) or travel.objection(
        player, wallet_for(state, player, grant), cost, move
    )


def do(state: State, player: Player, move: Move, grant: Travel | None = None) -> None:
    site, seat = move.target, state.to_move
    paid = price(site, grant)
    state.log.append(("discover.action", "discover", seat, site, paid))
    cost = state.board.travel[site][0]
    travel.pay(state, player, wallet_for(state, player, grant), cost, move.payment)
    player.pay(paid)
    island.send_archaeologist(state, player, site)
    player.idols += SITES[site].idols
    state.log.append(("idol.gain", "idols", seat, SITES[site].idols))
    state.steps = (*IDOLS[island.take_idol(state, site)].effect, _LAY_TILE[site], *state.steps)
