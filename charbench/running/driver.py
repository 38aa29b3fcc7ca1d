"""Plays any (persona, script) pairs concurrently, recording each turn as it comes."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from dataclasses import dataclass

from charbench.calling import on_threads
from charbench.conversations.partner import Partner
from charbench.errors import RunError
from charbench.running.system import storable, take_turn
from charbench.store.recorder import Recorder
from charbench.types import Conversation, Message, Persona, Script, System, Turn

# After a failure, calls in flight have this long to return, since they are already paid for.
_GRACE_SECONDS = 5


@dataclass(frozen=True)
class Driver:
    system: System
    partner: Partner
    recorder: Recorder
    concurrency: int = 1
    stateful: bool = False
    on_turn: Callable[[], object] = lambda: None
    on_resumed: Callable[[int], object] = lambda turns: None

    async def play(self, conversations: Iterable[tuple[Persona, Script]]) -> None:
        """Raises the first failure, with everything said until then recorded."""
        waiting = iter(conversations)
        failures: list[Exception] = []

        async def work() -> None:
            try:
                while not failures and (next_up := next(waiting, None)):
                    await self._converse(*next_up, stopped=lambda: bool(failures))
            except Exception as error:
                failures.append(error)
                raise

        with on_threads(self.concurrency) if self.concurrency > 1 else nullcontext():
            workers = [asyncio.create_task(work()) for _ in range(self.concurrency)]
            try:
                _, busy = await asyncio.wait(workers, return_when=asyncio.FIRST_EXCEPTION)
                if busy:
                    await asyncio.wait(busy, timeout=_GRACE_SECONDS)
            finally:
                cancelled_itself = any(worker.cancelled() for worker in workers)
                for worker in workers:
                    worker.cancel()
                await asyncio.gather(*workers, return_exceptions=True)
        if failures:
            raise failures[0]
        if cancelled_itself:
            raise RunError("The system raised CancelledError.")

    async def _converse(self, persona: Persona, script: Script, stopped: Callable[[], bool]) -> None:
        key = (persona.id, script.id)
        if self.recorder.is_finished(key):
            self.on_resumed(len(script.steps))
            return
        draft = self.recorder.begin(key, restart=self.stateful)
        self.on_resumed(len(draft.turns))
        while len(draft.turns) < len(script.steps):
            # A system that never awaits would otherwise keep the loop, and Ctrl-C, waiting.
            await asyncio.sleep(0)
            if stopped():
                return
            query = storable(await self.partner.next_message(script, draft.turns))
            conversation = Conversation(_messages(draft.turns), id=draft.id, context=script.context)
            self.recorder.add(draft, await take_turn(self.system, persona, conversation, query))
            self.on_turn()
        self.recorder.finish(draft, script.context)


def _messages(turns: list[Turn]) -> Iterable[Message]:
    for turn in turns:
        yield {"role": "user", "content": turn.query}
        yield {"role": "assistant", "content": turn.reply}
