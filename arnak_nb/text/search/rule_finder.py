"""Ranks the rules for a question, by their texts and by example questions."""

from collections import defaultdict
from functools import cache

from arnak_nb.engine.shipped import read_data
from arnak_nb.text.catalogue import speaking
from arnak_nb.text.rulebook import rules
from arnak_nb.text.search.lexicon import Words, lexicon, runs, words_of
from arnak_nb.text.search.ranking import Index, best_first

# How much each view of a question counts: its terms against all that is said of a rule, its
# pairs of terms, its runs of letters, and its terms against the rule's nearest single passage.
_TERMS, _PAIRS, _LETTERS, _NEAREST = 1.0, 0.5, 1.0, 0.5
_PAIR_REACH = 3
_LETTER_RUN = 4


@cache
def passages(language: str) -> dict[str, list[Words]]:
    """For each rule: its title, its text with its note, and its example questions."""
    questions = read_data(f"look-up/{language}/questions")
    with speaking(language):
        return {
            rule.id: [
                words_of(passage)
                for passage in (rule.title, str(rule), *questions[rule.id].strip().splitlines())
            ]
            for rule in rules()
        }


class RuleFinder:
    """The rules' index in one language."""

    def __init__(self, language: str) -> None:
        self._lexicon = lexicon(language)
        said = passages(language)
        terms = {rule: [self._lexicon.terms(words) for words in its] for rule, its in said.items()}
        self.terms = Index({rule: [t for one in its for t in one] for rule, its in terms.items()})
        self._pairs = Index(
            {rule: [pair for one in its for pair in _pairs(one)] for rule, its in terms.items()}
        )
        self._letters = Index(
            {rule: [run for one in its for run in self._runs(one)] for rule, its in said.items()}
        )
        self._passages = Index(
            {f"{rule} {n}": one for rule, its in terms.items() for n, one in enumerate(its)}
        )

    def ranked(self, words: Words) -> list[str]:
        """Rule ids, best first. None if no term of the question is known at all."""
        terms = self._lexicon.terms(words)
        if not any(term in self.terms for term in terms):
            return []
        scores: dict[str, float] = defaultdict(float)
        for weight, likeness in (
            (_TERMS, self.terms.likeness(terms)),
            (_PAIRS, self._pairs.likeness(_pairs(terms))),
            (_LETTERS, self._letters.likeness(self._runs(words))),
            (_NEAREST, self._nearest_passage(terms)),
        ):
            for rule, score in likeness.items():
                scores[rule] += weight * score
        return best_first(scores)

    def _nearest_passage(self, terms: list[str]) -> dict[str, float]:
        nearest: dict[str, float] = defaultdict(float)
        for passage, score in self._passages.likeness(terms).items():
            rule = passage.partition(" ")[0]
            nearest[rule] = max(nearest[rule], score)
        return nearest

    def _runs(self, words: Words) -> list[str]:
        """Runs of letters, which still match where a stem was cut wrongly."""
        telling = (f" {word} " for word in words if word not in self._lexicon.filler)
        return [str(run) for word in telling for run in runs(word, _LETTER_RUN)]


@cache
def rule_finder(language: str) -> RuleFinder:
    return RuleFinder(language)


def _pairs(terms: list[str]) -> list[str]:
    """Terms that stand near each other, in either order."""
    return [
        f"{min(term, other)} {max(term, other)}"
        for at, term in enumerate(terms)
        for other in terms[at + 1 : at + 1 + _PAIR_REACH]
    ]
