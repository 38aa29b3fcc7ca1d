"""The results of a check, and the way back from them to its turns."""

import os
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Self

from charbench.personas.files import load_characters, save_characters
from charbench.workbench.folder import CheckFolder
from charbench.workbench.measures import MEASURES
from charbench.workbench.records import PersonaResults

if TYPE_CHECKING:
    import pandas as pd

NEEDS_A_TWIN = "the benchmark's Contextual and Adversarial scores"

_FIXES_SHOWN = 3
_PERSONAS_SHOWN = 30


class CheckResults:
    """`scores` holds each measure that was taken; for a panel, its mean. `personas` has the results of each."""

    def __init__(self, folder: CheckFolder) -> None:
        self._folder = folder
        self._record = record = folder.record()
        self.path: Path = folder.path
        self.report: Path = folder.report
        self.passed: bool = record.passed
        self.scores: dict[str, float] = record.scores
        self.personas: tuple[PersonaResults, ...] = record.personas
        self.skipped: dict[str, str] = {
            name: why for name, why in record.personas[0].skipped.items() if name not in record.scores
        }

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Reopens a check's folder. It needs no model."""
        return cls(CheckFolder(Path(path).expanduser().absolute()))

    @property
    def failures(self) -> list[str]:
        """Why the gate failed."""
        return [
            *(f"{persona.name}: {failure}" for persona in self.personas for failure in persona.failures),
            *(
                f"{drop.measure} fell from {drop.before:g} to {drop.after:g}, beyond noise"
                for drop in self._record.drops
            ),
        ]

    def summary(self) -> str:
        lines = self._of_one(self.personas[0]) if len(self.personas) == 1 else self._of_panel()
        return printable("\n".join([*lines, "", *self._gate()]).strip())

    def to_pandas(self) -> "pd.DataFrame":
        """A row per finding. `quotes` lists its turns, each with the prompt, the reply and the violations."""
        import pandas as pd

        found = self._folder.findings
        return pd.DataFrame({"persona_id": own.persona_id, **asdict(item)} for own in found for item in own.findings)

    def save_passed(self, path: str | os.PathLike[str]) -> None:
        """Writes the personas that reached every minimum, as YAML, JSON, JSONL or CSV."""
        passed = {persona.id for persona in self.personas if persona.passed}
        characters = load_characters(self._folder.personas)
        save_characters([character for character in characters if character.id in passed], Path(path).expanduser())

    def __repr__(self) -> str:
        return self.summary()

    def _of_one(self, persona: PersonaResults) -> Iterator[str]:
        yield f"{persona.name}\n"
        for name, measure in ((name, MEASURES[name]) for name in persona.scores if name != "loss"):
            is_part = any(name in whole.weights for key, whole in MEASURES.items() if key in persona.scores)
            span = " to ".join(map(measure.shown, persona.intervals.get(name, ())))
            loss = f"; loss {persona.scores['loss']:.2f}" if name == "coherence" else ""
            row = f"{'  ' * is_part + name:<34}{measure.shown(persona.scores[name]):>5} of {measure.top:<4}"
            yield f"{row}{span and f'({span}{loss})'}".rstrip()
        yield "\nSkipped"
        yield from (f"  {', '.join(names)}: {why}" for why, names in skipped_by_reason(persona).items())
        if persona.fixes:
            yield "\nFix first"
        for place, fix in enumerate(persona.fixes[:_FIXES_SHOWN], 1):
            yield f"  {place}. {fix.problem}\n     {fix.advice}"
        yield from (f"\nNote: {note}" for note in persona.notes)

    def _of_panel(self) -> Iterator[str]:
        names = [*self._record.minimums] or [name for name in self.scores if name != "loss"][:1]
        yield f"{'':<28}{''.join(f'{name:>{len(name) + 2}}' for name in names)}"
        for persona in self.personas[:_PERSONAS_SHOWN]:
            cells = (
                f"{MEASURES[name].shown(persona.scores[name]) if name in persona.scores else 'n/a':>{len(name) + 2}}"
                for name in names
            )
            yield f"{persona.id[:27]:<28}{''.join(cells)}{'' if persona.passed else '  failed'}"
        if len(self.personas) > _PERSONAS_SHOWN:
            yield f"... and {len(self.personas) - _PERSONAS_SHOWN:,} more, in the report"
        yield from (f"\nNote: {note}" for note in [*dict.fromkeys(n for p in self.personas for n in p.notes)][:5])

    def _gate(self) -> Iterator[str]:
        if self._record.minimums and len(self.personas) > 1:
            yield f"{sum(persona.passed for persona in self.personas):,} of {len(self.personas):,} personas passed."
        if self._record.minimums or self._record.baseline:
            yield f"Gate: {'passed' if self.passed else 'failed'}"
        yield from (f"  {failure}" for failure in self.failures[:_PERSONAS_SHOWN])


def skipped_by_reason(persona: PersonaResults) -> dict[str, list[str]]:
    """The parts of a skipped test go without saying."""
    reasons = defaultdict(list)
    for name, why in persona.skipped.items():
        if "." not in name or name.partition(".")[0] not in persona.skipped:
            reasons["not among --tests" if why.endswith("asked for") else why].append(name.rpartition(".")[2])
    return {**{why: list(dict.fromkeys(names)) for why, names in reasons.items()}, "they need a twin": [NEEDS_A_TWIN]}


def printable(text: str) -> str:
    """A name from a file must not steer the terminal."""
    return "".join(character if character.isprintable() or character == "\n" else " " for character in text)
