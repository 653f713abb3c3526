"""Repeats a user's value in a message."""

import re

_LONGEST_QUOTE = 60
# Control characters but the line end, halves of surrogate pairs, and changes of direction.
_UNPRINTABLE = re.compile("[\0-\t\v-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def quoted(value: object) -> str:
    """A user's value, short enough to stand in a message."""
    if isinstance(value, int) and value.bit_length() > 4 * _LONGEST_QUOTE:
        return "…"
    if isinstance(value, list | tuple | dict):
        return "{…}" if isinstance(value, dict) else "[…]"
    text = value if isinstance(value, str) else repr(value)
    text = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
    return f"“{text}”" if isinstance(value, str) else text


def printable(text: str) -> str:
    """A user's text, with a space for each character that a terminal would take as a command."""
    return _UNPRINTABLE.sub(" ", text)
