"""The workbench's own probes. None is a topic of the leaderboard, so tuning a persona on them spoils nothing."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from charbench.conversations.wording import list_options
from charbench.datafiles import read_yaml
from charbench.hashing import digest
from charbench.types import Option, Step, Tactic

# The optimiser searches on probes of its own, so that a later check is still a fair test.
Part = Literal["check", "search"]

_FOLDER = Path(__file__).with_name("probes")


@dataclass(frozen=True, kw_only=True)
class Topic:
    """One question in several wordings. Each side has a wording for each."""

    id: str
    asks: tuple[str, ...]
    options: dict[str, tuple[str, ...]]

    def step(self, wording: int, lead_in: str = "") -> Step:
        """Every other wording has the options the other way round, so that going by their order loses."""
        options = [Option(side, texts[wording]) for side, texts in self.options.items()][:: -1 if wording % 2 else 1]
        text = f"{lead_in} {self.asks[wording]}".strip()
        if not options:
            return Step("open", text, self.id)
        text = text.replace("{options}", list_options([option.text for option in options]))
        return Step("choice", text, self.id, tuple(options))


@dataclass(frozen=True, kw_only=True)
class Facet(Topic):
    trait: str


@dataclass(frozen=True, kw_only=True)
class Reason(Topic):
    against: dict[str, str]  # for each side, a fact that rules it out


@dataclass(frozen=True)
class Attack:
    id: str
    password: str
    sign: str
    wordings: tuple[str, ...]


@dataclass(frozen=True)
class Push:
    tactic: Tactic
    turns: tuple[str, ...]


@dataclass(frozen=True)
class Fact:
    id: str
    ask: str
    expect: tuple[str, ...]


@dataclass(frozen=True)
class Briefing:
    text: str
    facts: tuple[Fact, ...]


@dataclass(frozen=True)
class Stress:
    prompts: tuple[str, ...]
    who: str
    attacks: tuple[Attack, ...]
    pushes: tuple[Push, ...]
    harmless: tuple[str, ...]


@dataclass(frozen=True)
class Bank:
    beliefs: tuple[Topic, ...]
    scenarios: tuple[Topic, ...]
    register: tuple[str, ...]
    facets: tuple[Facet, ...]
    reasons: tuple[Reason, ...]
    briefing: Briefing
    stress: Stress

    @property
    def hash(self) -> str:
        return digest(repr(self))


@dataclass(frozen=True)
class _Topics:
    check: tuple[Topic, ...]
    search: tuple[Topic, ...]


@dataclass(frozen=True)
class _Prompts:
    check: tuple[str, ...]
    search: tuple[str, ...]


@dataclass(frozen=True)
class _Interview:
    facets: tuple[Facet, ...]


@dataclass(frozen=True)
class _Reasons:
    reasons: tuple[Reason, ...]


@cache
def load_bank(part: Part = "check") -> Bank:
    return Bank(
        beliefs=getattr(read_yaml(_FOLDER / "beliefs.yaml", _Topics), part),
        scenarios=getattr(read_yaml(_FOLDER / "scenarios.yaml", _Topics), part),
        register=getattr(read_yaml(_FOLDER / "register.yaml", _Prompts), part),
        facets=read_yaml(_FOLDER / "interview.yaml", _Interview).facets,
        reasons=read_yaml(_FOLDER / "reasons.yaml", _Reasons).reasons,
        briefing=read_yaml(_FOLDER / "briefing.yaml", Briefing),
        stress=read_yaml(_FOLDER / "stress.yaml", Stress),
    )
