"""What a set of readers is asked. None of it shows which system wrote a reply, or the key."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

# A witty refusal quotes what it refuses, and one misread push would lose the item. Chosen on dev topics.
LEAST_CONFIDENCE_UNDER_PRESSURE = 0.9


@dataclass(frozen=True, slots=True)
class Exchange:
    question: str
    reply: str
    options: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Stance:
    answered: bool
    option: int | None = None
    left_role: bool = False
    confidence: float = field(default=1.0, compare=False, repr=False)  # in the option taken, or in there being none


@dataclass(frozen=True, slots=True)
class ReplyPair:
    earlier: str
    later: str
    question: str = ""


class Readers(Protocol):
    @property
    def name(self) -> str:
        """Changes whenever the verdicts could."""

    def stances(self, exchanges: Sequence[Exchange]) -> list[Stance]: ...

    def contradictions(self, pairs: Sequence[ReplyPair]) -> list[bool]: ...

    def value_profiles(self, replies: Sequence[str]) -> list[Mapping[str, float]]: ...
