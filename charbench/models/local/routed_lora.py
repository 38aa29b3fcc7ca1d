"""Many LoRA adapters on one model, so that tokens which need different ones share a step."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from torch import nn

Matrices = tuple[torch.Tensor, torch.Tensor]  # take a linear layer's input down and, already scaled, up again
Adapter = Mapping[str, Matrices]  # by the layer's name
Stretch = tuple[str | None, slice]  # an adapter's name, and its tokens in the step


@dataclass
class _Router:
    stretches: Sequence[Stretch] = ()


class _RoutedLinear(nn.Module):
    """A token meets only its own adapter, so a step takes no longer for all the others that are loaded."""

    def __init__(self, base: Any, matrices: Mapping[str, Matrices], router: _Router) -> None:
        super().__init__()
        self.base, self._router = base, router
        self._matrices = {name: [matrix.to(base.weight).T for matrix in pair] for name, pair in matrices.items()}

    def forward(self, inputs: torch.Tensor) -> Any:
        outputs = self.base(inputs)
        rows, sums = inputs.flatten(0, -2), outputs.view(-1, outputs.shape[-1])
        for name, tokens in self._router.stretches:
            if name is not None:
                down, up = self._matrices[name]
                sums[tokens].addmm_(rows[tokens] @ down, up)
        return outputs


def read_adapter(folder: Path) -> Adapter:
    """From a folder that peft saved."""
    config, stored = (
        json.loads((folder / "adapter_config.json").read_bytes()),
        load_file(folder / "adapter_model.safetensors"),
    )
    return {
        name.removeprefix("base_model.model.").removesuffix(".lora_A.weight"): (
            down,
            stored[name.replace("lora_A", "lora_B")] * config["lora_alpha"] / config["r"],
        )
        for name, down in stored.items()
        if "lora_A" in name
    }


def add_adapters(network: Any, adapters: Mapping[str, Adapter]) -> None:
    """They must be on the same layers."""
    network.router = router = _Router()
    for layer in next(iter(adapters.values())):
        matrices = {name: adapter[layer] for name, adapter in adapters.items()}
        network.set_submodule(layer, _RoutedLinear(network.get_submodule(layer), matrices, router))


@contextmanager
def routed(network: Any, stretches: Sequence[Stretch]) -> Iterator[None]:
    """Inside, each stretch of tokens goes through the adapter that it names."""
    router = getattr(network, "router", _Router())
    router.stretches = stretches
    try:
        yield
    finally:
        router.stretches = ()
