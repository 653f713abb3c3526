"""A line of text with a button that hands it in."""

from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from arnak_nb.widgets.assets import asset


class AnswerBox(anywidget.AnyWidget):
    """Calls `on_answer` with the text at Enter or at a click on the button.

    The text travels with that event. An `ipywidgets.Text` holds keystrokes back while the kernel
    is busy, so its Enter can overtake them and have "0,5" judged as "0".
    """

    _esm = asset("answer_box.js")
    # The last text handed in, which a reloaded page shows again.
    value = traitlets.Unicode().tag(sync=True)
    description = traitlets.Unicode().tag(sync=True)
    placeholder = traitlets.Unicode().tag(sync=True)
    submit = traitlets.Unicode().tag(sync=True)
    locked = traitlets.Bool().tag(sync=True)

    def __init__(self, on_answer: Callable[[str], object]) -> None:
        super().__init__(_dom_classes=("ak-view",))
        self._on_answer = on_answer
        self.on_msg(self._receive)

    def _receive(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        if not self.locked:
            self.value = message["answer"]
            self._on_answer(self.value)
