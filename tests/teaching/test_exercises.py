from fractions import Fraction

import pytest

from arnak_nb.teaching.exercise_bank import EXERCISES
from arnak_nb.text.catalogue import LANGUAGES, say, speaking

# Worked out from the rules, without the package.
ANSWERS = {
    "guess-both-fear": "2/3",
    "four-good-cards": "1/3",
    "first-hand-coins": "5/3",
    "no-fear-in-eight": "1/56",
    "guess-artifact": "1/3",
    "artifact-and-item": "1/2",
    "artifact-and-fear": "4/7",
    "fifth-item": "0",
    "late-fear": "0",
    "third-fear": "19/9",
    "exile-a-fear": "1",
    "donkey-round": "7",
    "draw-one": "0",
    "thin-artifact": "4/5",
    "guess-route-gap": "0",
    "count-routes": "18",
    "guess-third-slot": "3/2",
    "three-slots": "6",
    "last-slot": "2",
    "slot-for-a-tile": "2",
    "lucky-streak": "11/64",
    "narrower-interval": "2400",
    "paired-wins": "3/5",
    "buyers-illusion": "13/20",
    "false-finds": "4",
    "best-of-many": "4681/64000",
    "transpositions": "10",
    "masked-softmax": "2/5",
}


@pytest.mark.parametrize("id", ANSWERS)
def test_the_computed_answer_is_the_one_that_the_rules_give(id):
    assert EXERCISES[id].solve().answer == Fraction(ANSWERS[id])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("exercise", EXERCISES.values(), ids=EXERCISES)
def test_an_exercise_accepts_its_answer_and_explains_each_typical_slip(exercise, language):
    with speaking(language):
        answer, working, slips = exercise.solve()
        assert exercise.words("question").endswith("?")
        assert working
        assert exercise.feedback(str(answer)).tone == "right"
        assert exercise.feedback(f"{float(answer):.3f}".replace(".", ",")).tone == "right"
        assert exercise.feedback(" ").tone == "neutral"
        miss = exercise.feedback(str(answer + Fraction(1, 97)))
        assert miss.tone == ("neutral" if exercise.is_guess else "wrong")
        if not exercise.is_guess:
            assert exercise.words("hint")
            for slip, value in slips.items():
                assert exercise.feedback(str(value)) == ("wrong", say(f"exercises.slip.{slip}"))


def test_a_percentage_without_its_sign_and_a_rough_answer_are_not_called_wrong():
    exercise = EXERCISES["four-good-cards"]
    assert "% sign" in exercise.feedback("33").text
    assert exercise.feedback("0.3") == ("neutral", say("exercises.rough"))


@pytest.mark.parametrize("exercise", EXERCISES.values(), ids=EXERCISES)
def test_a_float_gets_the_feedback_of_its_fraction(exercise):
    answer, _, slips = exercise.solve()
    for value in (answer, *slips.values()):
        for typed in (float(value), float(value) + 0.1 + 0.2 - 0.3):
            assert exercise.feedback(repr(typed)) == exercise.feedback(str(value))


@pytest.mark.parametrize("typed", ["0", "1"])
def test_never_and_always_are_wrong_for_a_half(typed):
    assert EXERCISES["artifact-and-item"].feedback(typed).tone == "wrong"


def test_a_guess_is_not_called_less_than_a_number_that_is_shown_alike():
    assert EXERCISES["guess-both-fear"].feedback("0.6666").text.startswith("Very close")
