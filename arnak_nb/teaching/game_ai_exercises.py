"""The exercises of the notebooks on search and learning."""

from fractions import Fraction
from math import comb, perm

from arnak_nb.teaching.exercises import Exercise, Solution


def _transpositions() -> Solution:
    cards, played = 5, 3
    lines, positions = perm(cards, played), comb(cards, played)
    working = f"{lines} / {perm(played)} = {positions}"
    return Solution(Fraction(positions), working, {"same_position": Fraction(lines)})


def _masked_softmax() -> Solution:
    legal, masked = (1, 4, 5), 10
    chance = Fraction(legal[1], sum(legal))
    working = f"{legal[1]} / ({' + '.join(map(str, legal))}) = {chance}"
    return Solution(chance, working, {"unmasked": Fraction(legal[1], sum(legal) + masked)})


GAME_AI = (
    Exercise("transpositions", _transpositions, is_chance=False, is_guess=False),
    Exercise("masked-softmax", _masked_softmax, is_chance=True, is_guess=False),
)
