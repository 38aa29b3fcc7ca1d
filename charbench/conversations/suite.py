"""The splits, and the lazily built conversations of one run."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from charbench.conversations.bank import Bank, default_bank
from charbench.conversations.scripts import build_script
from charbench.errors import UsageError, one_of
from charbench.personas.frozen import load_pairs
from charbench.types import DIMENSIONS, Dimension, Part, Persona, Script, TwinPair
from charbench.versions import SUITE_VERSION


@dataclass(frozen=True)
class Split:
    name: str
    pairs: range
    conversations: int
    part: Part = "test"


SPLITS = {
    split.name: split
    for split in (
        Split("smoke", range(1), 4),
        Split("mini", range(16), 2),
        Split("test", range(32), 8),
        Split("full", range(1024), 96),
        Split("dev", range(32, 64), 8, part="dev"),
    )
}


@dataclass(frozen=True)
class Suite:
    split: Split
    pairs: tuple[TwinPair, ...]
    dimensions: tuple[Dimension, ...]
    bank: Bank

    @classmethod
    def select(
        cls,
        split: str,
        dimensions: Iterable[str] | str | None = None,
        pairs: int | None = None,
        bank: Bank | None = None,
    ) -> Self:
        """Checks what a user asked for."""
        chosen = SPLITS[one_of("split", split, SPLITS)]
        if pairs is not None and (not isinstance(pairs, int) or not 1 <= pairs <= len(chosen.pairs)):
            raise UsageError(
                f"pairs must be a whole number from 1 to {len(chosen.pairs)} on the {chosen.name} split, not {pairs!r}."
            )
        twin_pairs = tuple(load_pairs()[index] for index in chosen.pairs[:pairs])
        return cls(chosen, twin_pairs, _dimensions(dimensions), bank or default_bank())

    @property
    def has_own_bank(self) -> bool:
        return self.bank.hash != default_bank().hash

    @property
    def version(self) -> str:
        return f"{SUITE_VERSION}+{self.bank.hash[:8]}" if self.has_own_bank else SUITE_VERSION

    @property
    def personas(self) -> tuple[Persona, ...]:
        return tuple(twin for pair in self.pairs for twin in pair.twins)

    def script(self, pair: TwinPair, index: int) -> Script:
        return build_script(self.bank, self.split.part, pair, index, self.dimensions)

    def scripts(self, pair: TwinPair) -> list[Script]:
        return [self.script(pair, index) for index in range(self.split.conversations)]

    def conversations(self) -> Iterator[tuple[Persona, Script]]:
        return ((twin, script) for pair in self.pairs for script in self.scripts(pair) for twin in pair.twins)


def _dimensions(names: Iterable[str] | str | None) -> tuple[Dimension, ...]:
    if names is None:
        return DIMENSIONS
    listed = names.replace(",", " ").split() if isinstance(names, str) else names
    asked = {one_of("dimension", name, DIMENSIONS) for name in listed}
    if not asked:
        raise UsageError(f"No dimension was given. Choose from: {', '.join(DIMENSIONS)}.")
    return tuple(dimension for dimension in DIMENSIONS if dimension in asked)
