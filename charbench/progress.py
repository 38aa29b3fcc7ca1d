"""Progress bars, on standard error."""

import sys
from typing import NoReturn

from tqdm import tqdm


def progress_bar(description: str, total: int, unit: str) -> "tqdm[NoReturn]":
    # A log file gets a line now and then, not ten a second.
    interval = 0.2 if sys.stderr.isatty() or "ipykernel" in sys.modules else 20
    return tqdm(desc=description, total=total, unit=unit, mininterval=interval, maxinterval=60, smoothing=0.02)


def skip_ahead(bar: "tqdm[NoReturn]", done: int) -> None:
    """Counts work from an earlier sitting, without letting it flatter the ETA."""
    bar.n += done
    bar.last_print_n += done
    bar.initial += done
