"""Files in every version of the position and save formats still open."""

from pathlib import Path

import arnak_nb as ak

HERE = Path(__file__).parent


def test_a_version_1_position_opens():
    game = ak.Game.from_position(HERE / "position-1.toml")
    assert (game.player(0).name, game.player(0).layers, game.round) == ("Işıl", (1, 2), 3)
    assert game.scores() == [ak.Score(2, 0, 15, 5, 3, -2), ak.Score(3, 0, 5, 5, 3, 0)]
    assert game.why_not("overcome I-1") is None


def test_a_version_1_save_opens_in_the_middle_of_its_choice_with_its_history():
    game = ak.load(HERE / "save-1.json")
    totals, options = [score.total for score in game.scores()], list(map(str, game.pending.options))
    assert (len(game.history), game.round, totals, options) == (
        44,
        2,
        [12, 11],
        ["choose bear-trap", "skip"],
    )
    while game.history:
        game.undo()
    assert game.position() == ak.Game(["Işıl", "Ada"], seed=11).position()
