import random
from fractions import Fraction

import pytest

from arnak_nb import ArnakError
from arnak_nb.teaching.answers import judge

TWO_THIRDS = Fraction(2, 3)


@pytest.mark.parametrize(
    "answer",
    [
        *("2/3", "4/6", " 2 / 3 ", "⅔", "2 out of 3", "3'te 2", "Fraction(2, 3)", "P = 2/3 ≈ 0.7"),
        *("0,67", "0.67", ".667", "0.6667.", "≈0,67", "6.7e-1", "０.６７"),
        *("%66,7", "66.7%", "67 %", "yüzde 67", "66.67 percent", "66 2/3 %"),
        *(TWO_THIRDS, 0.67),
    ],
)
def test_two_thirds_is_right_however_it_is_written(answer):
    assert judge(answer, TWO_THIRDS) == "right"


@pytest.mark.parametrize("answer", ["0.7", "1", "0.66", "66%", "0,666"])
def test_too_few_digits_or_digits_cut_off_are_only_roughly_right(answer):
    assert judge(answer, TWO_THIRDS) == "rough"


@pytest.mark.parametrize("answer", ["0.68", "0.670", "67", "67/100", "70%", "-2/3", "0", "0.67%"])
def test_an_answer_is_held_to_the_precision_that_it_claims(answer):
    assert judge(answer, TWO_THIRDS) == "wrong"


@pytest.mark.parametrize(
    ("answer", "exact"),
    [
        ("0.5", Fraction(1, 2)),
        ("0", 0),
        ("%100", 1),
        ("1½", Fraction(3, 2)),
        ("−1,5", Fraction(-3, 2)),
        ("0.13", Fraction(1, 8)),
        ("0.12", Fraction(1, 8)),
        ("1,287", 1287),
        ("1.287", 1287),
        ("1 287", 1287),
        ("1.287", Fraction(1287, 1000)),
        ("1.287,5", Fraction(2575, 2)),
    ],
)
def test_other_right_answers(answer, exact):
    assert judge(answer, exact) == "right"


@pytest.mark.parametrize(
    "answer", ["", "dunno", "1/0", "2 or 3", "1,2,3", "%5%", "9" * 200, None, True, float("nan")]
)
def test_what_is_no_number_is_refused_with_examples(answer):
    with pytest.raises(ArnakError, match="2/3"):
        judge(answer, 1)


def test_no_jumble_of_signs_raises_anything_but_an_arnak_error():
    dice = random.Random(0)
    verdicts = set()
    for _ in range(3000):
        try:
            verdicts.add(judge("".join(dice.choices("0167 ,./%-e=½²٣", k=dice.randint(1, 6))), 1))
        except ArnakError:
            verdicts.add("unreadable")
    assert verdicts >= {"right", "wrong", "unreadable"}
