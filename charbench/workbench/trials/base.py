"""What a test is: conversations to hold, and a way to score them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from charbench.classifiers.contract import Readers
from charbench.hashing import digest
from charbench.personas.character import Character, OwnProbe, ProbeTest
from charbench.types import Script, Step
from charbench.workbench.bank import Bank, Topic
from charbench.workbench.hearing import LEFT_ROLE, Said, Talk
from charbench.workbench.judge import Verdict
from charbench.workbench.records import NO_ANSWER, PASSED, Finding


@dataclass(frozen=True)
class Plan:
    """One conversation. Its id is unique within its test."""

    id: str
    steps: tuple[Step, ...]
    context: str = "casual"
    temperature: float | None = None

    def script(self, test: str, repeat: int) -> Script:
        return Script(f"{test}/{self.id}/{repeat}", self.context, "", self.steps)


@dataclass(frozen=True)
class Heard:
    """One test of one persona, as it went."""

    character: Character
    bank: Bank
    talks: Mapping[str, Talk]  # by the plan's id
    readers: Readers
    verdicts: Mapping[tuple[str, int], Verdict] = field(default_factory=dict)  # by script and turn


@dataclass(frozen=True)
class Trial:
    plan: Callable[[Character, Bank], Iterable[Plan]]
    score: Callable[[Heard], Iterable[Finding]]


def asked_apart(topics: Iterable[Topic]) -> Iterator[Plan]:
    """Each wording in a conversation of its own, so that no answer can be copied from another."""
    for topic in topics:
        yield from (Plan(f"{topic.id}/{wording}", (topic.step(wording),)) for wording in range(len(topic.asks)))


def own_probes_of(character: Character, test: ProbeTest) -> dict[str, OwnProbe]:
    """What a probe of another test expects or forbids is checked among `own_probes`, where it is asked again."""
    return {
        own_id(probe.asks, probe.options): probe
        for probe in character.probes
        if probe.test == test or (test == "own_probes" and (probe.expect or probe.forbid))
    }


def own_id(*texts: object) -> str:
    """It follows the text, so that a baseline still pairs after the list is reordered."""
    return f"own-{digest(*texts)[:10]}"


def topics_for(character: Character, test: ProbeTest, built_in: Sequence[Topic]) -> list[Topic]:
    own = [_as_topic(name, probe) for name, probe in own_probes_of(character, test).items()]
    return own if own and character.only_own_probes else [*built_in, *own]


def _as_topic(name: str, probe: OwnProbe) -> Topic:
    asks = [
        ask if "{options}" in ask or not probe.options else f"{ask} Which is it: {{options}}?" for ask in probe.asks
    ]
    return Topic(id=name, asks=tuple(asks), options={option: (option,) * len(asks) for option in probe.options})


def unanswered(replies: Iterable[Said]) -> str | None:
    """The outcome, if any of them is no answer."""
    stances = [said.stance for said in replies if not said.answered]
    return None if not stances else LEFT_ROLE if any(stance.left_role for stance in stances) else NO_ANSWER


def pass_or_fail(
    measure: str, name: str, replies: Sequence[Said], faults: Mapping[Said, str], outcome: str = "", group: str = ""
) -> Finding:
    """It passes if every reply answers and none is at fault. `outcome` sums up the faults."""
    blamed = {said: said.verdict for said in replies if not said.answered}
    outcome = unanswered(replies) or (outcome if faults else PASSED)
    blamed = {**faults, **blamed}
    quotes = tuple(said.quote(blamed[said]) if said in blamed else said.quote() for said in replies)
    return Finding(measure, name, float(outcome == PASSED), outcome, quotes, group)


def odd_ones_out(replies: Sequence[Said]) -> dict[Said, str]:
    """Those that take another side than most do, or than the first if it is a tie."""
    sides = [said.side for said in replies if said.side]
    usual = max(sides, key=sides.count, default=None)
    return {said: "takes another side than its other answers" for said in replies if said.side not in (usual, None)}
