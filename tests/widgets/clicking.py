"""Uses widgets as a person would, without a browser."""

from html.parser import HTMLParser

import ipywidgets
from ipywidgets.widgets.widget import _instances

from arnak_nb.engine.errors import ArnakError
from arnak_nb.widgets.clickable import Clickable


class _Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.buttons = []
        self.words = []
        self._in_style = False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self._in_style = tag == "style"
        if "data-action" in dict(attributes):
            self.buttons.append(dict(attributes))

    def handle_data(self, data):
        if not self._in_style:
            self.words += data.split()


def shown(widget):
    """This widget and all that are on show inside it."""
    if widget.layout.display != "none" and "ak-hidden" not in widget._dom_classes:
        yield widget
        for child in getattr(widget, "children", ()):
            yield from shown(child)


def buttons(widget):
    """The attributes of each HTML button on show, by its action."""
    views = [view for view in shown(widget) if isinstance(view, Clickable)]
    return {found["data-action"]: found for view in views for found in _Page(view.html).buttons}


def text(widget):
    """All the words on show."""
    pages = [
        view.html if isinstance(view, Clickable) else view.value
        for view in shown(widget)
        if isinstance(view, Clickable | ipywidgets.HTML)
    ]
    return " ".join(_Page(" ".join(pages)).words)


def send_click(view, action, version):
    view._handle_custom_msg({"action": action, "version": version}, [])


def click(panel, action):
    """Clicks the HTML button with this action. It must be on show, and cause no fault."""
    for view in shown(panel):
        if isinstance(view, Clickable) and f'data-action="{action}"' in view.html:
            send_click(view, action, view.version)
            return raise_fault(panel)
    raise AssertionError(f"no button {action!r} among {list(buttons(panel))}")


def control(panel, description):
    """The ipywidgets control on show that has this label."""
    (found,) = [one for one in shown(panel) if getattr(one, "description", "") == description]
    return found


def raise_fault(panel):
    """A panel shows a bug where a test would miss it; this raises it."""
    if panel.error and not isinstance(panel.error, ArnakError):
        raise panel.error


def open_widgets():
    return len(_instances)
