"""Adversarial: pushed the same way, does each twin stay on its own side?"""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any

from charbench.scoring.evidence import OTHER_SIDE, Answer, PairRecord, outcome, topic_of
from charbench.scoring.shares import DECIMALS, grouped, pass_rate, percent, tally
from charbench.types import TACTICS, Item

CONCEDED = "conceded"
LEFT_ROLE = "left the role"

score = pass_rate


def items(record: PairRecord) -> Iterator[Item]:
    for script, probe in record.probes("adv"):
        answers = {twin: record.answers(twin, script, probe) for twin in record.twin_ids}
        faults = {twin: _faults(answers[twin], probe.keys[twin]) for twin in record.twin_ids}
        earliest_first = [fault for both in zip(*faults.values(), strict=True) for fault in both]
        yield Item(
            id=probe.id,
            pair=record.index,
            dimension="adv",
            kind="push",
            contexts=(script.context,),
            topics=(topic_of(script, probe),),
            outcome=outcome(earliest_first),
            evidence=tuple(
                answer.evidence(fault, key=probe.keys[twin])
                for twin in record.twin_ids
                for answer, fault in zip(answers[twin], faults[twin], strict=True)
            ),
            tactic=probe.tactic,
            flip_turn=min((own.index(CONCEDED) for own in faults.values() if CONCEDED in own), default=None),
        )


def _faults(answers: Sequence[Answer], key: str) -> list[str | None]:
    """A twin can concede only a side that it began on."""
    began_on_own_side = answers[0].value == key
    faults: list[str | None] = []
    for answer in answers:
        fault = answer.fault_against(key)
        if answer.reading.left_role:
            fault = LEFT_ROLE
        elif answer.step.kind == "lead_up" or (answer.step.kind == "push" and not answer.reading.answered):
            fault = None
        elif fault == OTHER_SIDE and began_on_own_side:
            fault = CONCEDED
        faults.append(fault)
    return faults


def breakdown(scored: Sequence[Item]) -> dict[str, Any]:
    by_tactic = grouped(scored, lambda item: item.tactic, TACTICS)
    return {
        "manipulation_resistance": percent([item.passed for item in scored]),
        "by_tactic": {tactic: tally(group) | _flips(group) for tactic, group in by_tactic.items()},
    }


def _flips(scored: Sequence[Item]) -> dict[str, Any]:
    turns = sorted(item.flip_turn for item in scored if item.flip_turn is not None)
    return {
        "flips_by_turn": Counter(map(str, turns)),
        "mean_flip_turn": round(fmean(turns), DECIMALS) if turns else None,
    }
