"""The projector's half in the browser: keys, scaling, full screen and the page's address."""

from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from arnak_nb.widgets.assets import asset


class Remote(anywidget.AnyWidget):
    """Calls `on_key` with `next`, `back`, `first` or `last`. It shows nothing itself."""

    _esm = asset("remote.js")
    # Whether the projector is the whole page. Then all keys are its own, and so is the address.
    owns_page = traitlets.Bool().tag(sync=True)
    address = traitlets.Unicode().tag(sync=True)
    # Names the step on show. Content is fitted afresh when it changes.
    scene = traitlets.Unicode().tag(sync=True)
    language = traitlets.Unicode().tag(sync=True)
    # What a screen reader calls the box, which takes the keyboard's focus.
    label = traitlets.Unicode().tag(sync=True)

    def __init__(self, on_key: Callable[[str], object], owns_page: bool) -> None:
        super().__init__(owns_page=owns_page, _dom_classes=("ak-hidden",))
        self._on_key = on_key
        self.on_msg(self._receive)

    def _receive(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        self._on_key(message["key"])
