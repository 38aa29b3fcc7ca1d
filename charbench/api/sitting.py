"""A system under test and how it is called: what a benchmark run and a persona's check have in common."""

import re
import sys
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypeVar

from charbench.api.display import Display
from charbench.calling import is_async, name_of, run_blocking
from charbench.errors import RunError, UsageError
from charbench.hashing import digest
from charbench.methods.base import Method
from charbench.models.chats import settings_of
from charbench.progress import progress_bar
from charbench.retrying import Limits
from charbench.running.fingerprint import code_hash
from charbench.running.resuming import claim
from charbench.store.folder import RunFolder
from charbench.store.recorder import Recorder
from charbench.types import Chat, RunManifest, Settings, System
from charbench.versions import FORMAT_VERSION

Result = TypeVar("Result")

RUNS = Path("runs")
ASYNC_CONCURRENCY = 8
MAX_CONCURRENCY = 1024


def slug(name: str) -> str:
    return re.sub(r"[^\w-]+", "-", name, flags=re.ASCII).strip("-")[:40]


@dataclass(frozen=True)
class Sitting:
    system: System
    _: KW_ONLY
    base_model: str | None = None
    stateful: bool = False
    concurrency: int | None = None
    accept_changed_code: bool = False
    name: str | None = None
    source_hash: str | None = None  # of the file that the system came from, where that is known
    limits: Limits = field(default_factory=Limits)

    def __post_init__(self) -> None:
        asked = self.concurrency
        if asked is not None and (not isinstance(asked, int) or not 1 <= asked <= MAX_CONCURRENCY):
            raise UsageError(f"concurrency must be a whole number from 1 to {MAX_CONCURRENCY}, not {asked!r}.")

    def manifest_for(self, **plan: Any) -> RunManifest:
        """`plan` is the fields that say what is asked."""
        settings = self._settings
        return RunManifest(
            format_version=FORMAT_VERSION,
            charbench_version=version("charbench"),
            system=self.name or (self.system.name if isinstance(self.system, Method) else name_of(self.system)),
            base_model=self.base_model or (str(settings["model"]) if "model" in settings else None),
            settings=settings,
            stateful=self.stateful,
            code_hashes=(self.source_hash or digest(code_hash(self.system), code_hash(self.speaker)),),
            **plan,
        )

    @property
    def speaker(self) -> System | Chat:
        """The function that does the work: a built-in method only arranges calls to its chat function."""
        return self.system.chat if isinstance(self.system, Method) else self.system

    @cached_property
    def at_once(self) -> int:
        all_async = all(map(is_async, self._callables))
        return self.concurrency or min(MAX_CONCURRENCY, self._workers * (ASYNC_CONCURRENCY if all_async else 1))

    def run_blocking(self, work: Coroutine[Any, Any, Result]) -> Result:
        return run_blocking(work, makes_sync_calls=self._makes_sync_calls, needs_loop=self._needs_loop)

    @contextmanager
    def recording(
        self, folder: RunFolder, manifest: RunManifest, turns: int, how_to_resume: str
    ) -> Iterator[tuple[Recorder, Display]]:
        """The caller holds the folder's lock."""
        verb = "Resuming" if folder.has_run else "Writing to"
        claim(folder, manifest, accept_changed_code=self.accept_changed_code)
        print(f"{verb} {folder.path}", file=sys.stderr)
        with Recorder(folder) as recorder, progress_bar("Talking", turns, "turn") as bar:
            display = Display(bar)
            try:
                yield recorder, display
            except RunError as error:
                kept = f" What was said is kept in {folder.path}; {how_to_resume}." if bar.n else ""
                raise RunError(f"{error}{kept}") from error.__cause__
            finally:
                bar.close()
                if bar.n:
                    print(recorder.usage(), file=sys.stderr)
        if not display.turns:
            print("It had finished already, so no call was made. To run afresh, use another folder.", file=sys.stderr)

    @property
    def _callables(self) -> list[System | Chat]:
        """A wrapper names the functions that it calls, since one sync function among them sets the pace."""
        return list(getattr(self.system, "calls_into", [self.speaker]))

    @property
    def _workers(self) -> int:
        return 1

    @property
    def _makes_sync_calls(self) -> bool:
        return not all(map(is_async, self._callables))

    @property
    def _needs_loop(self) -> bool:
        return is_async(self.system) or self.at_once > 1

    @property
    def _settings(self) -> Settings:
        return (
            {**self._chat_settings(self.system.chat), **self.system.options} if isinstance(self.system, Method) else {}
        )

    def _chat_settings(self, chat: Chat) -> Settings:
        return settings_of(chat)
