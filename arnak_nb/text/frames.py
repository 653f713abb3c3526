"""Keeps people's own text as it is when a notebook shows it in a DataFrame.

pandas escapes HTML, but leaves `$x$` for the notebook to typeset. This module imports pandas, so
import it inside the function that needs it.
"""

from collections.abc import Iterable

import pandas as pd


class _Verbatim(pd.DataFrame):
    @property
    def _constructor(self) -> type["_Verbatim"]:
        return _Verbatim

    def _repr_html_(self) -> str | None:
        with pd.option_context("display.html.use_mathjax", False):
            html: str | None = super()._repr_html_()  # type: ignore[misc]
        return html


def verbatim(frame: pd.DataFrame, texts: Iterable[object]) -> pd.DataFrame:
    """`frame`, which holds these texts. It stays a plain DataFrame unless one looks like maths."""
    return _Verbatim(frame) if any({"$", "\\"} & set(str(text)) for text in texts) else frame
