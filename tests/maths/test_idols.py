from math import inf

import pytest

from arnak_nb import ArnakError, idol_slots


def test_at_the_usual_values_every_resource_effect_breaks_even_alike():
    slots = idol_slots()
    for effect in ("jewel", "arrowhead", "tablets", "coin-compass"):
        assert list(slots[effect]) == [0.5, 1, 1.5, 2]
    assert list(slots["draw"]) == [1, 2, 3, 4]


def test_a_jewel_worth_no_more_than_its_coin_never_pays():
    assert idol_slots({"Mücevher": 1}, card=2).loc[1, ["jewel", "draw"]].tolist() == [inf, 0.5]


@pytest.mark.parametrize(
    "values", [{"coins": -1}, {"coins": float("nan")}, {"coins": "2"}, {"gold": 1}, 3]
)
def test_bad_values_are_refused(values):
    with pytest.raises(ArnakError):
        idol_slots(values)
