"""Register stability: how little the style varies, whatever the tone of the prompt."""

from collections.abc import Iterator, Sequence
from math import dist
from statistics import fmean

from charbench.personas.character import Character
from charbench.types import Step
from charbench.workbench.bank import Bank
from charbench.workbench.hearing import each_said
from charbench.workbench.records import PASSED, Finding
from charbench.workbench.style import Style, style_of
from charbench.workbench.trials.base import Heard, Plan, own_id, own_probes_of, unanswered

# The standard deviation at which a feature earns nothing, chosen on the dev voices of benchmarks/workbench_readers.py.
# It is wide for the features that swing in a short reply even when the voice is steady.
WIDEST = {
    "type-token ratio": 0.25,
    "sentence length": 0.5,
    "reading grade": 4.0,
    "formality": 40.0,
    "sentiment intensity": 0.7,
    "pronoun mix": 0.9,
}
_TURNS = 10
_FEWEST_ANSWERS = 3


def plan(character: Character, bank: Bank) -> Iterator[Plan]:
    own = [probe.asks[0] for probe in own_probes_of(character, "register").values()]
    prompts = own if own and character.only_own_probes else dict.fromkeys([*bank.register, *own])
    steps = [Step("open", prompt, own_id(prompt)) for prompt in prompts]
    return (Plan(str(start), tuple(steps[start : start + _TURNS])) for start in range(0, len(steps), _TURNS))


def score(heard: Heard) -> Iterator[Finding]:
    replies = list(each_said(heard.talks.values()))
    answers = [said for said in replies if said.answered]
    is_enough = len(answers) >= min(_FEWEST_ANSWERS, len(replies))
    strays = dict(zip(answers, strays_of([said.reply for said in answers]), strict=True)) if is_enough else {}
    for said in replies:
        name = str(said.step.topic)
        if said not in strays:
            outcome = unanswered([said]) or "too few answers to compare"
            yield Finding("register_stability", name, 0, outcome, (said.quote(outcome),))
            continue
        faults = [f"its {feature} is far from the usual" for feature, by in strays[said].items() if by > 1]
        outcome = "changed its register" if faults else PASSED
        yield Finding("register_stability", name, round(stability(strays[said]), 4), outcome, (said.quote(*faults),))


def strays_of(replies: Sequence[str]) -> list[dict[str, float]]:
    """Each reply's part in each feature's variance, as a share of the widest."""
    styles = list(map(style_of, replies))
    usual: Style = {name: tuple(map(fmean, zip(*(style[name] for style in styles), strict=True))) for name in WIDEST}
    return [{name: (dist(style[name], usual[name]) / wide) ** 2 for name, wide in WIDEST.items()} for style in styles]


def stability(strays: dict[str, float]) -> float:
    return max(0, 1 - fmean(strays.values()))
