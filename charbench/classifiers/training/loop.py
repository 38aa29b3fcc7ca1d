"""One seeded round of training a reader."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import TypeVar

import torch
from safetensors import safe_open

from charbench.classifiers.adapters import WEIGHTS_FILE, TunableReader
from charbench.hashing import digest
from charbench.models.descent import Checkpoint, descend, refuse_another_job
from charbench.models.half_weights import pack_linear_layers

Example = TypeVar("Example")

# A step joins small batches of unlike lengths: each wastes little on padding, and no step is all of one kind of text.
_BATCH = 8


@dataclass(frozen=True)
class Recipe:
    epochs: int
    learning_rate: float
    batches_per_step: int = 2
    share_kept: float = 1.0  # of the change that the round makes to the weights


def fit(
    reader: TunableReader[Example],
    examples: Sequence[Example],
    recipe: Recipe,
    seed: int,
    out: Path,
    start_from: Path | None,
) -> None:
    """Dropout stays off: on a CPU it costs a good part of each step, and an epoch or two do not overfit."""
    job, result = job_digest(examples, recipe, seed), out / reader.task / WEIGHTS_FILE
    if result.exists():
        with safe_open(result, "pt") as stored:
            refuse_another_job(result, (stored.metadata() or {}).get("job"), job)
        return
    weights = reader.add_adapter()
    if start_from:
        reader.restore(weights, start_from)
    start = {name: weight.detach().clone() for name, weight in weights.items()}
    pack_linear_layers(reader.network, for_training=True)
    steps = _steps([reader.length(example) for example in examples], recipe, Random(seed))
    checkpoint = Checkpoint(out / f"{reader.task}.checkpoint", job)

    def loss(batch: list[int]) -> torch.Tensor:
        return reader.loss([examples[index] for index in batch]) / recipe.batches_per_step

    descend(weights, steps, loss, recipe.learning_rate, checkpoint, reader.task)
    for name, weight in weights.items():
        weight.detach().lerp_(start[name], 1 - recipe.share_kept)
    reader.save_adapter(out, job)
    checkpoint.path.unlink(missing_ok=True)


def job_digest(examples: Sequence[object], recipe: Recipe, seed: int) -> str:
    spelled = json.dumps(examples, default=lambda part: sorted(part) if isinstance(part, frozenset) else repr(part))
    return digest(spelled, repr(recipe), seed)


def _steps(lengths: Sequence[int], recipe: Recipe, rng: Random) -> list[list[list[int]]]:
    batches = []
    for _ in range(recipe.epochs):
        by_length = sorted(range(len(lengths)), key=lambda index: lengths[index] + 4 * rng.random())
        epoch = [by_length[start : start + _BATCH] for start in range(0, len(by_length), _BATCH)]
        batches += rng.sample(epoch, len(epoch))
    size = recipe.batches_per_step
    return [batches[start : start + size] for start in range(0, len(batches), size)]
