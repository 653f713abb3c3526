"""The form on which a teacher types a question of their own."""

from collections.abc import Callable
from html import escape
from typing import Any

import ipywidgets

from arnak_nb.engine.errors import ArnakError
from arnak_nb.teaching.demos.draws import MOST_DRAWN, Typed
from arnak_nb.text.catalogue import say
from arnak_nb.widgets.clickable import Clickable
from arnak_nb.widgets.controls import field
from arnak_nb.widgets.markup import button, flag, said, tag
from arnak_nb.widgets.panel import Panel


class BagForm(ipywidgets.Box):  # type: ignore[misc]
    """It says how it reads the question as it is typed. `done` gets it, or `None` if cancelled."""

    def __init__(self, panel: Panel, done: Callable[[Typed | None], object]) -> None:
        self._done = done
        self._draw, self._replace = 1, False
        self._is_used = False
        self._bag = field(panel, "guess.form.bag", ipywidgets.Text(), self._changed)
        self._event = field(panel, "guess.form.event", ipywidgets.Text(), self._changed)
        for line in (self._bag, self._event):
            line.on_msg(panel.guard(self._entered))
        self._heading = Clickable()
        self._how = Clickable(panel.guard(self._clicked))
        self._reading = Clickable(panel.guard(self._clicked), "ak-fill")
        children = (self._heading, self._bag, self._how, self._event, self._reading)
        super().__init__(children, _dom_classes=("ak-bag-form",))

    def fill(self, typed: Typed) -> None:
        self._is_used = False
        self._bag.value, self._event.value = typed.bag, typed.event
        self._draw, self._replace = typed.draw, typed.replace

    def redraw(self) -> None:
        self._heading.show(tag("h2", said("guess.form.title")))
        self._how.show(self._how_html())
        fault = self._fault()
        if fault:
            reading = tag("p", escape(fault), "ak-reading ak-unread", data_live=True)
        else:
            question = self._typed().read()
            event = said("guess.form.reading", event=question.event_text())
            reading = tag("p", f"{escape(question.setting())} {tag('b', event)}", "ak-reading")
        buttons = [
            tag("span", said("guess.form.examples"), "ak-soft ak-grow"),
            button("cancel", said("guess.form.cancel"), data_repeat=True),
            button(
                "use",
                said("guess.form.use"),
                "ak-button ak-primary",
                disabled=bool(fault),
                data_repeat=True,
            ),
        ]
        self._reading.show(reading + tag("div", buttons, "ak-line"))

    def _how_html(self) -> str:
        def step(change: int, sign: str, key: str, stop: bool) -> str:
            label = say(f"guess.form.{key}")
            return button(f"draw:{change}", sign, aria_label=label, disabled=stop, data_repeat=True)

        ways = (
            button(key, said(f"guess.form.{key}"), aria_pressed=flag(self._replace == replace))
            for key, replace in (("keep", False), ("replace", True))
        )
        parts = [
            tag("span", said("guess.form.draw"), "widget-label"),
            step(-1, "−", "fewer", self._draw == 1),
            tag("b", str(self._draw), "ak-drawn"),
            step(1, "+", "more", self._draw == MOST_DRAWN),
            tag("div", ways, "ak-segments", role="group"),
        ]
        return tag("div", parts, "ak-line")

    def _typed(self) -> Typed:
        return Typed(self._bag.value, self._draw, self._event.value, self._replace)

    def _fault(self) -> str:
        try:
            self._typed().read()
        except ArnakError as fault:
            return str(fault)
        return ""

    def _changed(self, _text: str) -> None:
        # While the kernel is busy, Enter or a click can overtake the last keystrokes.
        if self._is_used:
            self._clicked("use")

    def _entered(self, _line: object, message: dict[str, Any], _buffers: object) -> None:
        if message.get("event") == "submit":
            self._clicked("use")

    def _clicked(self, action: str) -> None:
        verb, _, change = action.partition(":")
        if verb == "draw":
            self._draw = max(1, min(MOST_DRAWN, self._draw + int(change)))
        elif verb in ("keep", "replace"):
            self._replace = verb == "replace"
        elif verb == "cancel":
            self._done(None)
        elif not self._fault():
            self._is_used = True
            self._done(self._typed())
