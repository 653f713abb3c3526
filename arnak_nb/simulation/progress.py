"""A progress bar with the time left, for a notebook or a terminal. It leaves nothing behind."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from tqdm import tqdm

from arnak_nb.text.catalogue import say


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[..., object]]:
    """Gives the function to call after each of `total` games, or with a number of them."""
    text = say("experiments.progress", done="{n_fmt}", total="{total_fmt}", left="{remaining}")
    # Workers hand games back in bursts, so the pace is averaged over many updates.
    options: dict[str, Any] = {"total": total, "bar_format": "{bar} " + text, "smoothing": 0.05}
    ipython = sys.modules.get("IPython")
    with ExitStack() as stack:
        if ipython and hasattr(ipython.get_ipython(), "kernel"):
            from tqdm.notebook import tqdm_notebook

            # An output that begins and ends empty, so that a saved notebook holds no dead widget.
            output = sys.modules["IPython.display"].display({}, raw=True, display_id=True)
            widget = stack.enter_context(tqdm_notebook(display=False, leave=False, **options))
            stack.callback(output.update, {}, raw=True)
            widget.container.layout.flex_flow = "row wrap"
            output.update(widget.container)
            yield widget.update
        else:
            # With `disable=None`, a pipe or a log gets no bar.
            yield stack.enter_context(tqdm(disable=None, leave=False, **options)).update
