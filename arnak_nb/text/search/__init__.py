"""The rule look-up: from a typed question to the rules and components that answer it."""

from arnak_nb.text.search.answers import Answer, Answers
from arnak_nb.text.search.asking import ask

__all__ = ["Answer", "Answers", "ask"]
