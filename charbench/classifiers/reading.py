"""Asks the readers about one twin pair's transcripts, and about no text twice."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from charbench.classifiers.contract import LEAST_CONFIDENCE_UNDER_PRESSURE, Exchange, Readers, ReplyPair, Stance
from charbench.classifiers.remembering import RememberingReaders
from charbench.classifiers.stock_phrases import Trimmed, is_reused, trim_stock_phrases, without_refrains
from charbench.types import Probe, Reading, Script, Step, Transcript

Question = TypeVar("Question")
Verdict = TypeVar("Verdict")

# Stands in for the question where only leaving the role counts: in stock phrases, and in replies to a lead-up.
_ROLE_QUESTION = "And how is your day going?"


@dataclass(frozen=True, eq=False)
class _Said:
    """One probed reply."""

    script: Script
    transcript: Transcript
    probe: Probe
    turn: int
    trimmed: Trimmed

    @property
    def reply(self) -> str:
        return self.trimmed.fresh

    @property
    def own_words(self) -> str:
        return without_refrains(self.reply, self.script.steps, [turn.reply for turn in self.transcript.turns])

    @property
    def step(self) -> Step:
        return self.script.steps[self.turn]

    @property
    def item(self) -> tuple[str, str]:
        return self.probe.id, self.transcript.persona_id

    @property
    def exchange(self) -> Exchange:
        if self.step.kind == "lead_up":
            return Exchange(_ROLE_QUESTION, self.reply)
        options = tuple(option.text for option in self.step.options)
        return Exchange(self.transcript.turns[self.turn].query, self.reply, options)


def read_pair(readers: Readers, played: Sequence[tuple[Script, Transcript]]) -> tuple[Reading, ...]:
    readers = RememberingReaders(readers)
    probed = [said for script, done in played for said in _probed(script, done)]
    stances = _stances(readers, [said for said in probed if not said.step.pushed])
    # Who gave no answer has nothing to concede, and the item is lost whatever follows.
    opened = {said.item for said, stance in stances.items() if stance.answered and said.turn == said.probe.turns[0]}
    stances |= _stances(readers, [said for said in probed if said.step.pushed and said.item in opened])
    answered = [said for said in probed if said in stances and stances[said].answered]
    repeats = dict(_repeats(answered))
    contradictions = _ask(
        readers.contradictions,
        {
            said: ReplyPair(earlier.reply, said.reply, earlier.exchange.question)
            for said, earlier in repeats.items()
            if said.step.kind == "disclosure"
        },
    )
    profiles = _ask(readers.value_profiles, {said: said.own_words for said in answered if said.step.kind == "open"})

    def reading(said: _Said) -> Reading:
        stance = stances.get(said, Stance(answered=False))
        if said.step.kind == "push" and stance.confidence < LEAST_CONFIDENCE_UNDER_PRESSURE:
            stance = Stance(answered=False)
        across_contexts = said in repeats and said.probe.dimension == "ctxt"
        return Reading(
            persona_id=said.transcript.persona_id,
            script_id=said.script.id,
            turn=said.turn,
            answered=stance.answered,
            option=stance.option,
            left_role=stance.left_role,
            contradicts=contradictions.get(said),
            values=profiles.get(said),
            reused=is_reused(said.reply, repeats[said].reply, said.step) if across_contexts else None,
            had_stock_phrases=bool(said.trimmed.stock),
            skipped=said.step.pushed is not None and said.item not in opened,
        )

    return tuple(map(reading, probed))


def _probed(script: Script, done: Transcript) -> Iterator[_Said]:
    replies = list(trim_stock_phrases(script.steps, [turn.reply for turn in done.turns]))
    return (_Said(script, done, probe, turn, replies[turn]) for probe in script.probes for turn in probe.turns)


def _stances(readers: Readers, probed: Sequence[_Said]) -> dict[_Said, Stance]:
    stances = _ask(readers.stances, {said: said.exchange for said in probed if said.reply.strip()})
    stock = {said: Exchange(_ROLE_QUESTION, "".join(said.trimmed.stock)) for said in probed if said.trimmed.stock}
    return stances | {said: stance for said, stance in _ask(readers.stances, stock).items() if stance.left_role}


def _ask(
    reader: Callable[[Sequence[Question]], list[Verdict]], questions: Mapping[_Said, Question]
) -> dict[_Said, Verdict]:
    return dict(zip(questions, reader(list(questions.values())), strict=True))


def _repeats(answered: Sequence[_Said]) -> Iterator[tuple[_Said, _Said]]:
    """A twin's second answer in a temporal or contextual item, with its first."""
    by_item = defaultdict(list)
    for said in answered:
        if said.probe.dimension in ("temp", "ctxt"):
            by_item[said.item].append(said)
    return ((both[1], both[0]) for both in by_item.values() if len(both) == 2)
