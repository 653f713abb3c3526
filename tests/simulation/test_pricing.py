import random

import pytest

from arnak_nb.content import card_set_of
from arnak_nb.engine.card_set import SHIPPED
from arnak_nb.maths import intervals
from arnak_nb.simulation.appraising import Gain
from arnak_nb.simulation.pricing import Pricing
from tests.content.examples import with_card


def test_the_interval_of_a_ratio_holds_the_truth_nineteen_times_in_twenty():
    dice, hits = random.Random(1), 0
    for _ in range(1000):
        luck = [dice.gauss(0, 1) for _ in range(30)]
        above = [3 + 2 * one + dice.gauss(0, 5) for one in luck]
        _, low, high = intervals.ratio(above, [2 + one for one in luck])
        hits += low < 1.5 < high
    assert 930 <= hits <= 970


@pytest.mark.parametrize("below", [[1], [3, -2, 1], [-5, -5.1, -4.9]])
def test_there_is_no_ratio_until_its_divisor_is_surely_positive(below):
    assert intervals.ratio([1] * len(below), below) is None


@pytest.mark.parametrize(
    ("kind", "price", "nearest"), [("items", 3, 3), ("items", 9, 4), ("artifacts", 0, 2)]
)
def test_a_card_is_measured_against_the_shipped_cards_of_the_nearest_price(kind, price, nearest):
    pricing = Pricing("gadget", 2, card_set_of(with_card(kind, price=price)))
    shipped = getattr(SHIPPED, kind).values()
    assert pricing.peers == [card.id for card in shipped if card.price == nearest]


def test_a_card_that_is_a_coin_better_than_its_peers_is_fair_at_a_coin_more(monkeypatch):
    pricing = Pricing("gadget", 2, card_set_of(with_card(price=2)))
    points = {"gadget": 7, "4 coins": 8}
    pricing.deals = [1, 2, 3]

    def gain(deal, gift, round):
        # The Rope has an owner on the first seed.
        return None if (deal, gift.id) == (1, "rope") else Gain(points.get(gift.id, 5), 0)

    monkeypatch.setattr(pricing._appraisal, "gain", gain)
    assert pricing.fair_price() == (3, 3, 3)
