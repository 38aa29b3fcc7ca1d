"""Linear layers with 16-bit weights, packed for the CPU. Torch's fp32 ones are slow on a handful of rows."""

import warnings

import torch
from torch import nn


class _HalfLinear(nn.Module):
    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        self._packed = torch.ops.quantized.linear_prepack_fp16(linear.weight.detach(), linear.bias)

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        outputs: torch.Tensor = torch.ops.quantized.linear_dynamic_fp16(inputs, self._packed)
        return outputs


def pack_linear_layers(network: nn.Module) -> bool:
    """Returns whether it could: the kernels exist only on x86."""
    on_cpu = next(network.parameters()).device.type == "cpu"
    if not on_cpu or torch.backends.quantized.engine not in ("x86", "fbgemm"):
        return False
    with warnings.catch_warnings(action="ignore"):  # torch marks these kernels as deprecated
        for name in [name for name, module in network.named_modules() if type(module) is nn.Linear]:
            parent, _, child = name.rpartition(".")
            owner = network.get_submodule(parent)
            setattr(owner, child, _HalfLinear(getattr(owner, child)))
    return True
