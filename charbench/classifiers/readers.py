"""The readers that score a run. Each model is loaded when it is first needed."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from hashlib import sha256

from charbench.classifiers.adapters import WEIGHTS_FILE
from charbench.classifiers.contract import Exchange, ReplyPair, Stance
from charbench.classifiers.contradiction import THRESHOLD, ContradictionReader
from charbench.classifiers.labelled import FOLDER
from charbench.classifiers.stance import StanceReader
from charbench.classifiers.values import ValueReader
from charbench.psychology import VALUES


class ShippedReaders:
    @cached_property
    def name(self) -> str:
        return sha256(b"".join(path.read_bytes() for path in sorted(FOLDER.glob(f"*/{WEIGHTS_FILE}")))).hexdigest()[:16]

    def stances(self, exchanges: Sequence[Exchange]) -> list[Stance]:
        return self._stance.read(exchanges)

    def contradictions(self, pairs: Sequence[ReplyPair]) -> list[bool]:
        return [probability >= THRESHOLD for probability in self._contradiction.probabilities(pairs)]

    def value_profiles(self, replies: Sequence[str]) -> list[Mapping[str, float]]:
        rows = self._values.profiles(replies).tolist()
        return [{value: round(strength, 3) for value, strength in zip(VALUES, row, strict=True)} for row in rows]

    @cached_property
    def _stance(self) -> StanceReader:
        return StanceReader().load_adapter(FOLDER)

    @cached_property
    def _contradiction(self) -> ContradictionReader:
        return ContradictionReader().load_adapter(FOLDER)

    @cached_property
    def _values(self) -> ValueReader:
        return ValueReader().load_adapter(FOLDER)
