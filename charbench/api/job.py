"""One sitting of a run: what Python and the command line both do."""

import re
import sys
from dataclasses import dataclass
from functools import cached_property, partial
from importlib.metadata import version
from pathlib import Path

from charbench.calling import is_async, name_of
from charbench.conversations.bank import save_bank
from charbench.conversations.estimate import estimate
from charbench.conversations.llm_partner import LLMPartner
from charbench.conversations.partner import FrozenPartner, Partner
from charbench.conversations.suite import Suite
from charbench.errors import RunError, UsageError
from charbench.hashing import digest
from charbench.methods.base import Method
from charbench.models.chats import settings_of
from charbench.progress import progress_bar, skip_ahead
from charbench.running.driver import Driver
from charbench.running.fingerprint import code_hash
from charbench.running.resuming import claim, identity
from charbench.store.folder import RunFolder
from charbench.store.recorder import Recorder
from charbench.types import Chat, RunManifest, System
from charbench.versions import FORMAT_VERSION, SCORER_VERSION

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

    def __post_init__(self) -> None:
        asked = self.concurrency
        if asked is not None and (not isinstance(asked, int) or not 1 <= asked <= MAX_CONCURRENCY):
            raise UsageError(f"concurrency must be a whole number from 1 to {MAX_CONCURRENCY}, not {asked!r}.")

    @property
    def makes_sync_calls(self) -> bool:
        return not all(map(is_async, filter(None, (self._speaker, self.partner_chat))))

    @cached_property
    def manifest(self) -> RunManifest:
        method = self.system if isinstance(self.system, Method) else None
        settings = settings_of(method.chat) if method else {}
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

    async def play(self, folder: RunFolder, how_to_resume: str) -> None:
        """The caller holds the folder's lock."""
        verb = "Resuming" if folder.has_run else "Writing to"
        claim(folder, self.manifest, accept_changed_code=self.accept_changed_code)
        print(f"{verb} {folder.path}", file=sys.stderr)
        if self.suite.has_own_bank:
            save_bank(self.suite.bank, folder.own_bank)
        concurrency = self.concurrency or (1 if self.makes_sync_calls else ASYNC_CONCURRENCY)
        with Recorder(folder) as recorder, progress_bar("Talking", estimate(self.suite).turns, "turn") as bar:
            driver = Driver(
                self.system, self._partner, recorder, concurrency, self.stateful, bar.update, partial(skip_ahead, bar)
            )
            try:
                await driver.play(self.suite.conversations())
            except RunError as error:
                kept = f" What was said is kept in {folder.path}; {how_to_resume}." if bar.n else ""
                raise RunError(f"{error}{kept}") from error.__cause__
        if bar.n == bar.initial:
            print("It had finished already, so no call was made. To run afresh, use another folder.", file=sys.stderr)

    @property
    def _speaker(self) -> System | Chat:
        """The function that does the work: a built-in method only arranges calls to its chat function."""
        return self.system.chat if isinstance(self.system, Method) else self.system

    @property
    def _partner(self) -> Partner:
        return LLMPartner(self.partner_chat) if self.partner_chat else FrozenPartner()
