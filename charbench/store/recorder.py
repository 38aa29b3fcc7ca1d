"""Writes turns as they happen, and hands back what an interrupted run had said."""

import threading
from collections.abc import Iterator
from contextlib import closing, suppress
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Self
from uuid import uuid4

from charbench.store.folder import JournalEntry, RunFolder
from charbench.store.usage import Usage, UsageMeter
from charbench.types import ConversationKey, Failure, Transcript, Turn

_SYNC_SECONDS = 1.0
_JOURNAL_SLACK_BYTES = 16 * 2**20


@dataclass(slots=True)
class Draft:
    """An unfinished conversation."""

    key: ConversationKey
    id: str = field(default_factory=lambda: f"c-{uuid4().hex[:20]}")
    turns: list[Turn] = field(default_factory=list)


class Recorder:
    def __init__(self, folder: RunFolder) -> None:
        self._folder = folder
        self._meter = UsageMeter()
        self.finished = folder.transcript_offsets(lambda done: self._meter.add(done.turns))
        failures = {(failure.persona_id, failure.script_id): failure for failure in folder.failures}
        self.failures = {key: failure for key, failure in failures.items() if key not in self.finished}
        self._drafts: dict[ConversationKey, Draft] = {}
        for entry in folder.journal:
            self._replay(entry)
        self._files_lock = threading.Lock()
        self._closed = threading.Event()
        self._sync_error: OSError | None = None

    def __enter__(self) -> Self:
        self._transcripts = self._folder.transcripts.open_to_append()
        self._journal = self._folder.journal.open_to_append()
        self._compact_at = self._journal.size + _JOURNAL_SLACK_BYTES
        # Its own thread, so that a turn reaches the disk even while the next call blocks the loop.
        self._syncer = threading.Thread(target=self._keep_syncing, daemon=True, name="charbench-sync")
        self._syncer.start()
        return self

    def __exit__(self, error_type: type[BaseException] | None, *details: object) -> None:
        self._closed.set()
        self._syncer.join()
        with closing(self._transcripts):
            self._journal.close()
        if error_type is None:
            self._folder.journal.replace(self._entries())
        with suppress(OSError):  # a full disk is reported already
            if self.failures:
                self._folder.failures.replace(self.failures.values())
            else:
                self._folder.failures.path.unlink(missing_ok=True)

    def begin(self, key: ConversationKey, *, fewest_turns: int = 0) -> Draft:
        """Goes on with what was said before, if that is at least so many turns."""
        if key not in self._drafts or len(self._drafts[key].turns) < fewest_turns:
            self._drafts[key] = Draft(key)
        return self._drafts[key]

    def add(self, draft: Draft, turn: Turn) -> None:
        if self._sync_error:
            raise self._sync_error
        self._journal.append(JournalEntry(draft.id, *draft.key, len(draft.turns), turn))
        draft.turns.append(turn)

    def finish(self, draft: Draft, context: str) -> None:
        offset, transcript = self._transcripts.size, Transcript(draft.id, *draft.key, context, tuple(draft.turns))
        self._transcripts.append(transcript)
        self.finished[draft.key] = offset
        self._meter.add(draft.turns)
        self.failures.pop(draft.key, None)
        del self._drafts[draft.key]
        if self._journal.size > self._compact_at:
            self._compact()

    def fail(self, failure: Failure) -> None:
        self.failures[failure.persona_id, failure.script_id] = failure

    def usage(self) -> Usage:
        """Of everything kept, unfinished conversations too."""
        meter = deepcopy(self._meter)
        for draft in self._drafts.values():
            meter.add(draft.turns)
        return meter.usage()

    def _replay(self, entry: JournalEntry) -> None:
        key = (entry.persona_id, entry.script_id)
        if key in self.finished:
            return
        if entry.number == 0:
            self._drafts[key] = Draft(key, entry.id)
        draft = self._drafts.get(key)
        if draft and (draft.id, len(draft.turns)) == (entry.id, entry.number):
            draft.turns.append(entry.turn)

    def _entries(self) -> Iterator[JournalEntry]:
        for draft in self._drafts.values():
            yield from (JournalEntry(draft.id, *draft.key, number, turn) for number, turn in enumerate(draft.turns))

    def _compact(self) -> None:
        with self._files_lock:
            # Transcripts must be on disk before the journal forgets them.
            self._transcripts.sync()
            self._journal.close()
            try:
                self._folder.journal.replace(self._entries())
            finally:
                self._journal = self._folder.journal.open_to_append()
        self._compact_at = 2 * self._journal.size + _JOURNAL_SLACK_BYTES

    def _keep_syncing(self) -> None:
        while not self._closed.wait(_SYNC_SECONDS):
            try:
                with self._files_lock:
                    self._journal.sync()
            except OSError as error:
                self._sync_error = error
