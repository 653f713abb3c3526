import sys

import pytest

from arnak_nb.simulation import progress
from arnak_nb.text.catalogue import speaking


def test_a_terminal_shows_the_time_left_at_the_pace_since_the_first_game(monkeypatch, capsys):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(progress, "monotonic", iter([0, 30, 30.1, 40]).__next__)
    bar = progress.Progress(total=44)
    for done in (1, 2, 11):
        bar.show(done)
    bar.close()
    *lines, blank, _ = capsys.readouterr().err.split("\r")
    assert lines[-1] == "[#####---------------] 11 of 44 games · 33 s left"
    assert not any("2 of 44" in line for line in lines)
    assert blank == " " * len(lines[-1])


def test_a_pipe_gets_no_bar(capsys):
    bar = progress.Progress(total=2)
    bar.show(1)
    bar.close()
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("seconds", "text"), [(0.2, "1 sn kaldı"), (200, "3 dk kaldı"), (7190, "2 sa 0 dk kaldı")]
)
def test_the_time_left_is_said_in_fitting_units(seconds, text):
    with speaking("tr"):
        assert progress.time_left(seconds) == text
