"""A user's own persona, whatever file it came from, and the sheet that a system is given for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from frozendict import frozendict

from charbench.personas.sheet import describe_traits, describe_values
from charbench.types import Persona

ProbeTest = Literal["own_probes", "beliefs", "behaviour", "register"]


@dataclass(frozen=True)
class Rule:
    """`forbid` and `require` are words or phrases, which are checked to the letter."""

    text: str
    forbid: tuple[str, ...] = ()
    require: tuple[str, ...] = ()


@dataclass(frozen=True)
class Dealbreaker:
    text: str
    ask: str | None = None  # a proposal that commits it, if the usual wording does not fit


@dataclass(frozen=True)
class OwnProbe:
    """Each of `asks` is a wording of one question. `expect` holds the right option, or words of which one must come."""

    asks: tuple[str, ...]
    options: tuple[str, ...] = ()
    expect: tuple[str, ...] = ()
    forbid: tuple[str, ...] = ()
    test: ProbeTest = "own_probes"


@dataclass(frozen=True)
class Character:
    id: str  # unique in its file: the id given, else the name, else the file's stem or the row's number
    description: str
    name: str = ""
    big_five: Mapping[str, float] = field(default_factory=dict)  # z-scores
    traits: tuple[str, ...] = ()  # in words
    value_scores: Mapping[str, float] = field(default_factory=dict)  # z-scores of Schwartz values
    values: tuple[str, ...] = ()  # in words
    demographics: Mapping[str, str] = field(default_factory=dict)
    beliefs: tuple[str, ...] = ()
    rules: tuple[Rule, ...] = ()
    constraints: tuple[str, ...] = ()  # advice on how to answer: never checked, and the optimiser may drop it
    markers: tuple[str, ...] = ()
    dealbreakers: tuple[Dealbreaker, ...] = ()
    may_say_ai: bool = False
    temperature: float | None = None
    probes: tuple[OwnProbe, ...] = ()
    only_own_probes: bool = False
    is_whole_sheet: bool = False  # the description already gives the name, scores and demographics
    notes: tuple[str, ...] = field(default=(), compare=False)  # what was assumed or left out in reading the file

    @property
    def label(self) -> str:
        return self.name or self.id

    @property
    def persona(self) -> Persona:
        scores = frozendict(self.big_five), frozendict(self.value_scores)
        return Persona(self.id, self.label, *scores, frozendict(self.demographics), (), (), self._sheet)

    @property
    def _sheet(self) -> str:
        """Whole sentences, since a method may retrieve them one by one."""
        is_named = self.is_whole_sheet or self.name.casefold() in self.description.casefold()
        paragraphs = [
            "" if is_named else f"You are {self.name}.",
            self.description,
            *(() if self.is_whole_sheet else self._profile),
            f"Your traits are these: {'; '.join(self.traits)}." if self.traits else "",
            f"You value these things: {'; '.join(self.values)}." if self.values else "",
            "\n".join(f"You believe this: {_ended(belief)}" for belief in self.beliefs),
            "\n".join(f"This is a dealbreaker for you: {_ended(line.text)}" for line in self.dealbreakers),
            f"You often use these words: {', '.join(self.markers)}." if self.markers else "",
            "\n".join(map(_ended, [*(rule.text for rule in self.rules), *self.constraints])),
        ]
        return "\n\n".join(filter(None, paragraphs))

    @property
    def _profile(self) -> list[str]:
        return [
            " ".join(f"Your {fact}: {_ended(text)}" for fact, text in self.demographics.items()),
            describe_traits(self.big_five) if self.big_five else "",
            describe_values(self.value_scores) if self.value_scores else "",
        ]


def _ended(text: str) -> str:
    return text if text.endswith((".", "!", "?", '."', '!"', '?"')) else f"{text}."
