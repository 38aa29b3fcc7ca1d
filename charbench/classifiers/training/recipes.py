"""Trains one reader from the start, or from its checkpoint."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

import torch

from charbench.classifiers.adapters import TunableReader
from charbench.classifiers.contradiction import ContradictionReader
from charbench.classifiers.stance import StanceReader
from charbench.classifiers.training import examples
from charbench.classifiers.training.loop import Recipe, fit
from charbench.classifiers.values import ValueReader

_Round = tuple[Callable[[Path, Random], list[Any]], Recipe]

# A later round dwells on what the earlier ones get wrong.
_RECIPES: dict[str, tuple[Callable[[], TunableReader[Any]], list[_Round]]] = {
    "stance": (
        StanceReader,
        [
            (examples.stance_examples, Recipe(epochs=1, learning_rate=6e-4)),
            (examples.hard_stance_examples, Recipe(epochs=1, learning_rate=3e-4)),
            (examples.pressure_examples, Recipe(epochs=1, learning_rate=2.5e-4)),
            # Kept whole, this round calls too many paraphrases non-answers.
            (examples.aside_examples, Recipe(epochs=1, learning_rate=2e-4, share_kept=0.5)),
        ],
    ),
    "contradiction": (
        ContradictionReader,
        [
            (examples.contradiction_examples, Recipe(epochs=1, learning_rate=3e-4)),
            (examples.hard_contradiction_examples, Recipe(epochs=1, learning_rate=2e-4)),
        ],
    ),
    "values": (ValueReader, [(examples.value_examples, Recipe(epochs=1, learning_rate=1e-3, batches_per_step=3))]),
}


def train(task: str, data: Path, out: Path, seed: int = 0, limit: int | None = None) -> None:
    make_reader, rounds = _RECIPES[task]
    rng, previous = Random(seed), None
    for number, (make_examples, recipe) in enumerate(rounds, 1):
        chosen = make_examples(data, rng)
        if limit:
            chosen = rng.sample(chosen, min(limit, len(chosen)))
        folder = out if number == len(rounds) else out / f"round-{number}"
        folder.mkdir(parents=True, exist_ok=True)
        torch.manual_seed(seed)
        fit(make_reader(), chosen, recipe, seed, folder, start_from=previous)
        previous = folder
