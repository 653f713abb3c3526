import re
from itertools import combinations
from math import dist

import pytest

from arnak_nb.art.drawings import SEAT_MARKS
from arnak_nb.art.palette import DARK, DARKENED, LIGHT
from arnak_nb.art.style import stylesheet

both_themes = pytest.mark.parametrize("palette", [LIGHT, DARK], ids=["light", "dark"])

GROUNDS = [job for job in LIGHT.colours() if job.endswith("-fill")] + ["paper", "panel", "raised"]
INKS = [job for job in LIGHT.colours() if job not in (*GROUNDS, "line", "sea", "edge", "on-accent")]


def linear(colour):
    channels = (int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5))
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]


def contrast(*colours):
    dark, light = sorted(0.2126 * r + 0.7152 * g + 0.0722 * b for r, g, b in map(linear, colours))
    return (light + 0.05) / (dark + 0.05)


def test_contrast_is_computed_as_wcag_does():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)


@both_themes
def test_every_ink_reads_on_every_ground(palette):
    colours = palette.colours()
    pairs = [(ink, ground) for ink in INKS for ground in GROUNDS]
    pairs += [("on-accent", ink) for ink in INKS] + [("ink", "sea"), ("ink", "line")]
    assert [(a, b) for a, b in pairs if contrast(colours[a], colours[b]) < 4.5] == []


@both_themes
def test_the_edge_of_a_control_shows_on_every_ground(palette):
    colours = palette.colours()
    assert [job for job in GROUNDS if contrast(palette.edge, colours[job]) < 3] == []


def test_each_light_colour_has_one_dark_counterpart():
    assert len(DARKENED) == len(LIGHT.colours())


def test_no_two_seats_share_a_colour_or_a_shape():
    for (colour, shape), (other_colour, other_shape) in combinations(SEAT_MARKS.values(), 2):
        assert dist(linear(colour), linear(other_colour)) > 0.2
        assert shape != other_shape


def test_the_cards_use_only_variables_that_the_palette_defines():
    needed = set(re.findall(r"var\((--ak-[\w-]+)\)", stylesheet()))
    assert needed
    assert needed <= set(re.findall(r"(--ak-[\w-]+):", stylesheet()))
