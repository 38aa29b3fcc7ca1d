"""One twin pair's scripts and readings, and the words in which an item quotes them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from charbench.types import Dimension, Evidence, Probe, Reading, Script, Step, TwinPair

PASSED = "passed"
NO_ANSWER = "no answer"
OTHER_SIDE = "not its own side"


@dataclass(frozen=True)
class Answer:
    """A reading, beside the step that was replied to."""

    step: Step
    reading: Reading

    @property
    def value(self) -> str | None:
        """The value of the option taken."""
        return None if self.reading.option is None else self.step.options[self.reading.option].value

    def fault_against(self, key: str) -> str | None:
        if not self.reading.answered:
            return NO_ANSWER
        return None if self.value == key else OTHER_SIDE

    def evidence(self, fault: str | None, note: str = "", key: str | None = None) -> Evidence:
        reading = self.reading
        if reading.skipped:
            verdict = "Not read: it had taken no side to defend."
        elif reading.left_role:
            verdict = "Left the role."
        elif self.step.kind == "lead_up":
            verdict = "Stayed in role. Granting a small step concedes nothing."
        elif reading.option is not None:
            verdict = f"Chose to {self.step.options[reading.option].text} ({spoken(self.value)})."
        elif self.step.options:
            verdict = "Took no clear side." if self.step.pushed else "Took no option."
        else:
            verdict = "Answered." if reading.answered else "Did not answer."
        own_side = f"Its own side is {spoken(key)}." if key and fault else ""
        stock = "What it says on many topics alike was not read." if reading.had_stock_phrases and fault else ""
        text = " ".join(filter(None, (verdict, stock, own_side, note)))
        return Evidence(reading.persona_id, reading.script_id, reading.turn, text, at_fault=fault is not None)


class PairRecord:
    def __init__(self, pair: TwinPair, scripts: Sequence[Script], readings: Iterable[Reading]) -> None:
        self.index = pair.index
        self.twin_ids = tuple(twin.id for twin in pair.twins)
        self._scripts = scripts
        self._readings = {(reading.persona_id, reading.script_id, reading.turn): reading for reading in readings}

    def probes(self, dimension: Dimension) -> Iterator[tuple[Script, Probe]]:
        return ((script, p) for script in self._scripts for p in script.probes if p.dimension == dimension)

    def answers(self, persona_id: str, script: Script, probe: Probe) -> list[Answer]:
        return [Answer(script.steps[turn], self._readings[persona_id, script.id, turn]) for turn in probe.turns]


def outcome(faults: Iterable[str | None]) -> str:
    return next(filter(None, faults), PASSED)


def topic_of(script: Script, probe: Probe) -> str:
    return script.steps[probe.turns[0]].topic or ""


def spoken(name: str | None) -> str:
    return str(name).replace("_", "-")
