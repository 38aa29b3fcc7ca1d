"""A chat model in training, and what it is taught."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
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

from charbench.core.hashing import digest
from charbench.core.records import replace_file
from charbench.core.types import Message
from charbench.methods.training.config import CHECKPOINT_FILE, TrainingConfig
from charbench.methods.training.recomputing import recomputing
from charbench.methods.weights import LORA_FILE, LossChange, Training
from charbench.models.devices import chosen_device
from charbench.models.hub import Snapshot
from charbench.models.local import ChatTemplate
from charbench.models.local.tuning import pack_linear_layers
from charbench.models.training_loop import Checkpoint, run_training

Example = TypeVar("Example")

_STEPS_WANTED, _STEPS_SAMPLED = 64, 8
_FEWEST_TOKENS, _MOST_TOKENS = 512, 4096  # in a step
_MOST_TOKENS_KEPT = 1024  # the activations of a token take about 5 MB, even in a 360M model


@dataclass(frozen=True)
class TrainingExample:
    tokens: list[int]
    taught: list[int]  # places in `tokens`


class Trainer:
    """With a LoRA adapter of this rank or, at rank 0, frozen."""

    def __init__(self, base: Snapshot, seed: int, rank: int = 8) -> None:
        torch.manual_seed(seed)
        self._model, self._seed, device = str(base), seed, chosen_device()
        self.template = ChatTemplate(base, is_tuned=True)
        self.network = base.network(device, for_training=True).requires_grad_(False)
        if rank:
            config = LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear", task_type="CAUSAL_LM")
            self._peft: Any = get_peft_model(self.network, config)
        pack_linear_layers(self.network, for_training=True)
        self.weights = {name: weight for name, weight in self.network.named_parameters() if weight.requires_grad}

    def example(self, messages: list[Message], last: int | None = None) -> TrainingExample:
        """Teaches every reply, or only so many of the last."""
        replies = [at for at, message in enumerate(messages) if message["role"] == "assistant"]
        return TrainingExample(*self.template.marked(messages, replies[-last:] if last else replies))

    def log_likelihoods(self, examples: Sequence[TrainingExample], shared: int = 0) -> tuple[torch.Tensor, ...]:
        """Of each example's taught tokens. The first `shared`, the same in all, are read once with no gradient."""
        device, opening = self.network.device, examples[0].tokens[:shared]
        examples = [TrainingExample(one.tokens[shared:], [at - shared for at in one.taught]) for one in examples]
        width = max(len(example.tokens) for example in examples)
        # Padding comes last, where no earlier token sees it, so it needs no mask.
        tokens = torch.tensor([one.tokens + [0] * (width - len(one.tokens)) for one in examples], device=device)
        places = [row * width + at for row, example in enumerate(examples) for at in example.taught]
        taught = torch.tensor(places, dtype=torch.long, device=device)
        with torch.autocast(device.type, torch.bfloat16) if self.network.dtype == torch.bfloat16 else nullcontext():
            caching = self._going_on_from(opening, len(examples)) if opening else {"use_cache": False}
            with recomputing(self.network) if tokens.numel() > _MOST_TOKENS_KEPT and not opening else nullcontext():
                logits = self._logits_at(taught - 1, tokens, caching)
        surprise = torch.nn.functional.cross_entropy(logits.float(), tokens.flatten()[taught], reduction="none")
        return tuple((-surprise).split([len(example.taught) for example in examples]))

    def _logits_at(self, places: torch.Tensor, tokens: torch.Tensor, caching: dict[str, Any]) -> Any:
        """Through the model's own forward pass, since some scale or cap their logits. Its head sees only these rows."""

        def narrowed(head: torch.nn.Module, inputs: tuple[torch.Tensor, ...]) -> torch.Tensor:
            return inputs[0].flatten(0, 1)[places][None]

        with self.network.get_output_embeddings().register_forward_pre_hook(narrowed):
            logits = self.network(input_ids=tokens, **caching).logits.flatten(0, 1)
        return logits if len(logits) == len(places) else logits[places]  # a model may use only its head's weight

    def _going_on_from(self, opening: list[int], rows: int) -> dict[str, Any]:
        """The network's arguments for so many rows that follow these tokens."""
        decoder, cache = self.network.get_decoder(), DynamicCache(config=self.network.config)
        with torch.no_grad():
            decoder(input_ids=torch.tensor([opening], device=self.network.device), **_using(cache, decoder))
        cache.batch_repeat_interleave(rows)
        return _using(cache, self.network)

    def imitation_loss(self, examples: Sequence[TrainingExample]) -> torch.Tensor:
        return -torch.cat(self.log_likelihoods(examples)).mean()

    def imitate(self, examples: Sequence[TrainingExample], folder: Path, label: str, epochs: int = 1) -> LossChange:
        lengths = [len(example.tokens) for example in examples]
        return self.fit(examples, lengths, self.imitation_loss, folder, label, learning_rate=1e-3, epochs=epochs)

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
    ) -> LossChange:
        rng = Random(self._seed)
        steps = [[[examples[at] for at in batch]] for _ in range(epochs) for batch in _batches(lengths, rng)]
        folder.mkdir(parents=True, exist_ok=True)
        checkpoint = Checkpoint(folder / CHECKPOINT_FILE, digest(self._model, self._seed, label, list(lengths)))

        @torch.no_grad()
        def sampled_loss() -> float:
            sample = steps[: min(_STEPS_SAMPLED, 1 + len(steps) // 16)]
            return round(fmean(loss(batch).item() for (batch,) in sample), 4)

        before = sampled_loss()
        run_training(weights or self.weights, steps, loss, learning_rate, checkpoint, label)
        return before, sampled_loss()

    def save(self, folder: Path) -> None:
        """As peft would, in half the bytes, and whole or not at all."""
        self._peft.peft_config["default"].save_pretrained(folder)
        weights = get_peft_model_state_dict(self._peft, save_embedding_layers=False)
        replace_file(folder / LORA_FILE, [save({name: weight.half().cpu() for name, weight in weights.items()})])

    def finish(self, config: TrainingConfig, losses: dict[str, LossChange]) -> Training:
        self.save(config.folder)
        return config.finish("lora", losses)

    def restore(self, folder: Path) -> None:
        set_peft_model_state_dict(self._peft, load_file(folder / LORA_FILE))


def _using(cache: DynamicCache, module: Any) -> dict[str, Any]:
    # transformers renamed the argument within version 5, and ignores a name that it does not know.
    return {"use_cache": True, "cache" if "cache" in signature(module.forward).parameters else "past_key_values": cache}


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
