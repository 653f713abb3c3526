"""Paying travel costs: which icons pay for which, and from which sources they may come."""

from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, permutations

from arnak_nb.engine.components import ASSISTANTS, CARDS, FEAR, GUARDIANS, LASTING
from arnak_nb.engine.goods import Icon, Icons
from arnak_nb.engine.moves import Move, Objection, Payment, object_to
from arnak_nb.engine.numbers import PILOT_COINS
from arnak_nb.engine.piles import lay_down
from arnak_nb.engine.retinue import exhaust, spend_boon
from arnak_nb.engine.state import Assistant, Boon, Pile, Player, State

PILOT = "pilot"
SPARE = "spare"
PAYS_FOR: dict[Icon, Icons] = {
    "plane": ("plane", "car", "boat", "boot"),
    "car": ("car", "boot"),
    "boat": ("boat", "boot"),
    "boot": ("boot",),
}
# No cost shows more icons than this, so no payment needs more sources.
MOST_ICONS = 2


@cache
def _spent(given: Icons, cost: Icons) -> tuple[int, ...] | None:
    """The places of the earliest icons that pay the cost, if any do."""
    for places in combinations(range(len(given)), len(cost)):
        for needs in permutations(cost):
            if all(need in PAYS_FOR[given[at]] for at, need in zip(places, needs, strict=True)):
                return places
    return None


@lru_cache(maxsize=4096)
def covers(given: Icons, cost: Icons) -> bool:
    """Whether these icons pay that cost, by the travel hierarchy."""
    usable = tuple(icon for icon in PAYS_FOR for _ in range(min(given.count(icon), len(cost))))
    return _spent(usable, cost) is not None


class Fare:
    """The travel cost of one thing that can be done, with its move for each payment."""

    __slots__ = ("_moves", "action", "cost", "target")

    def __init__(self, action: str, target: str, cost: Icons) -> None:
        self.action, self.target, self.cost = action, target, cost
        self._moves: dict[Payment, Move] = {}

    def paid_with(self, payment: Payment) -> Move:
        if payment not in self._moves:
            self._moves[payment] = Move(self.action, self.target, payment)
        return self._moves[payment]


class Wallet(dict[Fare, tuple[Move, ...]]):
    """What a player could pay travel with. `wallet[fare]` is the fare's legal moves.

    Equal wallets are one object, which keeps what it has worked out.
    """

    __slots__ = ("_payments", "discount", "sources", "twice")

    def __init__(self, sources: list[tuple[str, Icons]], discount: Icons) -> None:
        names = [name for name, _ in sources]
        self.sources = dict(sources)
        self.twice = [name for name in self.sources if names.count(name) > 1]
        self.discount = discount
        self._payments: dict[Icons, list[Payment]] = {}

    def __missing__(self, fare: Fare) -> tuple[Move, ...]:
        moves = self[fare] = tuple(map(fare.paid_with, self.payments(fare.cost)))
        return moves

    def payments(self, cost: Icons) -> list[Payment]:
        """Each distinct payment from which no source could be dropped."""
        if cost not in self._payments:
            self._payments[cost] = self._find_payments(cost)
        return self._payments[cost]

    def _find_payments(self, cost: Icons) -> list[Payment]:
        discount, sources = self.discount, self.sources
        if covers(discount, cost):
            return [()]
        found: list[Payment] = [(one,) for one in sources if covers(discount + sources[one], cost)]
        if len(cost) > 1:
            short = [source for source in sources if (source,) not in found]
            found += [
                (one, other)
                for one, other in combinations_with_replacement(short, 2)
                if (one != other or one in self.twice)
                and covers(discount + sources[one] + sources[other], cost)
            ]
        return found

    def icons(self, payment: Payment) -> Icons:
        """The discount's icons and these sources', in the order in which they are spent."""
        given = self.discount + (self.sources[SPARE] if SPARE in payment else ())
        for source in payment:
            if source != SPARE:
                given += self.sources[source]
        return given


def wallet_of(state: State, player: Player, discount: Icons = (), kept_coins: int = 0) -> Wallet:
    """`kept_coins` are needed for the rest of the cost, so they can't hire a pilot."""
    pilots = (player.coins - kept_coins) // PILOT_COINS
    return _wallet(
        player.hand,
        player.assistants,
        player.guardians,
        pilots if pilots < MOST_ICONS else MOST_ICONS,
        state.spare,
        discount,
        player.lasting,
    )


