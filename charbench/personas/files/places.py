"""Says where in a file a fault lies."""

from collections.abc import Iterator
from contextlib import contextmanager

from charbench.errors import UsageError

_SHOWN_CHARACTERS = 60


@contextmanager
def at(place: object) -> Iterator[None]:
    """Nests, to give "panel.csv: line 4: openness: ..."."""
    try:
        yield
    except UsageError as error:
        if not place:
            raise
        raise UsageError(f"{place}: {error}") from error.__cause__


def shown(text: str) -> str:
    return repr(text if len(text) <= _SHOWN_CHARACTERS else f"{text[:_SHOWN_CHARACTERS]}...")
