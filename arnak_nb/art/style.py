"""The stylesheet that icons, cards and tiles need."""

from functools import cache
from pathlib import Path

from arnak_nb.art.drawings import DRAWINGS
from arnak_nb.art.icons import icon_uri
from arnak_nb.art.palette import DARK, FONT, LIGHT, Palette

# How JupyterLab, Voilà and VS Code mark a dark theme. widgets/plot.js looks for the same.
_DARK_PAGE = 'body[data-jp-theme-light="false"], body.theme-dark, body.vscode-dark'


@cache
def stylesheet() -> str:
    """The palette as `--ak-…` variables that follow the page's theme, the icons and the cards."""
    rules = [
        f":root {{ --ak-font: {FONT}; {_variables(LIGHT)} }}",
        f"{_DARK_PAGE} {{ {_variables(DARK)} }}",
        *(f'.ak-i-{name} {{ background-image: url("{icon_uri(name)}") }}' for name in DRAWINGS),
        Path(__file__).with_name("cards.css").read_text(encoding="utf-8"),
    ]
    return "\n".join(rules)


def _variables(palette: Palette) -> str:
    return " ".join(f"--ak-{job}: {colour};" for job, colour in palette.colours().items())
