from pathlib import Path

from arnak_nb import load
from arnak_nb.widgets.table.sittings import read_sitting

SAMPLE = Path(__file__).with_name("save-1-table.json")


def test_a_save_made_at_the_table_opens_with_its_seats():
    sitting = read_sitting(SAMPLE)
    assert (sitting.bots, sitting.hide_hands) == ({2: "greedy"}, True)
    assert list(map(str, sitting.game.history)) == ["dig camp-coins with fear"]
    assert load(SAMPLE).position() == sitting.game.position()
