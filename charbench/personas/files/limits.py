"""How much a persona file may hold."""

from collections.abc import Sized

from charbench.errors import UsageError

MAX_FILE_BYTES = 32 * 2**20
MAX_DEPTH = 20
MAX_PERSONAS = 10_000
MAX_SHEET_CHARACTERS = 100_000
MAX_ITEMS = 200
MAX_PROBES = 500


def refuse_over(limit: int, things: Sized, kind: str, fix: str = "Leave some out.") -> None:
    if len(things) > limit:
        raise UsageError(f"It is over the limit of {limit:,} {kind}. {fix}")
