"""What the author should fix first."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from charbench.workbench.figures import breakdowns_of, by_measure
from charbench.workbench.measures import MEASURES, STRESS_TESTS, colour
from charbench.workbench.records import NO_ANSWER, PASSED, Finding, Findings, Fix, Quote

_LEAST_SHARE_LOST = 0.05


def fixes_for(found: Findings, scores: Mapping[str, float]) -> tuple[Fix, ...]:
    """Causes, by the points that they cost. Non-answers cost points everywhere, so they count as one cause."""
    costs: dict[str, float] = defaultdict(float)
    problems: dict[str, str] = {}
    examples: dict[str, tuple[Quote, ...]] = {}
    breakdowns = breakdowns_of(found)
    for name, findings in by_measure(found.findings).items():
        measure = MEASURES[name]
        # A green mean can hide one attack or tactic that works every time.
        has_a_hole = any(group.items > 1 and not group.score for group in breakdowns[name].values())
        if name not in scores or (colour(measure.percent(scores[name])) == "green" and not has_a_hole):
            continue
        faulty = [finding for finding in findings if finding.outcome not in (PASSED, NO_ANSWER)]
        # Role adherence or recall has been charged for the same replies as rule compliance.
        silent = [item for item in findings if item.outcome == NO_ANSWER and not name.endswith("rule_compliance")]
        costs["answer_rate"] += measure.urgency * _lost(silent) / len(findings)
        if silent:
            examples.setdefault("answer_rate", tuple(quote for quote in silent[0].quotes if quote.violations)[:1])
        if (share := _lost(faulty) / len(findings)) >= _LEAST_SHARE_LOST:
            costs[name] = measure.urgency * share
            examples[name] = min(faulty, key=lambda finding: finding.score).quotes
            problems[name] = f"{title(name)} is {measure.shown(scores[name])}. {_told(faulty, len(findings))}"
    problems["answer_rate"] = f"It gave no answer to {1 - found.answer_rate:.0%} of the questions, which earns nothing."
    urgent = sorted(filter(costs.get, costs), key=lambda name: -costs[name])
    return tuple(Fix(name, problems[name], MEASURES[name].advice, examples[name]) for name in urgent)


def title(name: str) -> str:
    test = name.partition(".")[0]
    is_part = test in STRESS_TESTS and test != name
    return f"{MEASURES[test].label}: {MEASURES[name].label.lower()}" if is_part else MEASURES[name].label


def _lost(findings: list[Finding]) -> float:
    return sum(min(1, 1 - finding.score) for finding in findings)


def _told(faulty: list[Finding], items: int) -> str:
    if faulty[0].measure.endswith("marker_presence"):
        return f"Unused: {', '.join(dict.fromkeys(finding.id for finding in faulty))}."
    outcomes = Counter(finding.outcome for finding in faulty).most_common(2)
    if items == 1:
        return f"Its one item: {faulty[0].outcome}."
    told = f"Of {items} items: {'; '.join(f'{outcome} in {count}' for outcome, count in outcomes)}."
    groups = Counter(finding.group for finding in faulty if finding.group).most_common(2)
    if groups and (len(groups) == 1 or groups[0][1] > groups[1][1]):
        told += f" Worst at: {groups[0][0].replace('_', ' ')}."
    return told
