"""Text that a model writes for its own training. It is stored, so that training resumes on the same."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import TypeVar

from charbench.calling import run_blocking
from charbench.errors import CallError, RunError
from charbench.progress import progress_bar, skip_ahead
from charbench.store.records import RecordFile

Brief = TypeVar("Brief")

_AT_ONCE = 64


def written(briefs: Sequence[Brief], write: Callable[[Brief], Awaitable[list[str]]], path: Path) -> list[list[str]]:
    path.parent.mkdir(parents=True, exist_ok=True)
    file = RecordFile(path, list[str], repair="Delete the file.")
    texts = list(file)

    async def write_the_rest() -> None:
        with progress_bar("Writing", len(briefs), "text") as bar:
            skip_ahead(bar, len(texts))
            while batch := briefs[len(texts) : len(texts) + _AT_ONCE]:
                texts.extend(await asyncio.gather(*map(write, batch)))
                file.replace(texts)
                bar.update(len(batch))

    try:
        run_blocking(write_the_rest(), makes_sync_calls=False)
    except CallError as error:  # its own advice is for `run`
        raise RunError(
            "The model could not write this recipe's training text: its thinking used up the reply, or its context is "
            "too short. Use a --model that does not reason, or one with a longer context."
        ) from error
    return texts[: len(briefs)]
