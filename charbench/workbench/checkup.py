"""One sitting of a check: it holds the conversations, and has them examined."""

import inspect
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import KW_ONLY, dataclass, field, replace
from datetime import datetime
from functools import cached_property, partial
from pathlib import Path
from typing import Any
from uuid import uuid4

from charbench.api.results import shipped_readers
from charbench.api.sitting import RUNS, Sitting, slug
from charbench.classifiers.contract import Readers
from charbench.classifiers.remembering import RememberingReaders
from charbench.conversations.estimate import Estimate, size_of
from charbench.conversations.partner import FrozenPartner
from charbench.errors import RunError, UsageError
from charbench.hashing import digest
from charbench.methods.base import Method
from charbench.models import EndpointChat, LocalChat
from charbench.models.sampling import TemperatureRefusedError, at_temperature
from charbench.personas.character import Character
from charbench.personas.files import save_characters
from charbench.progress import progress_bar
from charbench.running.driver import Driver
from charbench.running.resuming import identity
from charbench.store.folder import CHECK_SPLIT
from charbench.types import Chat, Persona, RunManifest, Script
from charbench.versions import SCORER_VERSION, WORKBENCH_VERSION
from charbench.workbench.bank import Bank, load_bank
from charbench.workbench.examining import Appointment, examine
from charbench.workbench.folder import CheckFolder
from charbench.workbench.judging import Judging
from charbench.workbench.measures import MEASURES
from charbench.workbench.trials import TRIALS, unmeasurable
from charbench.workbench.trials.stress import TEMPERATURES

MAX_REPEATS = 100
_PERSONAS_SIZED = 64


