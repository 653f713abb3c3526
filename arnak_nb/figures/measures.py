"""Boxes, and the width of text, for figures that are laid out to the pixel."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

# Widths of the palette's font in thousandths of its size. Other letters are as wide as a digit.
_WIDTHS = {
    letter: width
    for width, letters in {
        222: "ijlı'",
        278: " ftI.,:;/!",
        333: "r()-",
        500: "cksvxyzJ",
        611: "FTZ+−×",
        667: "ABEKPSVXY",
        722: "wCDHNRU",
        778: "GOQ",
        833: "mM",
        944: "W%",
        1000: "→…",
    }.items()
    for letter in letters
}
_DIGIT = 556
_BOLDER = 1.09


class Box(NamedTuple):
    """A rectangle in pixels, from the top left corner of the figure."""

    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def x(self) -> float:
        return self.left + self.width / 2

    @property
    def y(self) -> float:
        return self.top + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        """Smaller by so much on each side; larger if negative."""
        down = across if down is None else down
        return Box(
            self.left + across, self.top + down, self.width - 2 * across, self.height - 2 * down
        )

    def cut(self, width: float) -> tuple["Box", "Box"]:
        """The left and right parts. A negative width is measured from the right."""
        width = width if width >= 0 else self.width + width
        right = self._replace(left=self.left + width, width=self.width - width)
        return self._replace(width=width), right

    def rows(self, *shares: float) -> list["Box"]:
        """Bands from the top down, with heights in these proportions."""
        unit = self.height / sum(shares)
        return [
            self._replace(top=self.top + unit * sum(shares[:at]), height=unit * share)
            for at, share in enumerate(shares)
        ]

    def columns(self, *shares: float) -> list["Box"]:
        """Bands from left to right, with widths in these proportions."""
        unit = self.width / sum(shares)
        return [
            self._replace(left=self.left + unit * sum(shares[:at]), width=unit * share)
            for at, share in enumerate(shares)
        ]


def text_width(text: str, size: float, bold: bool = False) -> float:
    """How wide a line is in type of this size."""
    return _ems(text) * size * (_BOLDER if bold else 1)


def shortened(text: str, size: float, width: float, bold: bool = False) -> str:
    """The text, cut short with an ellipsis if it would be wider than this."""
    while len(text) > 2 and text_width(text, size, bold) > width + 0.01:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return text


def wrapped(text: str, size: float, width: float, bold: bool = False) -> list[str]:
    """The text as one line if it fits, or else as the two most even ones."""
    words = text.split()
    if len(words) < 2 or text_width(text, size, bold) <= width:
        return [text]
    splits = ([" ".join(words[:at]), " ".join(words[at:])] for at in range(1, len(words)))
    return min(splits, key=lambda lines: max(map(_ems, lines)))


@lru_cache(maxsize=4096)
def _ems(text: str) -> float:
    letters = unicodedata.normalize("NFD", text)
    bare = (letter for letter in letters if not unicodedata.combining(letter))
    return sum(_WIDTHS.get(letter, _DIGIT) for letter in bare) / 1000
