"""Traits and values, from words or from numbers on any scale to z-scores."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from charbench.errors import UsageError
from charbench.personas.files.keys import Keys, plain
from charbench.personas.files.limits import MAX_ITEMS, refuse_over
from charbench.personas.files.places import at, shown
from charbench.personas.files.trees import Tree, as_items, as_text, flattened, number_in
from charbench.psychology import TRAITS, VALUES

SCALES = {
    "z": (-6, 6),
    **{f"{low}-{high}": (low, high) for low, high in ((0, 1), (1, 5), (1, 7), (1, 10), (0, 10), (0, 100))},
}
LEVELS = {
    **{"very low": -1.8, "low": -1.0, "medium low": -0.5, "medium high": 0.5, "high": 1.0, "very high": 1.8},
    **dict.fromkeys(("medium", "moderate", "average"), 0.0),
}
_END_OF_SCALE = 2.5  # standard deviations
_REVERSED = {"emotional_stability": "neuroticism", "introversion": "extraversion"}
_NO_SCORE = ("na", "n/a", "-")

TRAIT_KEYS = Keys(
    *_REVERSED,
    openness=("o", "openness_to_experience"),
    conscientiousness=("c",),
    extraversion=("e", "extroversion"),
    agreeableness=("a",),
    neuroticism=("n",),
)
VALUE_KEYS = Keys(*VALUES)


@dataclass(frozen=True)
class _Score:
    key: str
    number: float
    scale: str  # if the key or the number itself tells it
    sign: int


@dataclass
class Profile:
    """One persona's traits, or its values. Its numbers wait until the whole file has shown their scale."""

    keys: Keys
    order: Sequence[str]
    scores: dict[str, _Score] = field(default_factory=dict)
    words: list[str] = field(default_factory=list)

    @classmethod
    def of_traits(cls) -> "Profile":
        return cls(TRAIT_KEYS, TRAITS)

    @classmethod
    def of_values(cls) -> "Profile":
        return cls(VALUE_KEYS, VALUES)

    def name_of(self, key: str) -> str | None:
        """ "Trait openness score (1-5)" is "openness"."""
        return self.keys.name_of(re.sub(r"^(big5|bigfive|traits?|values?)\.?|(score)?(\([^()]*\))?$", "", plain(key)))

    def add(self, tree: Tree) -> None:
        as_items(tree, self._add_item)
        refuse_over(MAX_ITEMS, self.words, "items")

    def add_score(self, key: str, tree: Tree) -> None:
        with at(key):
            text = as_text(tree)
            if not text or text.casefold() in _NO_SCORE:
                return
            given = self.name_of(key) or key
            name = _REVERSED.get(given, given)
            if name in self.scores:
                raise UsageError(f"{name} is given twice. Keep one.")
            self.scores[name] = _Score(key, *_number_and_scale(key, text), 1 if name == given else -1)

    def unscaled(self) -> list[float]:
        return [score.number for score in self.scores.values() if not score.scale]

    def z_scores(self, scale: str) -> dict[str, float]:
        return {name: _z_score(self.scores[name], scale) for name in self.order if name in self.scores}

    def _add_item(self, item: Tree) -> None:
        if not isinstance(item, dict):
            self.words.append(as_text(item))
            return
        for key, value in item.items():
            if self.name_of(key):
                self.add_score(key, value)
            elif plain(key) in ("bigfive", "big5", "ocean", "traits", "schwartz"):
                self.add(value)
            else:
                self.keys.refuse_near_miss(key, "If not, put it in quotes, in a list of words.")
                self.words.append(f"{key}: {flattened(value)}" if value else key)


def as_scale(tree: Tree) -> str:
    text = as_text(tree)
    if text and not _scale_in(text):
        raise UsageError(f"Unknown scale {shown(text)}. Choose from: {', '.join(SCALES)}.")
    return _scale_in(text)


def infer_scale(numbers: Sequence[float], kind: str) -> str:
    low, high = min(numbers), max(numbers)
    if low < 0:
        return "z"
    if high > 10:
        return "0-100"
    if low < 1 and high <= 1:
        return "0-1"
    if low >= 1 and 1 < high <= 5:
        return "1-5"
    raise UsageError(
        f"The {kind} run from {low:g} to {high:g}, which fits more than one scale. "
        f"Add a `scale` key or column, with one of: {', '.join(SCALES)}."
    )


def level_of(text: str) -> float | None:
    return LEVELS.get(" ".join(re.split(r"[\s_-]+", text.casefold())))


def _scale_in(text: str) -> str:
    spelled = re.sub(r"to|\.\.|[\u2010-\u2014]", "-", re.sub(r"\s|[\s_-]?scores?$", "", text.casefold()))
    return spelled if spelled in SCALES else ""


def _number_and_scale(key: str, text: str) -> tuple[float, str]:
    if (level := level_of(text)) is not None:
        return level, "z"
    if (number := number_in(text.removesuffix("%").strip())) is None:
        raise UsageError(f"{shown(text)} is not a score. Give a number, or very low, low, medium, high or very high.")
    return number, "0-100" if text.endswith("%") else _scale_in(key.partition("(")[2].removesuffix(")"))


def _z_score(score: _Score, scale: str) -> float:
    scale = score.scale or scale
    low, high = SCALES[scale]
    if not low <= score.number <= high:
        raise UsageError(
            f"{score.key}: {score.number:g} is off the scale {scale}, which runs from {low} to {high}. "
            "Correct it, or give the right `scale`."
        )
    z_score = score.number if scale == "z" else round(((score.number - low) / (high - low) * 2 - 1) * _END_OF_SCALE, 3)
    return score.sign * z_score or 0.0
