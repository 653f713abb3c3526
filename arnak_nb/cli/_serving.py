"""What the commands that start a Jupyter server share."""

import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def own_kernel() -> Iterator[None]:
    """Makes the `python3` kernel this very Python, whichever others the machine has."""
    from ipykernel.kernelspec import write_kernel_spec

    before = os.environ.get("JUPYTER_PATH", "")
    with tempfile.TemporaryDirectory(prefix="arnak-", ignore_cleanup_errors=True) as folder:
        write_kernel_spec(Path(folder) / "kernels" / "python3")
        os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, (folder, before)))
        try:
            yield
        finally:
            os.environ["JUPYTER_PATH"] = before


def with_defaults(flags: list[str], defaults: Mapping[str, object]) -> list[str]:
    """The user's flags, and each default that they leave unset. Jupyter refuses a flag twice."""
    given = {flag.partition("=")[0] for flag in flags}
    return [f"{flag}={value}" for flag, value in defaults.items() if flag not in given] + flags
