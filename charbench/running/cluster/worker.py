"""The Ray actor that holds a copy of the system."""

import asyncio
from contextlib import ExitStack
from contextvars import copy_context
from typing import Any

from charbench.calling import on_threads
from charbench.errors import CharBenchError, UsageError
from charbench.models.chats import settings_of
from charbench.retrying import attempt
from charbench.running.cluster.shipping import Parcel
from charbench.running.system import CULPRIT, checked_reply
from charbench.types import Conversation, Persona, Reply, Settings


class Worker:
    """Errors are returned and not raised, since Ray would log them whole, with any key that they quote."""

    async def load(
        self, parcel: Parcel, settings: Settings, threads: int, timeout: float | None
    ) -> CharBenchError | None:
        try:
            # Off the loop, since a module may call asyncio.run as it is imported.
            self._system = await asyncio.to_thread(_checked_system, parcel, settings)
        except CharBenchError as error:
            return error
        self._timeout = timeout
        self._free = asyncio.Semaphore(threads)
        self._lifetime = ExitStack()
        self._context = copy_context()
        self._context.run(self._lifetime.enter_context, on_threads(threads))
        return None

    async def reply(self, persona: Persona, conversation: Conversation, query: str) -> Reply | CharBenchError:
        async with self._free:
            turn = attempt(self._system, (persona, conversation, query), self._timeout, CULPRIT)
            try:
                return checked_reply(await asyncio.create_task(turn, context=self._context.copy()))
            except CharBenchError as error:
                return error


def _checked_system(parcel: Parcel, settings: Settings) -> Any:
    system = parcel.unpack()
    here = {**settings_of(system.chat), **system.options} if settings else {}
    if unlike := [f"{name} {here.get(name)!r}, not {was!r}" for name, was in settings.items() if here.get(name) != was]:
        raise UsageError(f"A Ray worker would run the model with {'; '.join(unlike)}. Use nodes of one kind.")
    return system
