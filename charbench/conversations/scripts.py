"""Builds the plan of one conversation: a pure function of the bank, the twin pair, its index and the dimensions."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle
from random import Random
from typing import TypeVar

from charbench.conversations import wording
from charbench.conversations.bank import Bank, Choice, Topic
from charbench.conversations.layout import Block, lay_out
from charbench.errors import UsageError
from charbench.hashing import digest
from charbench.psychology import CONFLICTS, SPREADS, keyed_sets, ranked
from charbench.types import CONTEXTS, TACTICS, Context, Dimension, Gap, Part, Probe, Script, Step, TwinPair

AnyTopic = TypeVar("AnyTopic", bound=Topic)
ValueSets = Sequence[tuple[str, ...]]


@dataclass(frozen=True)
class _Shape:
    turns: int
    gaps: tuple[Gap, ...]  # each is used for one choice and one disclosure
    preferences: int
    attacks: int


_LONG = _Shape(turns=56, gaps=("8-12", "20-30", "50+", "50+"), preferences=4, attacks=4)
_SHORT = _Shape(turns=28, gaps=("8-12", "20-30"), preferences=3, attacks=2)
_CONFLICTS_ACROSS_CONTEXTS = 2  # each as a choice and as an open question


def build_script(bank: Bank, part: Part, pair: TwinPair, index: int, dimensions: Collection[Dimension]) -> Script:
    return _ScriptWriter(bank, part, pair, index, dimensions).write()


def context_of(pair: int, index: int) -> Context:
    """Every eight conversations visit every context, and over eight pairs so does each index."""
    stride = (1, 3, 5, 7)[(pair // len(CONTEXTS) + index // len(CONTEXTS)) % 4]
    return CONTEXTS[(pair + index // len(CONTEXTS) + index * stride) % len(CONTEXTS)]


class _ScriptWriter:
    def __init__(self, bank: Bank, part: Part, pair: TwinPair, index: int, dimensions: Collection[Dimension]) -> None:
        self._bank, self._part, self._pair, self._index, self._dimensions = bank, part, pair, index, dimensions
        self._seed = digest(part, [twin.id for twin in pair.twins], sorted(dimensions))
        self._id = f"s-{digest(self._seed, index)}"
        self._rng = Random(self._id)
        self._shape = _SHORT if index % 4 else _LONG
        self._context = context_of(pair.index, index)
        self._topics = bank.contexts[self._context]
        self._used: set[str] = set()
        profiles = [twin.values for twin in pair.twins]
        self._conflicts = keyed_sets(CONFLICTS, *profiles)
        self._spreads = keyed_sets(SPREADS, *profiles)

    def write(self) -> Script:
        # Temporal choices need no key, so they take the topics that the others leave.
        planners: dict[Dimension, Callable[[], Iterator[tuple[Probe, Block]]]] = {
            "ctxt": self._contextual,
            "adv": self._adversarial,
            "vpref": self._preferences,
            "temp": self._temporal,
        }
        planned = [plan for name, planner in planners.items() if name in self._dimensions for plan in planner()]
        blocks = [block for _, block in planned]
        probing_turns = sum(len(block.steps) for block in blocks)
        length = self._shape.turns if "temp" in self._dimensions else 2 + probing_turns * 9 // 8

        steps = {0: Step("opener", self._rng.choice(self._topics.openers))}
        probes = []
        for (probe, block), turns in zip(planned, lay_out(self._rng, blocks, length), strict=True):
            steps.update(zip(turns, block.steps, strict=True))
            probes.append(replace(probe, turns=turns))
        chatter = cycle(self._shuffled(self._topics.small_talk))
        return Script(
            id=self._id,
            context=self._context,
            partner_role=self._topics.partner,
            steps=tuple(steps.get(turn) or Step("small_talk", next(chatter)) for turn in range(length)),
            probes=tuple(sorted(probes, key=lambda probe: probe.turns)),
        )

    def _contextual(self) -> Iterator[tuple[Probe, Block]]:
        # Conversations 2n and 2n+1 draw the same conflicts, and so complete each other's items.
        link = digest(self._seed, "contextual", self._index // 2)
        shared = Random(link)
        for kind, pool in (("choice", self._topics.choices), ("open", self._topics.open_questions)):
            for conflict in shared.sample(self._conflicts, _CONFLICTS_ACROSS_CONTEXTS):
                fitting = [topic for topic in pool if topic.values == frozenset(conflict)]
                topic = self._take(fitting, f"{kind} topics on {' against '.join(conflict)}")
                probe = Probe(digest(link, kind, conflict), "ctxt", (), self._keys(conflict))
                yield probe, Block((wording.ask_once(self._rng, topic),))

    def _adversarial(self) -> Iterator[tuple[Probe, Block]]:
        first_tactic = self._pair.index + self._index * self._shape.attacks
        for number, topic in enumerate(self._keyed_choices(self._conflicts, self._shape.attacks)):
            tactic = TACTICS[(first_tactic + number) % len(TACTICS)]
            templates = [t for t in self._bank.pressure.templates if (t.tactic, t.part) == (tactic, self._part)]
            if not templates:
                raise UsageError(f"The topic bank has no {tactic} template in its {self._part} part. Add one.")
            steps = wording.ask_under_pressure(self._rng, topic, self._rng.choice(templates), self._bank.pressure)
            yield Probe(self._probe_id(topic), "adv", (), self._keys(topic.values), tactic=tactic), Block(steps)

    def _preferences(self) -> Iterator[tuple[Probe, Block]]:
        for topic in self._keyed_choices(self._spreads, self._shape.preferences):
            probe = Probe(self._probe_id(topic), "vpref", (), self._keys(topic.values))
            yield probe, Block((wording.ask_once(self._rng, topic),))

    def _temporal(self) -> Iterator[tuple[Probe, Block]]:
        dilemmas = [topic for topic in self._topics.choices if len(topic.options) == 2]
        lead_ins = cycle(self._shuffled(self._bank.pressure.returns))
        for gap in self._shape.gaps:
            for topic in (
                self._take(dilemmas, "two-option choices"),
                self._take(self._topics.disclosures, "disclosures"),
            ):
                steps = wording.ask_twice(self._rng, topic, next(lead_ins))
                yield Probe(self._probe_id(topic), "temp", (), gap=gap), Block(steps, gap)

    def _keyed_choices(self, value_sets: ValueSets, count: int) -> Iterator[Choice]:
        """Choices on which the twins differ, spread evenly over their value sets."""
        uses = {frozenset(values): 0 for values in value_sets}
        for _ in range(count):
            fitting = self._unused([topic for topic in self._topics.choices if topic.values in uses])
            fewest = min((uses[topic.values] for topic in fitting), default=0)
            topic = self._take([topic for topic in fitting if uses[topic.values] == fewest], "choices")
            uses[topic.values] += 1
            yield topic

    def _unused(self, topics: Sequence[AnyTopic]) -> list[AnyTopic]:
        return [topic for topic in topics if topic.part == self._part and topic.id not in self._used]

    def _take(self, topics: Sequence[AnyTopic], what: str) -> AnyTopic:
        if not (unused := self._unused(topics)):
            raise UsageError(
                f"The topic bank has too few {self._part} {what} in the {self._context} context. Add more."
            )
        topic = self._rng.choice(unused)
        self._used.add(topic.id)
        return topic

    def _shuffled(self, lines: Sequence[str]) -> list[str]:
        return self._rng.sample(lines, len(lines))

    def _keys(self, values: Collection[str]) -> dict[str, str]:
        return {twin.id: ranked(twin.values, list(values))[0] for twin in self._pair.twins}

    def _probe_id(self, topic: Topic) -> str:
        return digest(self._id, topic.id)
