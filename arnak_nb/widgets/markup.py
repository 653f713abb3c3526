"""Writes the HTML that widgets show."""

from arnak_nb.art.markup import said, tag

__all__ = ["button", "flag", "said", "tag"]


def button(action: str, content: str, css: str = "ak-button", **more: object) -> str:
    """A button that a `Clickable` reports as `action`.

    With `data_repeat=True` every click of a quick series counts, as a stepper needs. With
    `data_focus=True` it takes the keyboard's focus when it appears, if the panel has it.
    """
    return tag("button", content, css, type="button", data_action=action, **more)


def flag(value: bool) -> str:
    """A truth value as ARIA attributes write it."""
    return "true" if value else "false"
