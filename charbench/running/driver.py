"""Plays any (persona, script) pairs concurrently, recording each turn as it comes."""

import asyncio
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from charbench.calling import on_threads
from charbench.conversations.partner import Partner
from charbench.errors import CallError, RunError
from charbench.retrying import Caller, Limits, OutOfCallsError, Tab
from charbench.running.system import MemoryLostError, storable, take_turn
from charbench.store.recorder import Draft, Recorder
from charbench.types import Failure, Persona, Script, System, Turn

# When a run must stop, calls in flight have this long to return, since they are already paid for.
_GRACE_SECONDS = 5
# So many failures among the latest conversations have one cause, and going on would only spend money.
MOST_FAILURES, _LATEST = 5, 40
_MOST_RESTARTS = 3
_ROUNDS_AHEAD = 3


class Observer:
    """Told how a run is going."""

    def resumed(self, turns: int) -> None:
        """Turns that an earlier sitting had played or, if negative, that must be played again."""

    def spoke(self, turn: Turn) -> None: ...

    def retrying(self, error: CallError) -> None: ...

    def left(self, draft: Draft) -> None:
        """The conversation has finished or failed."""


@dataclass
class Driver:
    system: System
    partner: Partner
    recorder: Recorder
    concurrency: int = 1
    stateful: bool = False
    limits: Limits = field(default_factory=Limits)
    observer: Observer = field(default_factory=Observer)

    def __post_init__(self) -> None:
        self._caller = Caller(self.limits, self.observer.retrying)
        self._latest_failed: deque[bool] = deque(maxlen=_LATEST)
        self._failures: list[CallError] = []
        self._failed_before = set(self.recorder.failures)
        self._reserved = 0
        self._stopped_by: Exception | None = None

    @property
    def calls(self) -> int:
        return self._caller.calls

    async def play(self, conversations: Iterable[tuple[Persona, Script]]) -> None:
        """Raises unless every conversation finished, with everything that was said recorded."""
        waiting = self._unfinished(conversations)
        if self.concurrency == 1:
            await self._work(waiting)
        else:
            await self._work_together(waiting)
        if self._stopped_by:
            raise self._stopped_by
        if self._failures:
            raise self._incomplete("The run is incomplete")

    def _unfinished(self, conversations: Iterable[tuple[Persona, Script]]) -> Iterator[tuple[Persona, Script]]:
        # Those that failed before go last, so that they can never keep the rest from being played.
        failed_before = []
        ahead: deque[tuple[Persona, Script]] = deque()
        for persona, script in conversations:
            if (key := (persona.id, script.id)) in self.recorder.finished:
                self.observer.resumed(len(script.steps))
            elif key in self._failed_before:
                failed_before.append((persona, script))
            else:
                ahead.append((persona, script))
                if len(ahead) > _ROUNDS_AHEAD * (self.concurrency - 1):
                    yield ahead.popleft()
        # A long conversation that began last would be played alone, with every other place idle.
        yield from sorted(ahead, key=lambda plan: -len(plan[1].steps))
        yield from failed_before

    async def _work_together(self, waiting: Iterator[tuple[Persona, Script]]) -> None:
        with on_threads(self.concurrency):
            workers = [asyncio.create_task(self._work(waiting)) for _ in range(self.concurrency)]
            try:
                for worker in asyncio.as_completed(workers):
                    await worker
                    if self._stopped_by and not isinstance(self._stopped_by, OutOfCallsError):
                        await asyncio.wait(workers, timeout=_GRACE_SECONDS)
                        break
            finally:
                for task in workers:
                    task.cancel()
                await asyncio.gather(*workers, return_exceptions=True)

    async def _work(self, waiting: Iterator[tuple[Persona, Script]]) -> None:
        try:
            while not self._stopped_by and (next_up := next(waiting, None)):
                await self._converse(*next_up)
        except Exception as error:
            self._stopped_by = self._stopped_by or error
            if not isinstance(error, OutOfCallsError):
                self._caller.halt(error)

    async def _converse(self, persona: Persona, script: Script) -> None:
        if self.stateful and self.limits.max_calls:
            self._reserve(len(script.steps), self.limits.max_calls)
        for restarts_left in reversed(range(_MOST_RESTARTS + 1)):
            draft = self.recorder.begin((persona.id, script.id), fewest_turns=len(script.steps) if self.stateful else 0)
            self.observer.resumed(len(draft.turns))
            try:
                await self._speak(persona, script, draft)
            except MemoryLostError as error:
                if restarts_left:
                    self.observer.resumed(-len(draft.turns))
                    continue
                self._set_aside(draft, script, CallError(f"{error} It was begun {_MOST_RESTARTS + 1} times."))
            except CallError as error:
                self._set_aside(draft, script, error)
            else:
                self.recorder.finish(draft, script.context)
                self._latest_failed.append(False)
            finally:
                self.observer.left(draft)
            return

    def _reserve(self, calls: int, max_calls: int) -> None:
        """Calls for a stateful conversation that cannot finish would be wasted."""
        if self._reserved + calls > max_calls:
            raise OutOfCallsError(
                f"The next conversation needs {calls} calls, and --max-calls leaves {max_calls - self._reserved}. "
                "A stateful system cannot stop in the middle of one."
            )
        self._reserved += calls

    async def _speak(self, persona: Persona, script: Script, draft: Draft) -> None:
        while len(draft.turns) < len(script.steps):
            # A system that never awaits would otherwise keep the loop, and Ctrl-C, waiting.
            await asyncio.sleep(0)
            with Tab(self._caller, "The partner's model"):
                query = storable(await self.partner.next_message(script, draft.turns))
            turn = await take_turn(self.system, self._caller, persona, script.context, draft, query)
            self.recorder.add(draft, turn)
            self.observer.spoke(turn)

    def _set_aside(self, draft: Draft, script: Script, error: CallError) -> None:
        error = error.amended(f"(Turn {len(draft.turns) + 1} of a {script.context} conversation.)")
        self.recorder.fail(Failure(*draft.key, len(draft.turns), storable(str(error))))
        # One that always fails must not keep the others that failed before from another try.
        is_news = draft.key not in self._failed_before
        if error.fault == "fatal" or (error.fault == "never works" and is_news):
            raise error
        self._failures.append(error)
        self._latest_failed.append(is_news)
        if sum(self._latest_failed) >= MOST_FAILURES:
            raise self._incomplete("The run has stopped")

    def _incomplete(self, verdict: str) -> RunError:
        count, last = len(self._failures), self._failures[-1]
        which = (
            "a conversation failed." if count == 1 else f"{count} conversations failed (see failures.jsonl). The last:"
        )
        error = RunError(f"{verdict}: {which} {last}")
        error.__cause__ = last.__cause__
        return error
