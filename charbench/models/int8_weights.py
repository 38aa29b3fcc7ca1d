"""Linear layers that multiply in 8 bits on an x86 CPU, twice as fast as in 32.

A few channels of a transformer's activations are huge, and would leave the rest no precision. So inputs and weights
are first turned by one Hadamard rotation, which spreads those channels out and leaves the product unchanged. Each
token has a scale of its own, so its result does not depend on what shares its batch.
"""

import warnings
from functools import cache, partial
from typing import Any

import torch
from scipy.linalg import hadamard
from torch import nn

from charbench.models.half_weights import has_packed_kernels

_BLOCK = 64
_LARGEST = 127
_LARGEST_WITHOUT_VNNI = 80


@cache
def _rotation(block: int) -> torch.Tensor:
    with torch.inference_mode(False):
        return torch.tensor(hadamard(block) / block**0.5, dtype=torch.float32)


def _rotated_rows(rows: torch.Tensor, block: int = _BLOCK) -> tuple[torch.Tensor, torch.Tensor]:
    """Each row, rotated and brought within -1 to 1, and the scale that restores it."""
    rotated = (rows.reshape(-1, block) @ _rotation(block)).view(rows.shape)
    scales = torch.maximum(rotated.amax(-1, keepdim=True), -rotated.amin(-1, keepdim=True)).clamp_(min=1e-12)
    return rotated.div_(scales), scales


def _packed(whole_numbers: torch.Tensor, steps: torch.Tensor) -> Any:
    with warnings.catch_warnings(action="ignore"):  # torch marks these kernels as deprecated
        zeros = torch.zeros(len(steps), dtype=torch.long)
        weight = torch._make_per_channel_quantized_tensor(whole_numbers.to(torch.int8), steps.double(), zeros, 0)
        return torch.ops.quantized.linear_prepack(weight, None)


def _product(rows: torch.Tensor, packed: Any) -> Any:
    return torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32(rows, 1 / _LARGEST, _LARGEST + 1, packed)


@cache
def has_vnni() -> bool:
    """A CPU without VNNI adds pairs of products in 16 bits and clips the sum, which smaller weights all but prevent."""
    ones = torch.ones(_BLOCK, _BLOCK)
    product = _product(ones, _packed(ones * _LARGEST, ones[0] / _LARGEST))
    return torch.allclose(product, ones @ ones)


class _LastInput:
    """Query, key and value layers read the same input, which is then prepared once."""

    def __init__(self) -> None:
        self._last: tuple[torch.Tensor, tuple[torch.Tensor, torch.Tensor]] | None = None

    def prepared(self, inputs: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        last = self._last
        if last is None or last[0] is not inputs:
            last = self._last = inputs, _rotated_rows(inputs)
        return last[1]


class Int8Linear(nn.Module):
    def __init__(self, linear: nn.Linear, last_input: _LastInput | None = None, *, block: int = _BLOCK) -> None:
        super().__init__()
        rows, scales = _rotated_rows(linear.weight.detach(), block)
        largest = _LARGEST if has_vnni() else _LARGEST_WITHOUT_VNNI
        self._packed = _packed(rows.mul_(largest).round_(), scales.flatten().double() / largest)
        self._bias = None if linear.bias is None else linear.bias.detach()
        self._prepare = last_input.prepared if last_input else partial(_rotated_rows, block=block)

    def forward(self, inputs: torch.Tensor) -> Any:
        rows, scales = self._prepare(inputs)
        product = _product(rows, self._packed)
        return product.mul_(scales) if self._bias is None else torch.addcmul(self._bias, product, scales, out=product)


def quantise_linear_layers(network: nn.Module) -> bool:
    """Returns whether it could. The network can no longer be trained."""
    if not has_packed_kernels(network):
        return False
    last_input = _LastInput()
    for name in [name for name, module in network.named_modules() if type(module) is nn.Linear]:
        linear: Any = network.get_submodule(name)
        if linear.in_features % _BLOCK == 0:
            network.set_submodule(name, Int8Linear(linear, last_input))
    return True
