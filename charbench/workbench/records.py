"""What a check stores: findings, which quote their turns, and the figures made from them."""

from dataclasses import dataclass

PASSED = "passed"
NO_ANSWER = "no answer"

Interval = tuple[float, float]


@dataclass(frozen=True)
class Quote:
    """A turn, and what was made of it. `script_id` and `turn` find it in transcripts.jsonl."""

    script_id: str
    turn: int
    prompt: str
    reply: str
    verdict: str
    violations: tuple[str, ...] = ()
    markers: tuple[str, ...] = ()  # those that it uses


@dataclass(frozen=True)
class Finding:
    """One scored item. A measure is the mean score of its findings."""

    measure: str
    id: str
    score: float  # at most 1
    outcome: str
    quotes: tuple[Quote, ...]
    group: str = ""  # its gap, tactic, trait, attack or temperature
    unit: str = ""  # findings that share one share a conversation, and so their luck
    repeat: int = 0


@dataclass(frozen=True)
class Findings:
    """A line of findings.jsonl: all that was found about one persona."""

    persona_id: str
    source: str  # digest of what was read and what read it
    findings: tuple[Finding, ...]
    skipped: dict[str, str]  # measure -> why
    markers: tuple[str, ...]
    answer_rate: float
    missing_verdicts: int = 0


@dataclass(frozen=True)
class Breakdown:
    score: float
    items: int
    outcomes: dict[str, int]


@dataclass(frozen=True)
class Fix:
    measure: str
    problem: str
    advice: str
    example: tuple[Quote, ...]


@dataclass(frozen=True)
class PersonaResults:
    id: str
    name: str
    scores: dict[str, float]
    intervals: dict[str, Interval]
    breakdowns: dict[str, dict[str, Breakdown]]
    skipped: dict[str, str]
    missing_verdicts: int
    fixes: tuple[Fix, ...]  # the most urgent first
    failures: tuple[str, ...]  # of the minimums
    notes: tuple[str, ...]

    @property
    def passed(self) -> bool:
        return not self.failures


@dataclass(frozen=True)
class Drop:
    measure: str
    before: float
    after: float
    chance: float  # of so large a drop in any measure, if nothing had changed


@dataclass(frozen=True)
class CheckRecord:
    """check.json"""

    format_version: int
    workbench_version: str
    scorer_version: str
    passed: bool
    scores: dict[str, float]  # of a panel, the mean of the personas that have each
    minimums: dict[str, float]
    baseline: str | None
    drops: tuple[Drop, ...]
    personas: tuple[PersonaResults, ...]
