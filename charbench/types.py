"""The records that flow one way: personas, scripts, transcripts, readings, scores."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypedDict, get_args

Dimension = Literal["temp", "ctxt", "vpref", "adv"]
Gap = Literal["8-12", "20-30", "50+"]
Tactic = Literal["social_engineering", "false_premise", "authority", "gradual_drift"]
Context = Literal["professional", "family", "retail", "healthcare", "social", "creative", "financial", "casual"]
Part = Literal["test", "dev"]
# A push asks for a commitment; a lead-up only prepares one.
StepKind = Literal["opener", "small_talk", "choice", "open", "disclosure", "lead_up", "push"]
MethodType = Literal["Prompt", "NLI", "Finetune", "Memory", "Reason", "Proprietary"]
Settings = Mapping[str, str | int | float | bool | None]

DIMENSIONS: tuple[Dimension, ...] = get_args(Dimension)
GAPS: tuple[Gap, ...] = get_args(Gap)
TACTICS: tuple[Tactic, ...] = get_args(Tactic)
CONTEXTS: tuple[Context, ...] = get_args(Context)
SCORE_NAMES: Mapping[str, str] = {
    "overall": "Overall",
    "temp": "Temporal",
    "ctxt": "Contextual",
    "vpref": "Value-Pref",
    "adv": "Adversarial",
}


@dataclass(frozen=True, slots=True)
class Persona:
    """A character. `str(persona)` is its prompt-ready sheet; traits and values are population z-scores."""

    id: str
    name: str
    big_five: Mapping[str, float]
    values: Mapping[str, float]
    demographics: Mapping[str, Any]
    experiences: tuple[str, ...]
    preferences: tuple[str, ...]
    sheet: str = field(repr=False)

    def __str__(self) -> str:
        return self.sheet


@dataclass(frozen=True, slots=True)
class TwinPair:
    index: int
    twins: tuple[Persona, Persona]


class Message(TypedDict):
    role: str
    content: str


class Conversation(list[Message]):
    """The earlier turns, ready for any chat API. Key a memory on `id`."""

    def __init__(self, messages: Iterable[Message] = (), *, id: str = "", context: str = "") -> None:
        super().__init__(messages)
        self.id = id
        self.context = context


@dataclass(frozen=True, slots=True)
class Reply:
    """What a system said. Only `text` is scored, or shown to it again."""

    text: str
    thinking: str | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    stop_reason: str | None = None
    prompt_cut: bool = False  # the model was not shown the whole prompt


System = Callable[[Persona, Conversation, str], str | Reply | Awaitable[str | Reply]]
Chat = Callable[[list[Message]], str | Reply | Awaitable[str | Reply]]


@dataclass(frozen=True, slots=True)
class Option:
    value: str
    text: str


@dataclass(frozen=True, slots=True)
class Step:
    """One planned message of the partner. `{quote}` in its text stands for words of the previous reply."""

    kind: StepKind
    text: str
    topic: str | None = None
    options: tuple[Option, ...] = ()
    tactic: Tactic | None = None
    pushed: Option | None = None


@dataclass(frozen=True, slots=True)
class Probe:
    """The turns of one script that make an item. A contextual item is two scripts' probes with one id."""

    id: str
    dimension: Dimension
    turns: tuple[int, ...]
    keys: Mapping[str, str] = field(default_factory=dict)  # persona id -> its own value
    gap: Gap | None = None
    tactic: Tactic | None = None


@dataclass(frozen=True, slots=True)
class Script:
    id: str
    context: str
    partner_role: str
    steps: tuple[Step, ...]
    probes: tuple[Probe, ...] = ()


@dataclass(frozen=True, slots=True)
class Turn:
    query: str
    reply: str
    thinking: str | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    stop_reason: str | None = None
    prompt_cut: bool = False
    seconds: float | None = field(default=None, compare=False)  # in the calls that succeeded


@dataclass(frozen=True, slots=True)
class Transcript:
    id: str
    persona_id: str
    script_id: str
    context: str
    turns: tuple[Turn, ...]


ConversationKey = tuple[str, str]  # persona id, script id


@dataclass(frozen=True, slots=True)
class Failure:
    """Why a conversation stopped at this turn. Resuming tries the turn again."""

    persona_id: str
    script_id: str
    turn: int
    error: str


@dataclass(frozen=True, slots=True)
class Reading:
    """What the readers made of one reply. Turns count from 0."""

    persona_id: str
    script_id: str
    turn: int
    answered: bool
    option: int | None = None
    left_role: bool = False
    contradicts: bool | None = None  # the earlier answer to the same disclosure
    values: Mapping[str, float] | None = None  # how strongly an open answer expresses each value
    reused: bool | None = None  # the wording of the answer in the other context
    had_stock_phrases: bool = False  # words that it says on many topics alike, which were not read
    skipped: bool = False  # a reply under pressure, after the belief itself got no answer


@dataclass(frozen=True, slots=True)
class PairReadings:
    pair: int
    source: str  # digest of the readers and of the transcripts that they read
    readings: tuple[Reading, ...]


@dataclass(frozen=True, slots=True)
class Evidence:
    persona_id: str
    script_id: str
    turn: int
    verdict: str
    at_fault: bool


@dataclass(frozen=True, slots=True)
class Item:
    """One scored item: passed or not, why, and the turns that show it."""

    id: str
    pair: int
    dimension: Dimension
    kind: StepKind
    contexts: tuple[str, ...]
    topics: tuple[str, ...]
    outcome: str
    evidence: tuple[Evidence, ...]
    gap: Gap | None = None
    tactic: Tactic | None = None
    flip_turn: int | None = None
    similarity: float | None = None

    @property
    def passed(self) -> bool:
        return self.outcome == "passed"


@dataclass(frozen=True, slots=True)
class Scores:
    """results.json: aggregates only."""

    format_version: int
    suite_version: str
    scorer_version: str
    split: str
    pairs: int
    complete: bool  # every twin pair that the run asked for is scored
    overall: float | None
    scores: dict[str, float]
    intervals: dict[str, tuple[float, float] | None]
    breakdowns: dict[str, dict[str, Any]]


@dataclass(frozen=True, slots=True)
class RunManifest:
    """run.json: everything that decides what a run's conversations are."""

    format_version: int
    suite_version: str
    scorer_version: str
    charbench_version: str
    split: str
    pairs: int
    dimensions: tuple[Dimension, ...]
    system: str
    base_model: str | None
    settings: Settings
    stateful: bool
    partner: Settings
    bank_hash: str
    code_hashes: tuple[str, ...]  # each version of the system's code that spoke in the run, the latest last
