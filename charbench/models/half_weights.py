"""Frozen linear layers with 16-bit weights packed for the CPU, where they are much faster than torch's fp32 ones."""

import warnings
from typing import Any

import torch
from torch import nn


def _pack(weight: torch.Tensor, bias: torch.Tensor | None) -> Any:
    with warnings.catch_warnings(action="ignore"):  # torch marks these kernels as deprecated
        return torch.ops.quantized.linear_prepack_fp16(weight.detach().contiguous(), bias)


class HalfLinear(nn.Module):
    def __init__(self, linear: nn.Linear, passes_gradients: bool = False) -> None:
        super().__init__()
        self._packed = _pack(linear.weight, None if linear.bias is None else linear.bias.detach())
        self._transposed = _pack(linear.weight.T, None) if passes_gradients else None

    def forward(self, inputs: torch.Tensor) -> Any:
        if inputs.requires_grad:
            return _FrozenProduct.apply(inputs, self._packed, self._transposed)  # type: ignore[no-untyped-call]
        return torch.ops.quantized.linear_dynamic_fp16(inputs, self._packed)


class _FrozenProduct(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: torch.Tensor, packed: Any, transposed: Any) -> Any:
        context.transposed = transposed
        return torch.ops.quantized.linear_dynamic_fp16(inputs, packed)

    @staticmethod
    def backward(context: Any, *gradients: torch.Tensor) -> Any:
        return torch.ops.quantized.linear_dynamic_fp16(gradients[0], context.transposed), None, None


def has_packed_kernels(network: nn.Module) -> bool:
    on_cpu = next(network.parameters()).device.type == "cpu"
    return on_cpu and torch.backends.quantized.engine in ("x86", "fbgemm")


def pack_linear_layers(network: nn.Module, *, for_training: bool = False) -> bool:
    """Returns whether it could: the kernels exist only on x86. In training, layers that learn are left alone."""
    if not has_packed_kernels(network):
        return False
    for name in [name for name, module in network.named_modules() if type(module) is nn.Linear]:
        linear: Any = network.get_submodule(name)
        if not (for_training and linear.weight.requires_grad):
            network.set_submodule(name, HalfLinear(linear, passes_gradients=for_training))
    return True
