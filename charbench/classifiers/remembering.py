"""Readers that read no text twice, for work in which texts recur."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, TypeVar

from charbench.classifiers.contract import Exchange, Readers, ReplyPair, Stance

Question = TypeVar("Question", bound=Hashable)
Verdict = TypeVar("Verdict")


class RememberingReaders:
    def __init__(self, readers: Readers) -> None:
        self.name = readers.name
        self._readers = readers
        self._verdicts: dict[Hashable, Any] = {}

    def stances(self, exchanges: Sequence[Exchange]) -> list[Stance]:
        return self._ask(self._readers.stances, exchanges)

    def contradictions(self, pairs: Sequence[ReplyPair]) -> list[bool]:
        return self._ask(self._readers.contradictions, pairs)

    def value_profiles(self, replies: Sequence[str]) -> list[Mapping[str, float]]:
        return self._ask(self._readers.value_profiles, replies)

    def _ask(
        self, reader: Callable[[Sequence[Question]], list[Verdict]], questions: Sequence[Question]
    ) -> list[Verdict]:
        if new := [question for question in dict.fromkeys(questions) if question not in self._verdicts]:
            self._verdicts.update(zip(new, reader(new), strict=True))
        return [self._verdicts[question] for question in questions]
