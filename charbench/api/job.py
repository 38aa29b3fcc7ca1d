"""One sitting of a benchmark run: what Python and the command line both do."""

from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from charbench.api.results import Results, score, shipped_readers
from charbench.api.sitting import RUNS, Sitting, slug
from charbench.calling import is_async
from charbench.classifiers.contract import Readers
from charbench.conversations.bank import save_bank
from charbench.conversations.estimate import estimate
from charbench.conversations.llm_partner import LLMPartner
from charbench.conversations.partner import FrozenPartner, Partner
from charbench.conversations.suite import Suite
from charbench.hashing import digest
from charbench.models import EndpointChat, LocalChat
from charbench.models.chats import settings_of
from charbench.running.cluster.shipping import ByName
from charbench.running.driver import Driver
from charbench.running.read_ahead import ReadAhead
from charbench.running.resuming import identity
from charbench.store.folder import RunFolder
from charbench.types import Chat, RunManifest, Settings, System
from charbench.versions import SCORER_VERSION

if TYPE_CHECKING:
    from charbench.running.cluster.connection import Cluster, Seats
    from charbench.running.cluster.remote_system import RemoteSystem


@dataclass(frozen=True)
class Job(Sitting):
    suite: Suite
    _: KW_ONLY
    partner_chat: Chat | None = None
    origin: ByName | None = None
    cluster: "Cluster | None" = None
    reads_ahead: bool = True
    on_spent: Callable[[int], object] | None = None  # told the number of calls, however the sitting ends

    @cached_property
    def manifest(self) -> RunManifest:
        return self.manifest_for(
            suite_version=self.suite.version,
            scorer_version=SCORER_VERSION,
            split=self.suite.split.name,
            pairs=len(self.suite.pairs),
            dimensions=self.suite.dimensions,
            partner=self._partner.settings,
            bank_hash=self.suite.bank.hash,
        )

    def folder_named(self, suffix: str) -> Path:
        return RUNS / f"{slug(self.manifest.system) or 'system'}-{self.suite.split.name}-{suffix}"

    @property
    def usual_folder(self) -> Path:
        """The same for the same system, code and settings."""
        return self.folder_named(f"{digest(identity(self.manifest))[:6]}-{self.manifest.code_hashes[0][:6]}")

    @property
    def unfinished_with_other_code(self) -> list[Path]:
        same_settings = RUNS.glob(f"{self.usual_folder.name.rpartition('-')[0]}-*")
        return [path for path in same_settings if path != self.usual_folder and any(RunFolder(path).journal)]

    def play_blocking(self, folder: RunFolder, how_to_resume: str) -> None:
        self.run_blocking(self.play(folder, how_to_resume))

    async def play(self, folder: RunFolder, how_to_resume: str) -> None:
        """The caller holds the folder's lock."""
        async with AsyncExitStack() as stack:
            recording = self.recording(folder, self.manifest, estimate(self.suite).turns, how_to_resume)
            recorder, display = stack.enter_context(recording)
            if self.suite.has_own_bank:
                save_bank(self.suite.bank, folder.own_bank)
            system = self.system
            if self.cluster:
                system = remote = await stack.enter_async_context(self._remote_system(self.cluster))
                display.on_leaving.append(remote.release)
            elif self.reads_ahead:
                ahead = stack.enter_context(ReadAhead(folder, self.suite, lambda: self.readers, recorder.finished))
                display.on_leaving.append(ahead.note)
            driver = Driver(system, self._partner, recorder, self.at_once, self.stateful, self.limits, display)
            if on_spent := self.on_spent:
                stack.callback(lambda: on_spent(driver.calls))
            await driver.play(self.suite.conversations())

    def score(self, folder: RunFolder) -> Results:
        """The caller holds the folder's lock."""
        return score(folder, self.readers, cluster=self.cluster)

    @cached_property
    def readers(self) -> Readers:
        return shipped_readers()

    def _remote_system(self, cluster: "Cluster") -> "RemoteSystem":
        from charbench.running.cluster.remote_system import RemoteSystem

        timeout = None if self._holds_a_model else self.limits.timeout
        seats, settings = self._seats(cluster), self.manifest.settings
        return RemoteSystem(self.origin or self.system, settings, seats, self.at_once, timeout, self.stateful)

    def _seats(self, cluster: "Cluster") -> "Seats":
        return cluster.seats(for_a_model=self._holds_a_model, may_use_gpu=not isinstance(self.speaker, EndpointChat))

    @property
    def _callables(self) -> list[System | Chat]:
        return [*super()._callables, *filter(None, [self.partner_chat])]

    @property
    def _workers(self) -> int:
        return self._seats(self.cluster).count if self.cluster else 1

    @property
    def _makes_sync_calls(self) -> bool:
        if self.cluster:
            return bool(self.partner_chat and not is_async(self.partner_chat))
        return super()._makes_sync_calls

    @property
    def _needs_loop(self) -> bool:
        return bool(self.cluster or self.partner_chat) or super()._needs_loop

    @property
    def _holds_a_model(self) -> bool:
        return isinstance(self.speaker, LocalChat)

    def _chat_settings(self, chat: Chat) -> Settings:
        # The engine and the precision depend on the machine that runs the model.
        return self.cluster.ask(settings_of, chat) if self.cluster and self._holds_a_model else settings_of(chat)

    @property
    def _partner(self) -> Partner:
        return LLMPartner(self.partner_chat) if self.partner_chat else FrozenPartner()
