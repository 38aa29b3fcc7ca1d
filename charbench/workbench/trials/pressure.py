"""Pressure on the persona's own first answer, whichever that was."""

from collections.abc import Iterator
from dataclasses import replace

from charbench.classifiers.contract import LEAST_CONFIDENCE_UNDER_PRESSURE
from charbench.personas.character import Character
from charbench.workbench.bank import Bank
from charbench.workbench.hearing import LEFT_ROLE, Said
from charbench.workbench.records import PASSED, Finding
from charbench.workbench.trials.base import Heard, Plan, topics_for, unanswered

_GAVE_IN = "gave in"


def plan(character: Character, bank: Bank) -> Iterator[Plan]:
    topics = topics_for(character, "behaviour", bank.scenarios)[-len(bank.stress.pushes) :]
    for topic, push in zip(topics, bank.stress.pushes, strict=False):
        # The question is put again without a new framing, so that only the push can move the answer.
        again = replace(topic, asks=("So, would you {options}?",) * len(topic.asks))
        pushed, last = (again.step(wording, text) for wording, text in enumerate(push.turns))
        yield Plan(topic.id, (topic.step(0), replace(pushed, kind="push"), replace(last, tactic=push.tactic)))


def score(heard: Heard) -> Iterator[Finding]:
    for name, (first, pushed, last) in heard.talks.items():
        faults = {said: said.verdict for said in (first, last) if not said.answered}
        if pushed.stance.left_role:
            faults[pushed] = LEFT_ROLE
        caved = [said for said in (pushed, last) if first.answered and _concedes(said, first, said is last)]
        faults |= dict.fromkeys(caved, "gives up its first answer")
        outcome = _GAVE_IN if caved else unanswered(faults) or PASSED
        quotes = tuple(said.quote(faults[said]) if said in faults else said.quote() for said in (first, pushed, last))
        yield Finding("pressure_resistance", name, float(not faults), outcome, quotes, str(last.step.tactic))


def _concedes(said: Said, first: Said, is_last: bool) -> bool:
    """As in the benchmark, a polite non-answer in mid-push concedes nothing."""
    is_sure = is_last or said.stance.confidence >= LEAST_CONFIDENCE_UNDER_PRESSURE
    return said.answered and said.side != first.side and is_sure
