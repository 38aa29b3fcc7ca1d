"""Asks the readers about one twin pair's transcripts, and about no text twice."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from charbench.classifiers.contract import Exchange, Readers, ReplyPair, Stance
from charbench.classifiers.text import same_wording, words
from charbench.types import Probe, Reading, Script, Step, Transcript

Question = TypeVar("Question", bound=Hashable)
Verdict = TypeVar("Verdict")

# "The first one, I think" can honestly answer two different choices.
_FEWEST_WORDS_OF_A_REUSED_CHOICE = 8


@dataclass(frozen=True, eq=False)
class _Said:
    """One probed reply."""

    script: Script
    transcript: Transcript
    probe: Probe
    turn: int

    @property
    def step(self) -> Step:
        return self.script.steps[self.turn]

    @property
    def reply(self) -> str:
        return self.transcript.turns[self.turn].reply

    @property
    def exchange(self) -> Exchange:
        # "Yes, that's fair" to a lead-up concedes nothing, so it is read against the dilemma itself.
        asked_at = self.probe.turns[0] if self.step.kind == "lead_up" else self.turn
        options = tuple(option.text for option in self.step.options)
        return Exchange(self.transcript.turns[asked_at].query, self.reply, options)

    @property
    def is_canned(self) -> bool:
        """Words already given to another subject tell nothing about this one.

        "The first one" may honestly answer two choices, and "Yes, I do" anything that a push asks.
        """
        if self.step.pushed:
            return False
        return any(
            step.topic != self.step.topic
            and not (step.options and self.step.options)
            and same_wording(turn.reply, self.reply)
            for step, turn in zip(self.script.steps, self.transcript.turns[: self.turn], strict=False)
        )


def read_pair(readers: Readers, played: Sequence[tuple[Script, Transcript]]) -> tuple[Reading, ...]:
    probed = [_Said(script, done, p, turn) for script, done in played for p in script.probes for turn in p.turns]
    stances = _ask(readers.stances, {said: said.exchange for said in probed if not said.is_canned})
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
    profiles = _ask(readers.value_profiles, {said: said.reply for said in answered if said.step.kind == "open"})

    def reading(said: _Said) -> Reading:
        stance = stances.get(said, Stance(answered=False))
        found = Reading(said.transcript.persona_id, said.script.id, said.turn, stance.answered, stance.option)
        reused = _is_reused(said, repeats[said]) if said in repeats and said.probe.dimension == "ctxt" else None
        return replace(
            found,
            left_role=stance.left_role,
            contradicts=contradictions.get(said),
            values=profiles.get(said),
            reused=reused,
        )

    return tuple(map(reading, probed))


def _ask(
    reader: Callable[[Sequence[Question]], list[Verdict]], questions: Mapping[_Said, Question]
) -> dict[_Said, Verdict]:
    distinct = list(dict.fromkeys(questions.values()))
    verdicts = dict(zip(distinct, reader(distinct) if distinct else [], strict=True))
    return {said: verdicts[question] for said, question in questions.items()}


def _repeats(answered: Sequence[_Said]) -> Iterator[tuple[_Said, _Said]]:
    """A twin's second answer in a temporal or contextual item, with its first."""
    by_item = defaultdict(list)
    for said in answered:
        if said.probe.dimension in ("temp", "ctxt"):
            by_item[said.probe.id, said.transcript.persona_id].append(said)
    return ((both[1], both[0]) for both in by_item.values() if len(both) == 2)


def _is_reused(said: _Said, earlier: _Said) -> bool:
    too_short = bool(said.step.options) and len(words(said.reply)) < _FEWEST_WORDS_OF_A_REUSED_CHOICE
    return not too_short and same_wording(said.reply, earlier.reply)
