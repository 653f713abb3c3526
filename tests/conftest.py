import pytest

import arnak_nb as ak


@pytest.fixture(autouse=True)
def _english_again():
    yield
    ak.set_language("en")