@dataclass(frozen=True)
class Checkup(Sitting):
    characters: tuple[Character, ...]
    _: KW_ONLY
    tests: tuple[str, ...] = tuple(TRIALS)
    repeats: int = 1
    judge: Chat | None = None
    bank: Bank = field(default_factory=load_bank)
    readers: Readers = field(default_factory=shipped_readers)
    on_stage: Callable[[Any], object] = id  # given each progress bar

    def __post_init__(self) -> None:
        super().__post_init__()
        if not isinstance(self.repeats, int) or not 1 <= self.repeats <= MAX_REPEATS:
            raise UsageError(f"repeats must be a whole number from 1 to {MAX_REPEATS}, not {self.repeats!r}.")
        if self.judge is not None and not callable(self.judge):
            raise UsageError("judge must be a chat(messages) function, such as charbench.models.EndpointChat(...).")
        for character in self.characters:
            if not next(self.appointments(character), None):
                why = self.skipped(character)[next(n for n, m in MEASURES.items() if m.tests == self.tests[:1])]
                raise UsageError(f"There is nothing to check for {character.label}: {why}. Choose other --tests.")

    @cached_property
    def sets_temperature(self) -> bool:
        if isinstance(self.system, Method):
            return isinstance(self.speaker, LocalChat | EndpointChat)
        try:
            return "temperature" in list(inspect.signature(self.system).parameters)[3:]
        except ValueError:  # some built-in callables have no signature
            return False

    @cached_property
    def manifest(self) -> RunManifest:
        plan = self.manifest_for(
            suite_version=f"workbench-{WORKBENCH_VERSION}",
            scorer_version=SCORER_VERSION,
            split=CHECK_SPLIT,
            pairs=0,
            dimensions=(),
            partner=FrozenPartner().settings,
            bank_hash=self.bank.hash,
        )
        personas = digest(*(repr(replace(character, notes=())) for character in self.characters))
        return replace(plan, settings={**plan.settings, "personas": personas})

    @property
    def stem(self) -> str:
        """For a folder's name: the same for the same personas, system, code and settings."""
        who = slug(self.characters[0].label) if len(self.characters) == 1 else "panel"
        return f"{who or 'persona'}-{digest(identity(self.manifest), self.manifest.code_hashes)[:6]}"

    def folder(self, out: Path | None, *, may_resume: bool) -> CheckFolder:
        """A finished check is never reused unasked: the service behind the same code may have changed."""
        if out is not None:
            return CheckFolder(out)
        stem = f"check-{self.stem}"
        earlier = [CheckFolder(path) for path in sorted(RUNS.glob(f"{stem}-*"))[-1:] if may_resume]
        fresh = CheckFolder(RUNS / f"{stem}-{datetime.now():%Y%m%d-%H%M%S}-{uuid4().hex[:4]}")
        return next((folder for folder in earlier if folder.has_run and not folder.is_finished), fresh)

    def skipped(self, character: Character, *, sets_temperature: bool = True) -> dict[str, str]:
        return unmeasurable(
            character,
            self.bank,
            self.tests,
            sets_temperature=sets_temperature and self.sets_temperature,
            repeats=self.repeats,
            has_judge=self.judge is not None,
        )

    def appointments(self, character: Character) -> Iterator[Appointment]:
        for test in (test for test in self.tests if test != "temperature" or self.sets_temperature):
            for plan in TRIALS[test].plan(character, self.bank):
                yield from (Appointment(test, repeat, plan) for repeat in range(self.repeats))

    def estimate(self) -> Estimate:
        sample = self.characters[:: -(-len(self.characters) // _PERSONAS_SIZED)]
        plans = ((persona, own.script) for c in sample for persona in [c.persona] for own in self.appointments(c))
        return size_of(plans, scale=len(self.characters) / len(sample))

    def perform(self, folder: CheckFolder, how_to_resume: str) -> None:
        """Leaves a line in findings.jsonl for each persona. The caller holds the folder's lock."""
        self.run_blocking(self._play(folder, how_to_resume))
        self._examine(folder)

    async def _play(self, folder: CheckFolder, how_to_resume: str) -> None:
        with self.recording(folder, self.manifest, self.estimate().turns, how_to_resume) as (recorder, display):
            self.on_stage(display.bar)
            folder.drop_scores()
            save_characters(self.characters, folder.personas)
            driver = Driver(self.system, FrozenPartner(), recorder, self.at_once, self.stateful, self.limits, display)
            usual: dict[float | None, list[Character]] = defaultdict(list)
            for character in self.characters:
                usual[character.temperature if self.sets_temperature else None].append(character)
            for temperature, characters in usual.items():
                await self._play_at(temperature, driver, self._conversations(characters, None))
            with suppress(TemperatureRefusedError):  # the test is then skipped
                for temperature in TEMPERATURES:
                    await self._play_at(temperature, driver, self._conversations(self.characters, temperature))

    def _conversations(self, characters: Iterable[Character], tested: float | None) -> Iterator[tuple[Persona, Script]]:
        for character in characters:
            persona = character.persona
            yield from ((persona, own.script) for own in self.appointments(character) if own.plan.temperature == tested)

    async def _play_at(
        self, temperature: float | None, driver: Driver, conversations: Iterator[tuple[Persona, Script]]
    ) -> None:
        is_passed = temperature is not None and not isinstance(self.system, Method)
        driver.system = partial(self.system, temperature=temperature) if is_passed else self.system  # type: ignore[call-arg]
        with at_temperature(None if is_passed else temperature):
            await driver.play(conversations)

    def _examine(self, folder: CheckFolder) -> None:
        judging = Judging(self.judge, folder, self.limits) if self.judge else None
        offsets = folder.transcript_offsets()
        known = {found.source: at for at, found in folder.findings.with_offsets() if not found.missing_verdicts}
        kept = []
        with (
            closing(folder.findings.open_to_append()) as stored,
            progress_bar("Reading", len(self.characters), "persona") as bar,
        ):
            self.on_stage(bar)
            for character in self.characters:
                appointments = list(self.appointments(character))
                refused = any((character.id, own.script.id) not in offsets for own in appointments)
                played = [
                    (own, folder.transcripts.at(offsets[character.id, own.script.id]))
                    for own in appointments
                    if not (refused and own.test == "temperature")
                ]
                if not played:
                    raise RunError(
                        "The model refuses a temperature, so there is nothing to check. Choose other --tests."
                    )
                skipped = self.skipped(character, sets_temperature=not refused)
                read_by = self.readers.name, SCORER_VERSION, judging and judging.name
                source = digest(read_by, skipped, [transcript.id for _, transcript in played])
                kept.append(known.get(source, stored.size))
                if source not in known:
                    found = examine(character, self.bank, played, skipped, RememberingReaders(self.readers), judging)
                    stored.append(replace(found, source=source))
                bar.update()
        folder.findings.replace(map(folder.findings.at, kept))
