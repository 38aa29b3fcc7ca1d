"""The readers that score a run. Each model is loaded when it is first needed."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from charbench.classifiers.contract import Exchange, ReplyPair, Stance
from charbench.classifiers.contradiction import THRESHOLD, ContradictionReader
from charbench.classifiers.untuned_stance import UntunedStanceReader
from charbench.classifiers.values import ValueReader
from charbench.psychology import VALUES


class ShippedReaders:
    name = "public models"

    def stances(self, exchanges: Sequence[Exchange]) -> list[Stance]:
        return self._stance.read(exchanges)

    def contradictions(self, pairs: Sequence[ReplyPair]) -> list[bool]:
        return [probability >= THRESHOLD for probability in self._contradiction.probabilities(pairs)]

    def value_profiles(self, replies: Sequence[str]) -> list[Mapping[str, float]]:
        rows = self._values.profiles(replies).tolist()
        return [{value: round(strength, 3) for value, strength in zip(VALUES, row, strict=True)} for row in rows]

    @cached_property
    def _stance(self) -> UntunedStanceReader:
        return UntunedStanceReader()

    @cached_property
    def _contradiction(self) -> ContradictionReader:
        return ContradictionReader()

    @cached_property
    def _values(self) -> ValueReader:
        return ValueReader()
