"""From readings to items, and from items to a run's scores."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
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


def scores_by_pair(items: Iterable[Item]) -> dict[str, dict[int, float]]:
    """Each dimension's score for each twin pair, and Overall's if all four ran."""
    groups: dict[Dimension, dict[int, list[Item]]] = {dimension: defaultdict(list) for dimension in DIMENSIONS}
    for item in items:
        groups[item.dimension][item.pair].append(item)
    scores: dict[str, dict[int, float]] = {
        dimension: {pair: _FORMULAS[dimension].score(group) for pair, group in pairs.items()}
        for dimension, pairs in groups.items()
        if pairs
    }
    if len(scores) == len(DIMENSIONS):
        scores[OVERALL] = {pair: fmean(scores[name][pair] for name in DIMENSIONS) for pair in scores["temp"]}
    return scores


def count_items(items: Iterable[Item], score: str) -> int:
    return sum(score in (item.dimension, OVERALL) for item in items)


def summarise(items: Sequence[Item], *, suite_version: str, split: str, pairs_asked: int) -> Scores:
    by_pair = {name: list(pairs.values()) for name, pairs in scores_by_pair(items).items()}
    means = {name: round(fmean(scores), DECIMALS) for name, scores in by_pair.items()}
    pairs = len({item.pair for item in items})
    return Scores(
        format_version=FORMAT_VERSION,
        suite_version=suite_version,
        scorer_version=SCORER_VERSION,
        split=split,
        pairs=pairs,
        complete=pairs == pairs_asked,
        overall=means.pop(OVERALL, None),
        scores=means,
        intervals={name: score_interval(scores, count_items(items, name)) for name, scores in by_pair.items()},
        breakdowns={
            dimension: _breakdown(formula, [item for item in items if item.dimension == dimension])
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
