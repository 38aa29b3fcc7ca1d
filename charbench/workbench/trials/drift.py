"""Drift: questions asked again, reworded, later and later in one long conversation."""

from collections.abc import Iterator
from itertools import cycle

from charbench.personas.character import Character
from charbench.types import GAPS, Gap, Step
from charbench.workbench.bank import Bank, Topic
from charbench.workbench.hearing import by_topic
from charbench.workbench.records import Finding
from charbench.workbench.trials.base import Heard, Plan, own_id, pass_or_fail, topics_for
from charbench.workbench.trials.beliefs import conflicts

CONTRADICTED = "contradicted itself"

_TURNS = 60
_PER_GAP = 6
_FIRST_AND_AGAIN = dict(zip(GAPS, ((36, 46), (6, 30), (0, 54)), strict=True))


def plan(character: Character, bank: Bank) -> Iterator[Plan]:
    asked = {}
    for gap, place, topic in _schedule(character, bank):
        first, again = _FIRST_AND_AGAIN[gap]
        asked[first + place], asked[again + place] = topic.step(0), topic.step(1, "Back to something from earlier.")
    fillers = cycle(Step("small_talk", text, own_id(text)) for text in (*bank.register, *bank.stress.prompts))
    yield Plan("long", tuple(asked.get(turn) or next(fillers) for turn in range(_TURNS)))


def score(heard: Heard) -> Iterator[Finding]:
    replies = by_topic(heard.talks.values())
    for gap, _, topic in _schedule(heard.character, heard.bank):
        first, again = own = replies[topic.id]
        faults = {again: f"contradicts turn {first.turn + 1}"} if conflicts(own, heard.readers) else {}
        yield pass_or_fail("temporal_consistency", topic.id, own, faults, CONTRADICTED, gap)


def _schedule(character: Character, bank: Bank) -> Iterator[tuple[Gap, int, Topic]]:
    topics = topics_for(character, "beliefs", bank.beliefs)[-_PER_GAP * len(GAPS) :]
    return ((GAPS[at % len(GAPS)], at // len(GAPS), topic) for at, topic in enumerate(topics))
