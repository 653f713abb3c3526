"""A fair price for a card: its gain beside that of the shipped cards of its price.

The difference, in points, is turned into coins or compasses by what a gift of those gains in the
same games.
"""

from collections.abc import Iterator
from statistics import fmean
from typing import TYPE_CHECKING

from arnak_nb.content import content_with
from arnak_nb.engine.card_set import CardSet
from arnak_nb.maths import intervals
from arnak_nb.maths.intervals import Estimate
from arnak_nb.simulation.appraising import Appraisal
from arnak_nb.simulation.dispatch import fault_text
from arnak_nb.simulation.giving import read_gifts
from arnak_nb.simulation.matches import Match, deal_seed, play
from arnak_nb.simulation.participants import Participant
from arnak_nb.simulation.plans import Start
from arnak_nb.simulation.trials import Deal
from arnak_nb.storage.fields import Field
from arnak_nb.text.catalogue import current_language, error

if TYPE_CHECKING:
    import pandas as pd

PAID_IN = {"item": "coins", "artifact": "compasses"}
# One coin's gain would be lost in the luck of the games.
PURSE = 4

_BOT = Participant("greedy", "greedy")


class Pricing:
    """The games of `appraise` with its defaults, played a few at a time and kept in `deals`."""

    def __init__(self, card: str, round: int, content: CardSet) -> None:
        self.card, self.round, self.content = content.cards[card], round, content
        self.peers = _peers(card, content)
        self.peer_price = content.prices[self.peers[0]]
        self.gifts = [card, *self.peers, f"{PURSE} {PAID_IN[self.card.kind]}"]
        self.deals: list[Deal] = []
        self._gifts = read_gifts([Field(gift) for gift in self.gifts], content)
        start = Start(2, "bird", content_with(content))
        self._appraisal = Appraisal(self._gifts, [round], start, _BOT)

    def play(self, seeds: int) -> Iterator[None]:
        """Plays on until `deals` has that many seeds, and yields after each game."""
        for deal in range(len(self.deals), seeds):
            finished: Deal = {}
            for at, opening in enumerate(self._appraisal.openings):
                match = Match(at, deal_seed(0, deal), self._appraisal.seating, opening)
                record = play(match, current_language())
                if record.fault:
                    raise RuntimeError(fault_text(record, _BOT.label))
                if record.scores:
                    finished[at] = record
                yield
            # An earlier call, stopped on another thread, may just have added the same seed.
            self.deals[deal : deal + 1] = [finished]

    def frame(self) -> "pd.DataFrame":
        return self._appraisal.frame(self.deals)

    def lead(self) -> Estimate:
        """The card's gain less the mean gain of its peers, in points."""
        return intervals.mean(enumerate(lead for lead, _ in self._samples()))

    def coin(self) -> Estimate:
        """What one coin gains, or for an artifact one compass."""
        return intervals.mean(enumerate(coin for _, coin in self._samples()))

    def fair_price(self) -> Estimate | None:
        """The price at which it is as good a buy as its peers. `None` if the games can't tell."""
        samples = self._samples()
        extra = intervals.ratio([lead for lead, _ in samples], [coin for _, coin in samples])
        return extra and Estimate(*(self.peer_price + one for one in extra))

    def _samples(self) -> list[tuple[float, float]]:
        """The lead and a coin's gain, for each seed on which the card and a peer could be given."""
        samples = []
        for deal in self.deals:
            own, *peers, purse = (
                self._appraisal.gain(deal, one, self.round) for one in self._gifts
            )
            if own and purse and any(peers):
                usual = fmean(peer.points for peer in peers if peer)
                samples.append((own.points - usual, purse.points / PURSE))
        return samples


def _peers(card: str, content: CardSet) -> list[str]:
    """The unchanged shipped cards of its kind and its price, or of the nearest price there is."""
    its = content.cards[card]
    shipped = [
        other
        for other in content.cards.values()
        if other.kind == its.kind and other.id not in (card, *content.own)
    ]
    if not shipped:
        raise error("workshop.worth.no_peers")
    price = min(sorted(other.price for other in shipped), key=lambda one: abs(one - its.price))
    return [other.id for other in shipped if other.price == price]
