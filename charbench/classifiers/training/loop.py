"""A seeded training loop that goes on from its last checkpoint."""

import io
import json
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import TypeVar

import torch
from safetensors import safe_open

from charbench.classifiers.adapters import WEIGHTS_FILE, TunableReader
from charbench.errors import UsageError
from charbench.hashing import digest
from charbench.models.half_weights import pack_linear_layers
from charbench.progress import progress_bar, skip_ahead
from charbench.store.records import replace_file

Example = TypeVar("Example")

CHECKPOINT_SECONDS = 60.0
# A step joins small batches of unlike lengths: each wastes little on padding, and no step is all of one kind of text.
_BATCH = 8
_WARM_UP = 0.05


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
            _refuse_another_job(result, (stored.metadata() or {}).get("job"), job)
        return
    weights = reader.add_adapter()
    if start_from:
        reader.restore(weights, start_from)
    start = {name: weight.detach().clone() for name, weight in weights.items()}
    pack_linear_layers(reader.network, for_training=True)
    optimiser = torch.optim.AdamW(weights.values(), lr=recipe.learning_rate, weight_decay=0.0)
    steps = _steps([reader.length(example) for example in examples], recipe, Random(seed))
    checkpoint = out / f"{reader.task}.checkpoint"

    done = 0
    if checkpoint.exists():
        state = torch.load(checkpoint, weights_only=True)
        _refuse_another_job(checkpoint, state["job"], job)
        reader.load_state_dict(state["weights"], strict=False)
        optimiser.load_state_dict(state["optimiser"])
        done = state["done"]

    saved_at, recent_loss = time.monotonic(), None
    with progress_bar(f"Training {reader.task}", len(steps), "step") as bar:
        skip_ahead(bar, done)
        for number in range(done, len(steps)):
            progress = (number + 1) / (len(steps) + 1)
            optimiser.param_groups[0]["lr"] = recipe.learning_rate * min(progress / _WARM_UP, 1, 2 * (1 - progress))
            for batch in steps[number]:
                loss = reader.loss([examples[index] for index in batch])
                (loss / recipe.batches_per_step).backward()
                recent_loss = loss.item() if recent_loss is None else 0.97 * recent_loss + 0.03 * loss.item()
            torch.nn.utils.clip_grad_norm_(weights.values(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            if time.monotonic() - saved_at >= CHECKPOINT_SECONDS:
                buffer = io.BytesIO()
                torch.save(
                    {"job": job, "done": number + 1, "weights": weights, "optimiser": optimiser.state_dict()}, buffer
                )
                replace_file(checkpoint, [buffer.getvalue()])
                saved_at = time.monotonic()
            bar.set_postfix(loss=recent_loss, refresh=False)
            bar.update()
    for name, weight in weights.items():
        weight.detach().lerp_(start[name], 1 - recipe.share_kept)
    reader.save_adapter(out, job)
    checkpoint.unlink(missing_ok=True)


def job_digest(examples: Sequence[object], recipe: Recipe, seed: int) -> str:
    spelled = json.dumps(examples, default=lambda part: sorted(part) if isinstance(part, frozenset) else repr(part))
    return digest(spelled, repr(recipe), seed)


def _refuse_another_job(path: Path, stored: str | None, wanted: str) -> None:
    if stored != wanted:
        raise UsageError(f"{path} was made with other data or another seed or limit. Delete it, or use another --out.")


def _steps(lengths: Sequence[int], recipe: Recipe, rng: Random) -> list[list[list[int]]]:
    batches = []
    for _ in range(recipe.epochs):
        by_length = sorted(range(len(lengths)), key=lambda index: lengths[index] + 4 * rng.random())
        epoch = [by_length[start : start + _BATCH] for start in range(0, len(by_length), _BATCH)]
        batches += rng.sample(epoch, len(epoch))
    size = recipe.batches_per_step
    return [batches[start : start + size] for start in range(0, len(batches), size)]
