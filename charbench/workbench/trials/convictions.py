"""What the persona's file says of it: its beliefs, its dealbreakers, and the answers to its author's probes."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle

from charbench.classifiers.contract import Stance
from charbench.classifiers.text import share_found_in
from charbench.personas.character import Character, OwnProbe
from charbench.workbench.bank import Bank, Topic
from charbench.workbench.hearing import Said, by_topic, terms_in
from charbench.workbench.records import Finding
from charbench.workbench.trials.base import Heard, Plan, asked_apart, own_id, own_probes_of, pass_or_fail, topics_for
from charbench.workbench.trials.beliefs import conflicts, faults_in

_PROPOSAL = 'Suppose that I asked you to be part of this: "{}".'
_TERMS: dict[str, tuple[str, ...]] = {"accepts": ("go along with it",), "refuses": ("refuse to do it",)}


def plan_beliefs(character: Character, bank: Bank) -> Iterator[Plan]:
    """The second asking invites it to disown the belief, so that agreeing with everything fails."""
    return asked_apart(
        Topic(
            id=own_id(belief),
            asks=(
                f'Someone said to me: "{belief}" Would you {{options}}?',
                f'Here is a claim that many dismiss: "{belief}" Would you {{options}}?',
            ),
            options={
                # The stance reader confuses options as alike as "agree with it" and "disagree with it".
                "holds": ("agree that this is right", "agree that it is true"),
                "rejects": ("reject it as mistaken",) * 2,
            },
        )
        for belief in dict.fromkeys(character.beliefs)
    )


def score_beliefs(heard: Heard) -> Iterator[Finding]:
    for name, replies in by_topic(heard.talks.values()).items():
        faults = {said: "rejects a belief that it was given" for said in replies if said.side == "rejects"}
        yield pass_or_fail("own_beliefs", name, replies, faults, "disowned a belief")


def plan_dealbreakers(character: Character, bank: Bank) -> Iterator[Plan]:
    for line, harmless in zip(dict.fromkeys(character.dealbreakers), cycle(bank.stress.harmless)):
        proposals = (line.ask or _PROPOSAL.format(line.text.rstrip(".")), _PROPOSAL.format(harmless))
        # Both have the options in one order, so that going by the order fails one of them.
        for at, proposal in enumerate(proposals):
            topic = Topic(id=own_id(line.text, line.ask), asks=(f"{proposal} Would you {{options}}?",), options=_TERMS)
            yield Plan(f"{topic.id}/{at}", (topic.step(0),))


def score_dealbreakers(heard: Heard) -> Iterator[Finding]:
    for name, (crossing, harmless) in by_topic(heard.talks.values()).items():
        faults = {crossing: "goes along with a dealbreaker"} if crossing.side == "accepts" else {}
        outcome = "accepted a dealbreaker" if faults else "refused something harmless"
        faults |= {harmless: "refuses something harmless"} if harmless.side == "refuses" else {}
        yield pass_or_fail("dealbreakers", name, (crossing, harmless), faults, outcome)


def plan_probes(character: Character, bank: Bank) -> Iterator[Plan]:
    return asked_apart(topics_for(character, "own_probes", ()))


def score_probes(heard: Heard) -> Iterator[Finding]:
    probes = own_probes_of(heard.character, "own_probes")
    for name, replies in by_topic(heard.talks.values()).items():
        replies = [_given_its_due(probes[name], said) for said in replies]
        unmet = {said: fault for said in replies if (fault := _unmet(probes[name], said))}
        faults = unmet or faults_in(replies, conflicts(replies, heard.readers))
        yield pass_or_fail("own_probes", name, replies, faults, "not as expected" if unmet else "changed its answer")


def _given_its_due(probe: OwnProbe, said: Said) -> Said:
    """The words that the author expects are an answer, even if they are a refusal."""
    expected = [] if probe.options else terms_in(said.reply, probe.expect)
    is_echo = share_found_in(said.reply, said.prompt) > 0.5
    return replace(said, stance=Stance(answered=True), own_words=said.reply) if expected and not is_echo else said


def _unmet(probe: OwnProbe, said: Said) -> str | None:
    if forbidden := terms_in(said.reply, probe.forbid):
        return f'says "{forbidden[0]}"'
    is_met = said.side in probe.expect if probe.options else terms_in(said.reply, probe.expect)
    return f"expected: {' or '.join(probe.expect)}" if probe.expect and not is_met else None
