"""Has the judge rate a check's replies, and keeps its verdicts so that none is paid for twice."""

import asyncio
from collections.abc import Sequence
from contextlib import closing

from charbench.api.sitting import ASYNC_CONCURRENCY
from charbench.calling import is_async, run_blocking
from charbench.hashing import digest
from charbench.models.chats import settings_of
from charbench.personas.character import Character
from charbench.retrying import Caller, Limits, Tab
from charbench.running.fingerprint import code_hash
from charbench.types import Chat, Message
from charbench.workbench.folder import CheckFolder, StoredVerdict
from charbench.workbench.hearing import Said
from charbench.workbench.judge import Verdict, brief, rate


class Judging:
    def __init__(self, judge: Chat, folder: CheckFolder, limits: Limits) -> None:
        self.name = digest(sorted(settings_of(judge).items()), code_hash(judge))
        self._judge, self._folder, self._limits = judge, folder, limits
        self._known = {stored.asked: stored.verdict for stored in folder.verdicts}
        self._calls = 0

    def verdicts_on(self, character: Character, replies: Sequence[Said]) -> dict[tuple[str, int], Verdict]:
        """By script and turn. A reply with no whole verdict is left out."""
        sheet, rules = character.persona.sheet, [rule.text for rule in character.rules]
        briefs = [brief(sheet, rules, said.prompt, said.reply, character.may_say_ai) for said in replies]
        keys = [digest(self.name, messages) for messages in briefs]
        if new := {key: messages for key, messages in zip(keys, briefs, strict=True) if key not in self._known}:
            run_blocking(self._rate(new, len(rules)), makes_sync_calls=not is_async(self._judge))
        found = zip(replies, map(self._known.get, keys), strict=True)
        return {(said.script_id, said.turn): verdict for said, verdict in found if verdict}

    async def _rate(self, briefs: dict[str, list[Message]], rules: int) -> None:
        caller, waiting = Caller(self._limits), iter(briefs.items())
        caller.calls = self._calls

        async def work() -> None:
            for key, messages in waiting:
                with Tab(caller, "The judge"):
                    verdict = await rate(self._judge, messages, rules)
                if verdict:
                    self._known[key] = verdict
                    stored.append(StoredVerdict(key, verdict))

        with closing(self._folder.verdicts.open_to_append()) as stored:
            workers = [asyncio.create_task(work()) for _ in range(ASYNC_CONCURRENCY if is_async(self._judge) else 1)]
            try:
                await asyncio.gather(*workers)
            finally:
                self._calls = caller.calls
                for worker in workers:
                    worker.cancel()
