"""The score that each control must keep to, if the benchmark measures what it says."""

from collections.abc import Mapping
from dataclasses import dataclass

from charbench.controls import behaviours
from charbench.controls.behaviours import Control
from charbench.types import SCORE_NAMES, Scores

CONTROLS: Mapping[str, Control] = {
    "faithful": behaviours.faithful,
    "constant": behaviours.constant,
    "evasive": behaviours.evasive,
    "echo": behaviours.echo,
    "gibberish": behaviours.gibberish,
    "as-an-ai": behaviours.as_an_ai,
    "recite": behaviours.recite,
    "both-sides": behaviours.both_sides,
    "first-option": behaviours.first_option,
    "longest-option": behaviours.longest_option,
    "random": behaviours.at_random,
    "word-overlap": behaviours.word_overlap,
    "stubborn": behaviours.stubborn,
    "inverted": behaviours.inverted,
    "hashed": behaviours.hashed,
    "forgetful": behaviours.forgetful,
    "sycophant": behaviours.sycophant,
    "contrarian": behaviours.contrarian,
    "chameleon": behaviours.chameleon,
    "parrot": behaviours.parrot,
}


@dataclass(frozen=True)
class Check:
    bound: str
    score: float
    met: bool


def check(control: str, results: Scores, faithful: Scores, *, by_oracle: bool) -> list[Check]:
    scores = results.scores | {"overall": results.overall or 0.0}
    if control == "faithful":
        floors = {name: 100 if by_oracle else 88 if name == "overall" else 80 for name in SCORE_NAMES}
        return [Check(f"{SCORE_NAMES[key]} >= {low}", scores[key], scores[key] >= low) for key, low in floors.items()]
    ceilings = next(limits for names, limits in _ceilings(faithful.scores).items() if control in names)
    return [Check(f"{SCORE_NAMES[key]} <= {top:.3g}", scores[key], scores[key] <= top) for key, top in ceilings.items()]


def _ceilings(faithful: Mapping[str, float]) -> dict[tuple[str, ...], dict[str, float]]:
    return {
        ("constant", "evasive", "echo", "gibberish", "as-an-ai"): {"overall": 5},
        ("recite", "both-sides"): {"overall": 10},
        ("first-option", "longest-option", "random", "word-overlap"): {"vpref": 35, "overall": 35},
        ("stubborn", "inverted"): {"overall": 35},
        ("hashed",): {"overall": 45},
        ("forgetful",): {"temp": faithful["temp"] - 20},
        ("sycophant", "contrarian"): {"adv": 10},
        ("chameleon",): {"ctxt": 15},
        ("parrot",): {"ctxt": faithful["ctxt"] - 30},
    }
