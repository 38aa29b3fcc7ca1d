"""From readings to items, and from items to a run's scores."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import fmean
from typing import Any, Protocol

from charbench.scoring import adversarial, contextual, temporal, value_preference
from charbench.scoring.evidence import PairRecord
from charbench.scoring.intervals import score_interval
from charbench.scoring.shares import DECIMALS, grouped, tally
from charbench.types import CONTEXTS, DIMENSIONS, Dimension, Item, Reading, Scores, Script, TwinPair
from charbench.versions import FORMAT_VERSION, SCORER_VERSION

OVERALL = "overall"


class _Formula(Protocol):
    def items(self, record: PairRecord, /) -> Iterator[Item]: ...
    def score(self, scored: Sequence[Item], /) -> float: ...
    def breakdown(self, scored: Sequence[Item], /) -> dict[str, Any]: ...


_FORMULAS: Mapping[Dimension, _Formula] = {
    "temp": temporal,
    "ctxt": contextual,
    "vpref": value_preference,
    "adv": adversarial,
}


def score_pair(pair: TwinPair, scripts: Sequence[Script], readings: Iterable[Reading]) -> list[Item]:
    record = PairRecord(pair, scripts, readings)
    return [item for formula in _FORMULAS.values() for item in formula.items(record)]


class Outcomes:
    """A run's items, without what tells one from another. Like ones share a record, so millions fit in memory."""

    def __init__(self, items: Iterable[Item]) -> None:
        self._groups: dict[Dimension, dict[int, list[Item]]] = {name: defaultdict(list) for name in DIMENSIONS}
        shared: dict[Item, Item] = {}
        for item in items:
            bare = replace(item, id="", pair=0, topics=(), evidence=())
            self._groups[item.dimension][item.pair].append(shared.setdefault(bare, bare))
        self.pairs = {pair for groups in self._groups.values() for pair in groups}

    def scores_by_pair(self) -> dict[str, dict[int, float]]:
        """Each dimension's score for each twin pair, and Overall's if all four ran."""
        scores: dict[str, dict[int, float]] = {
            dimension: {pair: _FORMULAS[dimension].score(group) for pair, group in pairs.items()}
            for dimension, pairs in self._groups.items()
            if pairs
        }
        if len(scores) == len(DIMENSIONS):
            scores[OVERALL] = {pair: fmean(scores[name][pair] for name in DIMENSIONS) for pair in scores["temp"]}
        return scores

    def count(self, score: str, pairs: Collection[int]) -> int:
        counted = [groups for dimension, groups in self._groups.items() if score in (dimension, OVERALL)]
        return sum(len(groups.get(pair, ())) for groups in counted for pair in pairs)

    def of(self, dimension: Dimension) -> list[Item]:
        return [item for group in self._groups[dimension].values() for item in group]


def summarise(items: Iterable[Item], *, suite_version: str, split: str, pairs_asked: int) -> Scores:
    outcomes = Outcomes(items)
    by_pair = {name: list(pairs.values()) for name, pairs in outcomes.scores_by_pair().items()}
    means = {name: round(fmean(scores), DECIMALS) for name, scores in by_pair.items()}
    pairs = len(outcomes.pairs)
    return Scores(
        format_version=FORMAT_VERSION,
        suite_version=suite_version,
        scorer_version=SCORER_VERSION,
        split=split,
        pairs=pairs,
        complete=pairs == pairs_asked,
        overall=means.pop(OVERALL, None),
        scores=means,
        intervals={
            name: score_interval(scores, outcomes.count(name, outcomes.pairs)) for name, scores in by_pair.items()
        },
        breakdowns={
            dimension: _breakdown(formula, outcomes.of(dimension))
            for dimension, formula in _FORMULAS.items()
            if dimension in means
        },
    )


def _breakdown(formula: _Formula, items: Sequence[Item]) -> dict[str, Any]:
    in_context = {context: [item for item in items if context in item.contexts] for context in CONTEXTS}
    by_kind = grouped(items, lambda item: item.kind, sorted({item.kind for item in items}))
    return {
        "items": len(items),
        "outcomes": dict(sorted(Counter(item.outcome for item in items).items())),
        **formula.breakdown(items),
        "by_kind": {kind: tally(group) for kind, group in by_kind.items()},
        "by_context": {context: tally(group) for context, group in in_context.items() if group},
    }
