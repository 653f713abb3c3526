"""Says where in a task file a fault lies."""

from collections.abc import Iterator
from contextlib import contextmanager

from arnak_nb.engine.errors import ArnakError


@contextmanager
def faults_at(place: object) -> Iterator[None]:
    """Puts the place before the message of any `ArnakError` from inside."""
    try:
        yield
    except ArnakError as fault:
        raise ArnakError(f"{place}: {fault}") from None
