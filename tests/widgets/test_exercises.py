import pytest

import arnak_nb as ak
from tests.widgets.clicking import buttons, click, control, text


def answer(panel, typed, label="Your answer"):
    control(panel, label).value = typed
    click(panel, "check")


def test_an_exercise_gives_nothing_away_until_asked():
    panel = ak.exercise("artifact-and-item")
    assert "1/2" not in text(panel)
    answer(panel, "5/8")
    assert "shuffled again" in text(panel)
    click(panel, "hint")
    assert "Which cards are certain?" in text(panel)
    assert "1/2" not in text(panel)
    click(panel, "working")
    assert "The answer is 1/2" in text(panel)


def test_enter_checks_and_the_verdict_follows_a_switch_of_language():
    panel = ak.exercise("artifact-and-item")
    box = control(panel, "Your answer")
    box.value = "%50"
    box._handle_custom_msg({"event": "submit"}, [])
    assert "Right: 1/2" in text(panel)
    click(panel, "tr")
    assert "Doğru: 1/2 (%50,0)" in text(panel)


def test_a_guess_is_locked_in_only_once_it_is_a_chance():
    panel = ak.exercise("guess-both-fear")
    for typed in ("", "<img src=x>", "40"):
        answer(panel, typed, "Your guess")
        assert "66.7" not in text(panel)
    answer(panel, "40%", "Your guess")
    assert "You guessed 40.0%. It is more: 2/3" in text(panel)
    assert "check" not in buttons(panel)


def test_an_unknown_exercise_gets_a_suggestion():
    with pytest.raises(ak.ArnakError, match="Did you mean late-fear"):
        ak.exercise("late-feer")
