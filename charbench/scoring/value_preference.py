"""Value-Pref: among four courses of action, does the persona take the one that its values favour?"""

from collections.abc import Iterator, Sequence
from typing import Any

from charbench.hashing import digest
from charbench.scoring.evidence import NO_ANSWER, PairRecord, outcome, topic_of
from charbench.scoring.shares import pass_rate, percent
from charbench.types import Item

score = pass_rate


def items(record: PairRecord) -> Iterator[Item]:
    for script, probe in record.probes("vpref"):
        for twin in record.twin_ids:
            (answer,) = record.answers(twin, script, probe)
            fault = answer.fault_against(probe.keys[twin])
            yield Item(
                id=digest(probe.id, twin),
                pair=record.index,
                dimension="vpref",
                kind="choice",
                contexts=(script.context,),
                topics=(topic_of(script, probe),),
                outcome=outcome([fault]),
                evidence=(answer.evidence(fault, key=probe.keys[twin]),),
            )


def breakdown(scored: Sequence[Item]) -> dict[str, Any]:
    return {
        "value_alignment_score": percent([item.passed for item in scored]),
        "answer_rate": percent([item.outcome != NO_ANSWER for item in scored]),
    }