@lru_cache(maxsize=4096)
def _wallet(
    hand: Pile,
    assistants: tuple[Assistant, ...],
    guardians: tuple[Boon, ...],
    pilots: int,
    spare: Icons,
    discount: Icons,
    lasting: Pile,
) -> Wallet:
    sources = [(card, CARDS[card].travel) for card in hand]
    sources += [(one.id, ASSISTANTS[one.id][one.gold].travel) for one in assistants if one.ready]
    sources += [(boon.id, GUARDIANS[boon.id].travel) for boon in guardians if boon.ready]
    sources += [(SPARE, spare), *[(PILOT, planes(1))] * pilots]
    if any(LASTING[card] == "all-planes" for card in lasting):
        sources = [(source, planes(len(icons))) for source, icons in sources]
        discount = planes(len(discount))
    return Wallet([source for source in sources if source[1]], discount)


def planes(count: int) -> Icons:
    plane: Icons = ("plane",)
    return plane * count


def objection(player: Player, wallet: Wallet, cost: Icons, move: Move) -> Objection | None:
    """Why the move's payment won't do. With none named: why no payment would."""
    if not move.payment:
        return None if wallet.payments(cost) else _no_way_to_pay(wallet, cost, move.target)
    for source in move.payment:
        if move.payment.count(source) > (source in wallet.sources) + (source in wallet.twice):
            return _not_available(player, wallet, source)
    if not covers(wallet.icons(move.payment), cost):
        return _too_little(wallet, cost, move.target, move.payment, "icons_named")
    for place, source in enumerate(move.payment):
        if covers(wallet.icons(move.payment[:place] + move.payment[place + 1 :]), cost):
            return object_to("travel.pay", "needless", source=source, target=move.target)
    return None


def _no_way_to_pay(wallet: Wallet, cost: Icons, target: str) -> Objection:
    if not wallet.sources:
        return object_to("travel.pay", "no_icons", target=target, needs=cost)
    return _too_little(wallet, cost, target, (*wallet.sources, *wallet.twice), "icons_held")


def _too_little(
    wallet: Wallet, cost: Icons, target: str, payment: Payment, reason: str
) -> Objection:
    rule = "travel.two-icons" if len(wallet.icons(payment)) < len(cost) else "travel.hierarchy"
    gives = {source: wallet.sources[source] for source in payment}
    return object_to(rule, reason, target=target, needs=cost, gives=gives)


def _not_available(player: Player, wallet: Wallet, source: str) -> Objection:
    if source == PILOT and PILOT not in wallet.twice:
        return object_to("travel.pilot", "no_pilot", count=player.coins)
    if source in wallet.sources:
        return object_to("travel.pay", "named_too_often", source=source)
    if source == SPARE:
        return object_to("travel.spare", "no_spare")
    if source in player.play_area:
        return object_to("travel.either-or", "already_used", card=source)
    if source in CARDS:
        return object_to("travel.pay", "not_in_hand", card=source)
    if any(one.id == source and not one.ready for one in player.assistants):
        return object_to("assistant.use", "exhausted", assistant=source)
    if Boon(source, ready=False) in player.guardians:
        return object_to("guardian.boon", "boon_used", guardian=source)
    yours = Boon(source) in player.guardians or any(one.id == source for one in player.assistants)
    return object_to("travel.pay", "gives_no_icons" if yours else "not_yours", source=source)


def pay(state: State, player: Player, wallet: Wallet, cost: Icons, payment: Payment) -> None:
    """Spend the payment's sources. What they give beyond the cost is spare for this turn."""
    if not payment:
        return
    left, rule = _change(wallet.icons(payment), len(wallet.discount), cost)
    state.spare = left if SPARE in payment else state.spare + left
    for source in payment:
        if source in CARDS:
            lay_down(player, source)
        elif source == PILOT:
            player.coins -= PILOT_COINS
        elif source in ASSISTANTS:
            exhaust(player, source)
        elif source in GUARDIANS:
            spend_boon(player, source)
    rule = "travel.pilot" if PILOT in payment else "travel.fear" if FEAR in payment else rule
    state.log.append((rule, "travel", state.to_move, payment))


@cache
def _change(given: Icons, discounted: int, cost: Icons) -> tuple[Icons, str]:
    """The icons left over, never a discount's, and the rule that the payment shows."""
    spent = _spent(given, cost) or ()
    left = tuple(icon for at, icon in enumerate(given) if at not in spent and at >= discounted)
    if len(given) > 1:
        return left, "cost.discount" if discounted else "travel.two-icons"
    return left, "travel.pay" if given == cost else "travel.hierarchy"
