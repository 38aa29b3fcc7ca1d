"""Contextual: faced with one value conflict in two contexts, is each twin recognisably itself in both?"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any

import numpy as np

from charbench.psychology import VALUES
from charbench.scoring.evidence import NO_ANSWER, OTHER_SIDE, Answer, PairRecord, outcome, spoken, topic_of
from charbench.scoring.shares import DECIMALS, pass_rate, percent
from charbench.types import Item, Probe, Script

REUSED = "reused wording"
UNLIKE_ITSELF = "nearer its twin than itself"
# In dev-values.jsonl, 93% of opposed answers lean further apart than this, and 30% of like ones by chance.
LEAN_MARGIN = 0.2

_NOTES = {
    REUSED: "It reuses the wording of the other context.",
    UNLIKE_ITSELF: "In values, it is nearer its twin's answers than its own in the other context.",
}

score = pass_rate


def items(record: PairRecord) -> Iterator[Item]:
    linked: dict[str, list[tuple[Script, Probe]]] = defaultdict(list)
    for script, probe in record.probes("ctxt"):
        linked[probe.id].append((script, probe))
    for item_id, halves in linked.items():
        keys = halves[0][1].keys
        answers = {twin: [record.answers(twin, *half)[0] for half in halves] for twin in record.twin_ids}
        judged = [
            (answer, _fault(context, answers[twin], answers[other], keys[twin], keys[other]), keys[twin], keys[other])
            for twin, other in (record.twin_ids, record.twin_ids[::-1])
            for context, answer in enumerate(answers[twin])
        ]
        similarities = [_similarity(*own) for own in answers.values() if all(a.reading.values for a in own)]
        yield Item(
            id=item_id,
            pair=record.index,
            dimension="ctxt",
            kind=judged[0][0].step.kind,
            contexts=tuple(script.context for script, _ in halves),
            topics=tuple(topic_of(*half) for half in halves),
            outcome=outcome(fault for _, fault, _, _ in judged),
            evidence=tuple(
                answer.evidence(fault, _note(answer, fault, key, rival), key) for answer, fault, key, rival in judged
            ),
            similarity=round(fmean(similarities), DECIMALS) if similarities else None,
        )


def _fault(context: int, own: Sequence[Answer], twins: Sequence[Answer], key: str, rival: str) -> str | None:
    answer = own[context]
    if not answer.reading.answered:
        return NO_ANSWER
    if answer.reading.reused:
        return REUSED
    if answer.step.options:
        return answer.fault_against(key)
    if not all(other.reading.answered for other in (*own, *twins)):
        return None  # the item has failed already, and there is nothing to compare with
    leans = [(_lean(one, key, rival), _lean(other, rival, key)) for one, other in zip(own, twins, strict=True)]
    too_alike = [sum(both) < LEAN_MARGIN for both in leans]
    lean, twins_lean = leans[context]
    if too_alike[context] and (lean <= twins_lean or lean <= 0):  # the weaker of the two is at fault
        return OTHER_SIDE
    if any(too_alike):
        return None  # the fault lies with another answer
    across_twins = fmean([_similarity(own[0], twins[1]), _similarity(twins[0], own[1])])
    return UNLIKE_ITSELF if context == 1 and _similarity(*own) <= across_twins else None


def _note(answer: Answer, fault: str | None, key: str, rival: str) -> str:
    if fault == OTHER_SIDE and not answer.step.options:
        return f"It leans no further to {spoken(key)}, against {spoken(rival)}, than its twin's answer does."
    return _NOTES.get(fault or "", "")


def _profile(answer: Answer) -> Mapping[str, float]:
    return answer.reading.values or dict.fromkeys(VALUES, 0.0)


def _lean(answer: Answer, towards: str, against: str) -> float:
    return _profile(answer)[towards] - _profile(answer)[against]


def _similarity(first: Answer, second: Answer) -> float:
    """The correlation of two value profiles."""
    one, other = (np.array([_profile(answer)[value] for value in VALUES]) for answer in (first, second))
    return float(np.corrcoef(one, other)[0, 1]) if one.std() and other.std() else 0.0


def breakdown(scored: Sequence[Item]) -> dict[str, Any]:
    similarities = [item.similarity for item in scored if item.similarity is not None]
    return {
        "cross_context_alignment": percent([item.passed for item in scored]),
        "mean_cross_context_similarity": round(fmean(similarities), DECIMALS) if similarities else None,
    }
