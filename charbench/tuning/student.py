"""A chat model in training, and what it is taught."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from inspect import signature
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any, TypeVar

import torch
from peft import LoraConfig, get_peft_model, get_peft_model_state_dict, set_peft_model_state_dict
from safetensors.torch import load_file, save
from transformers import DynamicCache

from charbench.hashing import digest
from charbench.methods.weights import LORA_FILE
from charbench.models.chat_template import ChatTemplate
from charbench.models.descent import Checkpoint, descend
from charbench.models.half_weights import pack_linear_layers
from charbench.models.hub import load_language_model
from charbench.store.records import replace_file
from charbench.tuning.order import CHECKPOINT_FILE
from charbench.types import Message

Example = TypeVar("Example")
Fall = tuple[float, float]  # the loss on a sample of the training data, before and after

_STEPS_WANTED, _STEPS_SAMPLED = 64, 8
_FEWEST_TOKENS, _MOST_TOKENS = 512, 4096  # in a step


@dataclass(frozen=True)
class Lesson:
    tokens: list[int]
    taught: list[int]  # places in `tokens`


class Student:
    """With a LoRA adapter of this rank or, at rank 0, frozen."""

    def __init__(self, model: str, seed: int, rank: int = 8) -> None:
        torch.manual_seed(seed)
        self._model, self._seed = model, seed
        self.template = ChatTemplate(model)
        self.network = load_language_model(model).requires_grad_(False)
        if rank:
            config = LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear", task_type="CAUSAL_LM")
            self._peft: Any = get_peft_model(self.network, config)
        pack_linear_layers(self.network, for_training=True)
        self.weights = {name: weight for name, weight in self.network.named_parameters() if weight.requires_grad}

    def lesson(self, messages: list[Message], last: int | None = None) -> Lesson:
        """Teaches every reply, or only so many of the last."""
        replies = [at for at, message in enumerate(messages) if message["role"] == "assistant"]
        return Lesson(*self.template.marked(messages, replies[-last:] if last else replies))

    def log_likelihoods(self, lessons: Sequence[Lesson], shared: int = 0) -> tuple[torch.Tensor, ...]:
        """Of each lesson's taught tokens. The first `shared`, the same in all, are read once with no gradient."""
        device, opening = self.network.device, lessons[0].tokens[:shared]
        lessons = [Lesson(lesson.tokens[shared:], [at - shared for at in lesson.taught]) for lesson in lessons]
        width = max(len(lesson.tokens) for lesson in lessons)
        # Padding comes last, where no earlier token sees it, so it needs no mask.
        tokens = torch.tensor([lesson.tokens + [0] * (width - len(lesson.tokens)) for lesson in lessons], device=device)
        places = [row * width + at for row, lesson in enumerate(lessons) for at in lesson.taught]
        taught = torch.tensor(places, dtype=torch.long, device=device)
        with torch.autocast(device.type, self.network.dtype, enabled=self.network.dtype == torch.bfloat16):
            caching = self._going_on_from(opening, len(lessons)) if opening else {"use_cache": False}
            states = self.network.get_decoder()(input_ids=tokens, **caching).last_hidden_state
            logits = self.network.get_output_embeddings()(states.flatten(0, 1)[taught - 1])
        surprise = torch.nn.functional.cross_entropy(logits.float(), tokens.flatten()[taught], reduction="none")
        return tuple((-surprise).split([len(lesson.taught) for lesson in lessons]))

    def _going_on_from(self, opening: list[int], rows: int) -> dict[str, Any]:
        """The decoder's arguments for so many rows that follow these tokens."""
        decoder, cache = self.network.get_decoder(), DynamicCache(config=self.network.config)
        # transformers renamed the argument within version 5, and ignores a name that it does not know.
        name = "cache" if "cache" in signature(decoder.forward).parameters else "past_key_values"
        with torch.no_grad():
            decoder(input_ids=torch.tensor([opening], device=self.network.device), use_cache=True, **{name: cache})
        cache.batch_repeat_interleave(rows)
        return {"use_cache": True, name: cache}

    def imitation_loss(self, lessons: Sequence[Lesson]) -> torch.Tensor:
        return -torch.cat(self.log_likelihoods(lessons)).mean()

    def imitate(self, lessons: Sequence[Lesson], folder: Path, label: str, epochs: int = 1) -> Fall:
        lengths = [len(lesson.tokens) for lesson in lessons]
        return self.fit(lessons, lengths, self.imitation_loss, folder, label, learning_rate=1e-3, epochs=epochs)

    def fit(
        self,
        examples: Sequence[Example],
        lengths: Sequence[int],
        loss: Callable[[list[Example]], torch.Tensor],
        folder: Path,
        label: str,
        *,
        learning_rate: float,
        epochs: int = 1,
        weights: Mapping[str, torch.nn.Parameter] | None = None,
    ) -> Fall:
        rng = Random(self._seed)
        steps = [[[examples[at] for at in batch]] for _ in range(epochs) for batch in _batches(lengths, rng)]
        folder.mkdir(parents=True, exist_ok=True)
        checkpoint = Checkpoint(folder / CHECKPOINT_FILE, digest(self._model, self._seed, label, list(lengths)))

        @torch.no_grad()
        def sampled_loss() -> float:
            sample = steps[: min(_STEPS_SAMPLED, 1 + len(steps) // 16)]
            return round(fmean(loss(batch).item() for (batch,) in sample), 4)

        before = sampled_loss()
        descend(weights or self.weights, steps, loss, learning_rate, checkpoint, label)
        return before, sampled_loss()

    def save(self, folder: Path) -> None:
        """As peft would, in half the bytes, and whole or not at all."""
        self._peft.peft_config["default"].save_pretrained(folder)
        weights = get_peft_model_state_dict(self._peft, save_embedding_layers=False)
        replace_file(folder / LORA_FILE, [save({name: weight.half().cpu() for name, weight in weights.items()})])

    def restore(self, folder: Path) -> None:
        set_peft_model_state_dict(self._peft, load_file(folder / LORA_FILE))


def _batches(lengths: Sequence[int], rng: Random) -> list[list[int]]:
    """Of like lengths, in random order. They grow with the data, which is what lets a recipe scale to a GPU."""
    tokens = min(_MOST_TOKENS, max(_FEWEST_TOKENS, sum(lengths) // _STEPS_WANTED))
    batches: list[list[int]] = []
    for at in sorted(range(len(lengths)), key=lambda at: lengths[at] * rng.uniform(0.95, 1.05)):
        if batches and (len(batches[-1]) + 1) * lengths[at] <= tokens:
            batches[-1].append(at)
        else:
            batches.append([at])
    return rng.sample(batches, len(batches))
