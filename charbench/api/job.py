"""One sitting of a run: what Python and the command line both do."""

import re
import sys
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from charbench.api.display import Display
from charbench.api.results import Results, score, shipped_readers
from charbench.calling import is_async, name_of, run_blocking
from charbench.classifiers.contract import Readers
from charbench.conversations.bank import save_bank
from charbench.conversations.estimate import estimate
from charbench.conversations.llm_partner import LLMPartner
from charbench.conversations.partner import FrozenPartner, Partner
from charbench.conversations.suite import Suite
from charbench.errors import RunError, UsageError
from charbench.hashing import digest
from charbench.methods.base import Method
from charbench.models import EndpointChat, LocalChat
from charbench.models.chats import settings_of
from charbench.progress import progress_bar
from charbench.retrying import Limits
from charbench.running.cluster.shipping import ByName
from charbench.running.driver import Driver
from charbench.running.fingerprint import code_hash
from charbench.running.read_ahead import ReadAhead
from charbench.running.resuming import claim, identity
from charbench.store.folder import RunFolder
from charbench.store.recorder import Recorder
from charbench.types import Chat, RunManifest, Settings, System
from charbench.versions import FORMAT_VERSION, SCORER_VERSION

if TYPE_CHECKING:
    from charbench.running.cluster.connection import Cluster, Seats
    from charbench.running.cluster.remote_system import RemoteSystem

RUNS = Path("runs")
ASYNC_CONCURRENCY = 8
MAX_CONCURRENCY = 1024


@dataclass(frozen=True)
class Job:
    system: System
    suite: Suite
    base_model: str | None = None
    stateful: bool = False
    partner_chat: Chat | None = None
    concurrency: int | None = None
    accept_changed_code: bool = False
    name: str | None = None
    source_hash: str | None = None  # of the file that the system came from, where that is known
    origin: ByName | None = None
    limits: Limits = field(default_factory=Limits)
    cluster: "Cluster | None" = None
    reads_ahead: bool = True

    def __post_init__(self) -> None:
        asked = self.concurrency
        if asked is not None and (not isinstance(asked, int) or not 1 <= asked <= MAX_CONCURRENCY):
            raise UsageError(f"concurrency must be a whole number from 1 to {MAX_CONCURRENCY}, not {asked!r}.")

    @cached_property
    def manifest(self) -> RunManifest:
        method = self.system if isinstance(self.system, Method) else None
        settings = self._settings
        return RunManifest(
            format_version=FORMAT_VERSION,
            suite_version=self.suite.version,
            scorer_version=SCORER_VERSION,
            charbench_version=version("charbench"),
            split=self.suite.split.name,
            pairs=len(self.suite.pairs),
            dimensions=self.suite.dimensions,
            system=self.name or (method.name if method else name_of(self.system)),
            base_model=self.base_model or (str(settings["model"]) if "model" in settings else None),
            settings=settings,
            stateful=self.stateful,
            partner=self._partner.settings,
            bank_hash=self.suite.bank.hash,
            code_hashes=(self.source_hash or digest(code_hash(self.system), code_hash(self._speaker)),),
        )

    def folder_named(self, suffix: str) -> Path:
        system = re.sub(r"[^\w-]+", "-", self.manifest.system, flags=re.ASCII).strip("-")[:40]
        return RUNS / f"{system or 'system'}-{self.suite.split.name}-{suffix}"

    @property
    def usual_folder(self) -> Path:
        """The same for the same system, code and settings."""
        return self.folder_named(f"{digest(identity(self.manifest))[:6]}-{self.manifest.code_hashes[0][:6]}")

    @property
    def unfinished_with_other_code(self) -> list[Path]:
        same_settings = RUNS.glob(f"{self.usual_folder.name.rpartition('-')[0]}-*")
        return [path for path in same_settings if path != self.usual_folder and any(RunFolder(path).journal)]

    def play_blocking(self, folder: RunFolder, how_to_resume: str) -> None:
        speaks_here = self.cluster is None
        is_plain = not (isinstance(self.system, Method) or is_async(self.system) or self.partner_chat)
        run_blocking(
            self.play(folder, how_to_resume),
            makes_sync_calls=self._makes_sync_calls,
            needs_loop=not (speaks_here and is_plain and self._concurrency == 1),
        )

    async def play(self, folder: RunFolder, how_to_resume: str) -> None:
        """The caller holds the folder's lock."""
        verb = "Resuming" if folder.has_run else "Writing to"
        claim(folder, self.manifest, accept_changed_code=self.accept_changed_code)
        print(f"{verb} {folder.path}", file=sys.stderr)
        if self.suite.has_own_bank:
            save_bank(self.suite.bank, folder.own_bank)
        async with AsyncExitStack() as stack:
            recorder = stack.enter_context(Recorder(folder))
            bar = stack.enter_context(progress_bar("Talking", estimate(self.suite).turns, "turn"))
            display, system = Display(bar), self.system
            if self.cluster:
                system = remote = await stack.enter_async_context(self._remote_system(self.cluster))
                display.on_leaving.append(remote.release)
            elif self.reads_ahead:
                ahead = stack.enter_context(ReadAhead(folder, self.suite, lambda: self.readers, recorder.finished))
                display.on_leaving.append(ahead.note)
            driver = Driver(system, self._partner, recorder, self._concurrency, self.stateful, self.limits, display)
            try:
                await driver.play(self.suite.conversations())
            except RunError as error:
                kept = f" What was said is kept in {folder.path}; {how_to_resume}." if bar.n else ""
                raise RunError(f"{error}{kept}") from error.__cause__
            finally:
                bar.close()
                if bar.n:
                    print(recorder.usage(), file=sys.stderr)
        if not display.turns:
            print("It had finished already, so no call was made. To run afresh, use another folder.", file=sys.stderr)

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
        return RemoteSystem(self.origin or self.system, settings, seats, self._concurrency, timeout, self.stateful)

    def _seats(self, cluster: "Cluster") -> "Seats":
        return cluster.seats(for_a_model=self._holds_a_model, may_use_gpu=not isinstance(self._speaker, EndpointChat))

    @cached_property
    def _concurrency(self) -> int:
        workers = self._seats(self.cluster).count if self.cluster else 1
        all_async = all(map(is_async, filter(None, (self._speaker, self.partner_chat))))
        return self.concurrency or min(MAX_CONCURRENCY, workers * (ASYNC_CONCURRENCY if all_async else 1))

    @property
    def _makes_sync_calls(self) -> bool:
        return not all(map(is_async, filter(None, (None if self.cluster else self._speaker, self.partner_chat))))

    @property
    def _holds_a_model(self) -> bool:
        return isinstance(self._speaker, LocalChat)

    @property
    def _settings(self) -> Settings:
        if not isinstance(self.system, Method):
            return {}
        # The engine and the precision depend on the machine that runs the model.
        chat = self.system.chat
        of_chat = self.cluster.ask(settings_of, chat) if self.cluster and self._holds_a_model else settings_of(chat)
        return {**of_chat, **self.system.options}

    @property
    def _speaker(self) -> System | Chat:
        """The function that does the work: a built-in method only arranges calls to its chat function."""
        return self.system.chat if isinstance(self.system, Method) else self.system

    @property
    def _partner(self) -> Partner:
        return LLMPartner(self.partner_chat) if self.partner_chat else FrozenPartner()
