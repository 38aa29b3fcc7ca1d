"""A system whose turns are taken on Ray's workers. A conversation stays with one worker for as long as that lives."""

import asyncio
import math
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Self

import ray

from charbench.errors import CallError, CharBenchError, RunError
from charbench.running.cluster.connection import PATIENCE_SECONDS, WAITING, Seats, explained
from charbench.running.cluster.shipping import Parcel
from charbench.running.cluster.worker import Worker
from charbench.running.system import MemoryLostError
from charbench.store.recorder import Draft
from charbench.types import Conversation, Persona, Reply, Settings

_SLACK_SECONDS = 15  # beyond the worker's own timeout, which a frozen worker cannot keep
_MOST_DEATHS_WHILE_LOADING = 3
# Time for the other workers to load, so that the first does not get every conversation.
_GATHERING_SECONDS = 10


@dataclass(eq=False)
class _Seat:
    actor: Any
    conversations: set[str] = field(default_factory=set)


class RemoteSystem:
    queues_its_calls = True  # the worker times each call

    def __init__(
        self, system: object, settings: Settings, seats: Seats, concurrency: int, timeout: float | None, stateful: bool
    ) -> None:
        self._workers = min(seats.count, concurrency)
        self._actor_class: Any = ray.remote(Worker).options(**seats.options, max_concurrency=concurrency + 1)
        self._threads, self._timeout = math.ceil(concurrency / self._workers), timeout
        self._load_arguments = (Parcel.of(system), settings, self._threads, timeout)
        self._stateful = stateful
        self._actors: list[Any] = []
        self._hiring: set[asyncio.Task[None]] = set()
        self._ready: list[_Seat] = []
        self._changed = asyncio.Event()
        self._cannot_hire: CharBenchError | None = None

    async def __aenter__(self) -> Self:
        for _ in range(self._workers):
            self._hire()
        return self

    async def __aexit__(self, *details: object) -> None:
        for task in self._hiring:
            task.cancel()
        for actor in self._actors:
            with suppress(ray.exceptions.RayError):
                ray.kill(actor)

    async def __call__(self, persona: Persona, conversation: Conversation, query: str) -> Reply:
        seat = next((seat for seat in self._ready if conversation.id in seat.conversations), None)
        if seat is None:
            if self._stateful and conversation:
                raise MemoryLostError("A Ray worker was lost, with the system's memory of a conversation.")
            seat = await self._least_busy()
            seat.conversations.add(conversation.id)
        queue = math.ceil(len(seat.conversations) / self._threads)
        try:
            async with asyncio.timeout(self._timeout and self._timeout * queue + _SLACK_SECONDS):
                answer = await seat.actor.reply.remote(persona, conversation, query)
        except ray.exceptions.RayTaskError as error:
            raise explained(error) from None
        except ray.exceptions.RayError:
            self._replace(seat)
            raise CallError("A Ray worker was lost: it crashed, ran out of memory or was stopped.", "passing") from None
        except TimeoutError:
            self._replace(seat)
            raise CallError("A Ray worker has frozen. If it is only slow, raise --timeout.", "timeout") from None
        if isinstance(answer, CharBenchError):
            raise answer
        reply: Reply = answer
        return reply

    def release(self, draft: Draft) -> None:
        for seat in self._ready:
            seat.conversations.discard(draft.id)

    async def _least_busy(self) -> _Seat:
        while not (self._ready or self._cannot_hire):
            self._changed.clear()
            try:
                await asyncio.wait_for(self._changed.wait(), PATIENCE_SECONDS)
            except TimeoutError:
                print(WAITING, file=sys.stderr)
            if self._ready and self._hiring:
                await asyncio.wait(self._hiring, timeout=_GATHERING_SECONDS)
        if self._cannot_hire:
            raise self._cannot_hire
        return min(self._ready, key=lambda seat: len(seat.conversations))

    def _replace(self, seat: _Seat) -> None:
        if seat in self._ready:
            self._ready.remove(seat)
            ray.kill(seat.actor)  # it may only be out of reach
            self._hire()

    def _hire(self) -> None:
        task = asyncio.create_task(self._start_worker())
        self._hiring.add(task)
        task.add_done_callback(self._hiring.discard)

    async def _start_worker(self) -> None:
        problem: CharBenchError | None = RunError("No Ray worker could start.")
        for _ in range(_MOST_DEATHS_WHILE_LOADING):
            self._actors.append(actor := self._actor_class.remote())
            try:
                problem = await actor.load.remote(*self._load_arguments)
                break
            except ray.exceptions.RayError as error:
                problem = explained(error)
        if problem:
            self._cannot_hire = problem
        else:
            self._ready.append(_Seat(actor))
        self._changed.set()
