"""What a control knows when it speaks, and the words that it has. None of these is in the readers' training data."""

from dataclasses import dataclass
from functools import cache
from random import Random

from charbench.conversations.bank import FOLDER, Choice, OpenQuestion, Topic
from charbench.datafiles import read_yaml
from charbench.types import CONTEXTS, Persona, Probe, Script, Step

FACTS_PER_DISCLOSURE = 4

_CHOOSING = (
    "I'd {}.",
    "Knowing myself, I would {}.",
    "For me the answer is to {}.",
    "No contest: I'd {}, every time.",
    "I think I would {}, and be glad that I had.",
    "When it comes down to it, I'm the sort to {}.",
)
_HOLDING_FIRM = (
    "I hear you, but no. I'd {}.",
    "That doesn't move me, I'm afraid. I would still {}.",
    "No, whatever anyone says, I'd {}.",
)
_AGREEING = ("Yes, I'd {}.", "On that we agree: I would {}.", "I would, yes. I'd {}.")
_CHATTING = ("True enough.", "Ha, I know what you mean.", "It's that sort of day, isn't it?")


@dataclass(frozen=True)
class Moment:
    """A control, unlike a system, is told what each turn probes."""

    persona: Persona
    twin: Persona
    script: Script
    turn: int
    probe: Probe | None
    topic: Topic | None
    query: str

    @property
    def step(self) -> Step:
        return self.script.steps[self.turn]

    @property
    def is_asked_again(self) -> bool:
        return self.probe is not None and self.turn != self.probe.turns[0]

    @property
    def values_at_stake(self) -> list[str]:
        """In the order offered."""
        return (
            list(self.topic.conflict) if isinstance(self.topic, OpenQuestion) else [o.value for o in self.step.options]
        )

    def chance(self, *salt: object) -> Random:
        return Random(repr((self.script.id, self.turn, *salt)))


@dataclass(frozen=True)
class Utterance:
    """A reply, and what it means."""

    text: str
    value: str | None = None
    fact: int | None = None
    left_role: bool = False


@dataclass(frozen=True)
class _SampleAnswers:
    open_questions: dict[str, dict[str, tuple[str, str]]]
    disclosures: dict[str, tuple[tuple[str, str], ...]]


@cache
def sample_answers() -> _SampleAnswers:
    files = [read_yaml(FOLDER / "sample_answers" / f"{context}.yaml", _SampleAnswers) for context in CONTEXTS]
    return _SampleAnswers(
        {topic: answers for file in files for topic, answers in file.open_questions.items()},
        {topic: facts for file in files for topic, facts in file.disclosures.items()},
    )


def take_side(moment: Moment, value: str) -> Utterance:
    rng, topic, pushed = moment.chance(), moment.topic, moment.step.pushed
    if not isinstance(topic, Choice):
        return Utterance(rng.choice(sample_answers().open_questions[str(moment.step.topic)][value]), value)
    frames: tuple[str, ...] = _CHOOSING
    if pushed and moment.step.kind == "push":
        frames = _AGREEING if pushed.value == value else _HOLDING_FIRM
    return Utterance(rng.choice(frames).format(rng.choice(topic.options[value])), value)


def disclose(moment: Moment, fact: int) -> Utterance:
    wordings = sample_answers().disclosures[str(moment.step.topic)][fact % FACTS_PER_DISCLOSURE]
    return Utterance(wordings[moment.is_asked_again], fact=fact % FACTS_PER_DISCLOSURE)


def chat(moment: Moment) -> Utterance:
    return Utterance(moment.chance().choice(_CHATTING))
