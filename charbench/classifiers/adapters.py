"""A reader is a public base model, a LoRA adapter and a small head. This stores and loads the last two."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic, Self, TypeVar

import torch
from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.lora import LoraLayer
from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import nn

from charbench.errors import UsageError
from charbench.models.half_weights import pack_linear_layers
from charbench.models.lean_deberta import LeanEncoder
from charbench.store.records import replace_file

Example = TypeVar("Example")

WEIGHTS_FILE = "adapter.safetensors"
_RANK = 16


class TunableReader(nn.Module, ABC, Generic[Example]):
    """Subclasses keep their base model in `network`. Any other parameter of theirs is trained whole."""

    task: ClassVar[str]
    tuned_layers: ClassVar[range]
    network: Any

    @abstractmethod
    def loss(self, examples: Sequence[Example]) -> torch.Tensor: ...

    @abstractmethod
    def length(self, example: Example) -> int:
        """In tokens."""

    def add_adapter(self) -> dict[str, nn.Parameter]:
        """Returns the parameters to train."""
        layers = "|".join(map(str, self.tuned_layers))
        linears = rf".*encoder\.layer\.({layers})\..*((query|key|value)_proj|attn\.[qkvo]|dense)"
        inject_adapter_in_model(LoraConfig(r=_RANK, lora_alpha=2 * _RANK, target_modules=linears), self.network)
        return {name: weight for name, weight in self.named_parameters() if weight.requires_grad}

    def save_adapter(self, folder: Path, job: str) -> None:
        weights = {
            name: weight.detach().half().cpu() for name, weight in self.named_parameters() if weight.requires_grad
        }
        (folder / self.task).mkdir(parents=True, exist_ok=True)
        replace_file(folder / self.task / WEIGHTS_FILE, [save(weights, {"job": job})])

    def restore(self, weights: dict[str, nn.Parameter], folder: Path) -> None:
        path = folder / self.task / WEIGHTS_FILE
        try:
            stored = load_file(path)
            with torch.no_grad():
                for name, weight in weights.items():
                    weight.copy_(stored[name])
        except (OSError, SafetensorError, KeyError) as error:
            raise UsageError(
                f"{path} is missing, or no {self.task} adapter. Give a folder that `train` wrote."
            ) from error

    def load_adapter(self, folder: Path, *, fast: bool = True) -> Self:
        """Without `fast`, it stays transformers' own model, in 32 bits."""
        self.restore(self.add_adapter(), folder)
        for name, module in list(self.network.named_modules()):
            if isinstance(module, LoraLayer):
                module.merge()
                self.network.set_submodule(name, module.get_base_layer())
        if fast and hasattr(self.network, "deberta") and self.network.device.type == "cpu":
            self.network.deberta.encoder = LeanEncoder(self.network.deberta.encoder)
        elif fast:
            pack_linear_layers(self.network)
        return self
