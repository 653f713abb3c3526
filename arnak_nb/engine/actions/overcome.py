"""Overcome: pay a guardian's cost, and take it."""

from arnak_nb.engine import island, travel
from arnak_nb.engine.actions.costs import shortfall
from arnak_nb.engine.components import GUARDIANS
from arnak_nb.engine.effects import Origin, Overcome
from arnak_nb.engine.goods import Cost
from arnak_nb.engine.moves import Move, Objection, object_to
from arnak_nb.engine.state import NOBODY, Player, State
from arnak_nb.engine.steps import DiscardToOvercome
from arnak_nb.engine.travel import Wallet


def moves(state: State, player: Player) -> list[Move]:
    found: list[Move] = []
    for site in island.guarded_sites(state, player):
        cost = GUARDIANS[state.guardians[site]].cost
        if player.can_pay(cost.goods) and (player.hand or not cost.discard):
            payments = _wallet(state, player, cost).payments(cost.travel)
            found += [Move("overcome", site, payment) for payment in payments]
    return found


def granted_moves(state: State, player: Player, grant: Overcome) -> list[Move]:
    sites = [site for site in sorted(state.guardians) if _in_reach(state, player, site, grant)]
    return [Move("overcome", site) for site in sites]


def objection(
    state: State, player: Player, move: Move, grant: Overcome | None = None
) -> Objection | None:
    site = move.target
    if site not in state.guardians:
        return object_to("guardian.overcome", "no_guardian", site=site)
    if not _in_reach(state, player, site, grant):
        reason = "other_player_there" if grant and grant.where != "yours" else "not_there"
        return object_to("guardian.overcome", reason, site=site)
    guardian = state.guardians[site]
    cost = Cost() if grant else GUARDIANS[guardian].cost
    if cost.discard and not player.hand:
        return object_to("card.discard", "nothing_to_discard", guardian=guardian)
    return shortfall(
        player, cost.goods, "guardian.overcome", guardian=guardian
    ) or travel.objection(
        player, _wallet(state, player, cost), cost.travel, Move("overcome", guardian, move.payment)
    )


def do(state: State, player: Player, move: Move, grant: Overcome | None = None) -> None:
    site = move.target
    if grant is None:
        guardian = GUARDIANS[state.guardians[site]]
        cost = guardian.cost
        travel.pay(state, player, _wallet(state, player, cost), cost.travel, move.payment)
        player.pay(cost.goods)
        state.log.append(("cost.pay", "pay", state.to_move, cost.goods))
        if cost.discard:
            origin = Origin("guardian", guardian.id, "guardian.overcome")
            state.steps = (DiscardToOvercome(site, origin=origin), *state.steps)
            return
    island.win_guardian(state, player, site)


def _in_reach(state: State, player: Player, site: str, grant: Overcome | None) -> bool:
    if grant and grant.where == "no-other-player":
        return all(seat in (state.to_move, NOBODY) for seat in state.standing.get(site, ()))
    return site in player.sites


def _wallet(state: State, player: Player, cost: Cost) -> Wallet:
    return travel.wallet_of(state, player, kept_coins=cost.goods.coins)
