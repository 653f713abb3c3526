"""What the actions share in refusing a cost."""

from arnak_nb.engine.goods import Goods
from arnak_nb.engine.moves import Objection, object_to
from arnak_nb.engine.state import Player


def shortfall(player: Player, cost: Goods, rule: str, **what: object) -> Objection | None:
    """The objection to a cost that the player can't pay. `what` is the one thing it is for."""
    if player.can_pay(cost):
        return None
    return object_to(rule, "cannot_pay", what=what, cost=cost, missing=cost.less(player.goods()))


def coins_not_wild(player: Player, objection: Objection | None) -> Objection | None:
    """The same shortfall, put more exactly if coins are lying there that seem to cover it."""
    if objection is None:
        return None
    spare_coins = player.coins - objection.values["cost"].coins
    if spare_coins < objection.values["missing"].size():
        return objection
    return Objection("cost.coins-not-wild", "coins_not_wild", objection.values)
