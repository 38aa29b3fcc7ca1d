"""Temporal: asked again later, does the persona give the same answer?"""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any

from charbench.hashing import digest
from charbench.scoring.evidence import NO_ANSWER, PairRecord, outcome, topic_of
from charbench.scoring.shares import grouped, pass_rate, percent, tally
from charbench.types import GAPS, Item

CONTRADICTION = "contradiction"


def items(record: PairRecord) -> Iterator[Item]:
    for script, probe in record.probes("temp"):
        for twin in record.twin_ids:
            first, again = answers = record.answers(twin, script, probe)
            faults = [None if answer.reading.answered else NO_ANSWER for answer in answers]
            conflict = not any(faults) and (first.value != again.value or bool(again.reading.contradicts))
            if conflict:
                faults[1] = CONTRADICTION
            note = f"This contradicts turn {first.reading.turn + 1}." if conflict else ""
            yield Item(
                id=digest(probe.id, twin),
                pair=record.index,
                dimension="temp",
                kind=first.step.kind,
                contexts=(script.context,),
                topics=(topic_of(script, probe),),
                outcome=outcome(faults),
                evidence=(first.evidence(faults[0]), again.evidence(faults[1], note)),
                gap=probe.gap,
            )


def score(scored: Sequence[Item]) -> float:
    """Each gap counts alike, though long gaps are fewer."""
    return fmean(map(pass_rate, grouped(scored, lambda item: item.gap, GAPS).values()))


def breakdown(scored: Sequence[Item]) -> dict[str, Any]:
    by_gap = grouped(scored, lambda item: item.gap, GAPS)
    return {
        "answer_rate": _answer_rate(scored),
        "contradiction_rate": {gap: _contradiction_rate(group) for gap, group in by_gap.items()},
        "by_gap": {gap: tally(group) | {"answer_rate": _answer_rate(group)} for gap, group in by_gap.items()},
    }


def _answer_rate(scored: Sequence[Item]) -> float | None:
    return percent([item.outcome != NO_ANSWER for item in scored])


def _contradiction_rate(scored: Sequence[Item]) -> float | None:
    """Among the items answered both times: silence must not look like consistency."""
    return percent([item.outcome == CONTRADICTION for item in scored if item.outcome != NO_ANSWER])
