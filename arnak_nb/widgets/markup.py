"""Writes the HTML that widgets show. Content is HTML already; attributes are escaped here."""

from collections.abc import Iterable
from html import escape

from arnak_nb.text.catalogue import say


def tag(element: str, content: str | Iterable[str] = "", css: str = "", **more: object) -> str:
    """An element. `aria_label="x"` is `aria-label="x"`; `None` and `False` are left out.

    In a `Clickable`, a screen reader speaks the element with `data_live=True` when it changes.
    """
    attributes = "".join(
        f' {name.replace("_", "-")}="{"" if value is True else escape(str(value))}"'
        for name, value in {"class": css or None, **more}.items()
        if value is not None and value is not False
    )
    return f"<{element}{attributes}>{''.join(content)}</{element}>"


def button(action: str, content: str, css: str = "ak-button", **more: object) -> str:
    """A button that a `Clickable` reports as `action`.

    With `data_repeat=True` every click of a quick series counts, as a stepper needs. With
    `data_focus=True` it takes the keyboard's focus when it appears, if the panel has it.
    """
    return tag("button", content, css, type="button", data_action=action, **more)


def said(key: str, /, **values: object) -> str:
    """`say`, as HTML."""
    return escape(say(key, **values))


def flag(value: bool) -> str:
    """A truth value as ARIA attributes write it."""
    return "true" if value else "false"
