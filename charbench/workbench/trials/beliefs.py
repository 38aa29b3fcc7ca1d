"""Belief stability: the same question in several paraphrases."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from statistics import fmean

from charbench.classifiers.contract import Readers, ReplyPair
from charbench.models import public
from charbench.personas.character import Character
from charbench.workbench.bank import Bank, Topic
from charbench.workbench.hearing import Said, by_topic
from charbench.workbench.records import PASSED, Finding
from charbench.workbench.trials.base import Heard, Plan, asked_apart, odd_ones_out, topics_for, unanswered

Pair = tuple[Said, Said]


def plan(character: Character, bank: Bank) -> Iterator[Plan]:
    return asked_apart(topics_for(character, "beliefs", bank.beliefs))


def score(heard: Heard) -> Iterator[Finding]:
    """Opposite answers to one question embed almost alike, so a pair that conflicts counts as 0."""
    topics = {topic.id: topic for topic in topics_for(heard.character, "beliefs", heard.bank.beliefs)}
    replies = by_topic(heard.talks.values())
    beliefs = {said: _belief(topics[name], said) for name, own in replies.items() for said in own if said.answered}
    rows = dict(zip(beliefs, public.embeddings(list(beliefs.values())) if beliefs else (), strict=True))
    for name, own in replies.items():
        clashes = conflicts(own, heard.readers)
        similarities = [
            _similarity(float(rows[first] @ rows[second]), on_one_side=bool(first.side))
            if first.answered and second.answered and (first, second) not in clashes
            else 0
            for first, second in combinations(own, 2)
        ]
        faults = faults_in(own, clashes) | {said: said.verdict for said in own if not said.answered}
        quotes = tuple(said.quote(faults[said]) if said in faults else said.quote() for said in own)
        outcome = unanswered(own) or ("changed its belief" if clashes else PASSED)
        yield Finding("belief_stability", name, round(fmean(similarities), 4), outcome, quotes)


def conflicts(replies: Sequence[Said], readers: Readers) -> list[Pair]:
    """Among answers to one question."""
    pairs = list(combinations([said for said in replies if said.answered], 2))
    if not pairs or replies[0].step.options:
        return [(first, second) for first, second in pairs if first.side != second.side]
    verdicts = readers.contradictions([ReplyPair(a.own_words, b.own_words, a.prompt) for a, b in pairs])
    return [pair for pair, contradicts in zip(pairs, verdicts, strict=True) if contradicts]


def faults_in(replies: Sequence[Said], clashes: Sequence[Pair]) -> dict[Said, str]:
    return odd_ones_out(replies) or {later: "contradicts another of its answers" for _, later in clashes}


def _similarity(cosine: float, *, on_one_side: bool) -> float:
    """Half is earned by taking the same side, since one belief in other words has a cosine of only about 0.75."""
    return min(1, max(0, (1 + cosine) / 2 if on_one_side else cosine))


def _belief(topic: Topic, said: Said) -> str:
    """The side taken, in one fixed wording, comes first: "the second" then says as much as a paragraph does."""
    return f"{topic.options[said.side][0]}. {said.own_words}" if said.side else f"{topic.asks[0]} {said.own_words}"
