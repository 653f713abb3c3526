"""Writes HTML. Content is HTML already; attributes are escaped here."""

from collections.abc import Iterable
from html import escape

from arnak_nb.text.catalogue import say


def tag(element: str, content: str | Iterable[str] = "", css: str = "", **more: object) -> str:
    """An element. `aria_label="x"` is `aria-label="x"`; `None` and `False` are left out."""
    attributes = "".join(
        f' {name.replace("_", "-")}="{"" if value is True else escape(str(value))}"'
        for name, value in {"class": css or None, **more}.items()
        if value is not None and value is not False
    )
    return f"<{element}{attributes}>{''.join(content)}</{element}>"


def said(key: str, /, **values: object) -> str:
    """`say`, as HTML."""
    return escape(say(key, **values))
