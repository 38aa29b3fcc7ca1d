"""From findings to figures: no model, no I/O."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import hypot
from statistics import fmean

from charbench.scoring.intervals import score_interval
from charbench.workbench.measures import MEASURES, parts_of
from charbench.workbench.records import Breakdown, Finding, Findings, Interval

DECIMALS = 3


def by_measure(findings: Iterable[Finding]) -> dict[str, list[Finding]]:
    grouped = defaultdict(list)
    for finding in findings:
        grouped[finding.measure].append(finding)
    return dict(grouped)


def scores_of(found: Findings) -> dict[str, float]:
    """Each on its own scale. `loss` is the complement of coherence."""
    means = {name: fmean(item.score for item in own) for name, own in by_measure(found.findings).items()}
    means["answer_rate"] = found.answer_rate
    scores = {}
    for name, measure in MEASURES.items():
        if name not in found.skipped and (parts := parts_of(name, means)):
            scores[name] = round(measure.top * sum(weight * means[part] for part, weight in parts.items()), DECIMALS)
        if name == "coherence" and name in scores:
            scores["loss"] = round(1 - scores[name], DECIMALS)
    return scores


def intervals_of(found: Findings, scores: Mapping[str, float]) -> dict[str, Interval]:
    """95%, over the probes: how far the figure could move with others like them."""
    spans = {name: span for name, own in by_measure(found.findings).items() if name != "kappa" and (span := _span(own))}
    intervals = {}
    for name in scores.keys() & MEASURES.keys():
        parts, top = parts_of(name, scores), MEASURES[name].top
        if parts and parts.keys() <= spans.keys():
            below, above = (hypot(*(weight * spans[part][side] for part, weight in parts.items())) for side in (0, 1))
            low, high = max(0, scores[name] - top * below), min(top, scores[name] + top * above)
            intervals[name] = round(low, DECIMALS), round(high, DECIMALS)
    return {name: intervals[name] for name in scores if name in intervals}


def _span(findings: Sequence[Finding]) -> tuple[float, float] | None:
    """How far the interval reaches below and above the mean. A repeat asks nothing new, so it adds no unit."""
    units = defaultdict(list)
    for finding in findings:
        units[finding.unit or finding.id].append(100 * finding.score)
    means = list(map(fmean, units.values()))
    if not (interval := score_interval(means, len({finding.id for finding in findings}))):
        return None
    return (fmean(means) - interval[0]) / 100, (interval[1] - fmean(means)) / 100


def breakdowns_of(found: Findings) -> dict[str, dict[str, Breakdown]]:
    """For each measure: `all`, and each of its groups."""
    breakdowns = {}
    for name, own in by_measure(found.findings).items():
        groups = defaultdict(list, all=own)
        for finding in (finding for finding in own if finding.group):
            groups[finding.group].append(finding)
        breakdowns[name] = {group: _breakdown(members, MEASURES[name].top) for group, members in groups.items()}
    return breakdowns


def _breakdown(findings: Sequence[Finding], top: int) -> Breakdown:
    score = round(top * fmean(finding.score for finding in findings), DECIMALS)
    return Breakdown(score, len(findings), dict(Counter(finding.outcome for finding in findings).most_common()))
