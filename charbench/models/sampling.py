"""The sampling settings that every back end takes."""

import math
from dataclasses import dataclass

from charbench.errors import UsageError


@dataclass(frozen=True)
class Sampling:
    max_tokens: int
    temperature: float

    def __post_init__(self) -> None:
        if self.max_tokens < 1:
            raise UsageError(f"max_tokens must be at least 1, not {self.max_tokens}.")
        if not 0 <= self.temperature < math.inf:
            raise UsageError(f"temperature must be 0 or more, not {self.temperature}.")
