"""Runs the benchmark on a system, from Python."""

import asyncio
import os
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from uuid import uuid4

from charbench.api.job import Job
from charbench.api.results import Results, score_with_shipped_readers
from charbench.calling import run_blocking
from charbench.conversations.bank import load_bank
from charbench.conversations.suite import Suite
from charbench.errors import UsageError
from charbench.running.system import check_signature
from charbench.store.folder import RunFolder
from charbench.types import Chat, System

PathLike = str | os.PathLike[str]

_HOW_TO_RESUME = "give that folder as out= to resume it"


class Evaluator:
    """`system(persona, conversation, query)`, sync or async, returns a str or a Reply.

    `base_model` names the model behind it. Set `stateful` if it keeps a memory that it cannot rebuild from
    `conversation`. A `chat(messages)` function as `partner` replaces the frozen partner; `topics` is another bank.
    """

    def __init__(
        self,
        system: System,
        base_model: str | None = None,
        *,
        stateful: bool = False,
        partner: Chat | None = None,
        topics: PathLike | None = None,
    ) -> None:
        check_signature(system)
        if not isinstance(base_model, str | None):
            raise UsageError(f"base_model must be the model's name, not a {type(base_model).__name__}.")
        if partner is not None and not callable(partner):
            raise UsageError("partner must be a chat(messages) function, such as charbench.models.LocalChat(model).")
        self._system = system
        self._base_model = base_model
        self._stateful = stateful
        self._partner = partner
        self._bank = None if topics is None else load_bank(Path(topics).expanduser())

    def run(
        self,
        split: str = "smoke",
        dimensions: Iterable[str] | None = None,
        *,
        out: PathLike | None = None,
        concurrency: int | None = None,
        pairs: int | None = None,
        accept_changed_code: bool = False,
    ) -> Results:
        """Plays and scores a split. The same `out` resumes; without it, each call is a new folder under runs/."""
        job, folder = self._prepare(split, dimensions, out, concurrency, pairs, accept_changed_code)
        with folder.locked():
            run_blocking(job.play(folder, _HOW_TO_RESUME), makes_sync_calls=job.makes_sync_calls)
            return score_with_shipped_readers(folder)

    async def arun(
        self,
        split: str = "smoke",
        dimensions: Iterable[str] | None = None,
        *,
        out: PathLike | None = None,
        concurrency: int | None = None,
        pairs: int | None = None,
        accept_changed_code: bool = False,
    ) -> Results:
        """`run`, on the caller's event loop."""
        job, folder = self._prepare(split, dimensions, out, concurrency, pairs, accept_changed_code)
        with folder.locked():
            await job.play(folder, _HOW_TO_RESUME)

        def score() -> Results:
            # The thread takes the lock itself, since it outlives a cancelled await.
            with folder.locked():
                return score_with_shipped_readers(folder)

        return await asyncio.to_thread(score)

    def _prepare(
        self,
        split: str,
        dimensions: Iterable[str] | None,
        out: PathLike | None,
        concurrency: int | None,
        pairs: int | None,
        accept_changed_code: bool,
    ) -> tuple[Job, RunFolder]:
        suite = Suite.select(split, dimensions, pairs, self._bank)
        job = Job(
            self._system, suite, self._base_model, self._stateful, self._partner, concurrency, accept_changed_code
        )
        # Two callables can differ in ways that no fingerprint shows, so only an explicit folder is ever resumed.
        path = job.folder_named(f"{datetime.now():%Y%m%d-%H%M%S}-{uuid4().hex[:4]}") if out is None else Path(out)
        return job, RunFolder(path.expanduser().absolute())
