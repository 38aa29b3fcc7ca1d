"""A linear layer that multiplies in 8 bits on an x86 CPU, several times as fast as in 32."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

import numpy as np
import torch
from torch import nn

from charbench.models.local.cpu.int8_inputs import ZERO, Preparation, quantised
from charbench.models.local.cpu.simd import Processor, floats_at, int8_tile
from charbench.models.local.cpu.threads import in_parallel

_PANELS_PER_TASK = 3
_AS_IT_IS = Preparation()


class Int8Linear(nn.Module):
    """Stands for one or more layers that read the same input. Their outputs lie side by side."""

    def __init__(
        self, linears: Sequence[nn.Linear], processor: Processor, preparation: Preparation = _AS_IT_IS
    ) -> None:
        super().__init__()
        self._channels, self._preparation = linears[0].in_features, preparation
        # Without VNNI, the products of two neighbouring weights with inputs of up to 255 are added in 16 bits.
        for_weights = Preparation(limits_pairs=not processor.has_vnni)
        rounded, scales = zip(
            *(quantised(linear.weight.detach(), self._channels, for_weights) for linear in linears), strict=True
        )
        weights, width = torch.cat(rounded).bitwise_xor_(ZERO).view(torch.int8), processor.tile_width
        self._outputs, self._scales = len(weights), torch.cat(scales)
        self._bias = torch.cat(
            [torch.zeros(linear.out_features) if linear.bias is None else linear.bias.detach() for linear in linears]
        )
        weights = nn.functional.pad(weights, (0, 0, 0, -self._outputs % width))
        self._offsets = weights.sum(1, dtype=torch.int32) * -ZERO
        # A panel holds the weights of `width` outputs, in the order in which a tile reads them.
        self._panels = weights.view(torch.int32).unflatten(0, (-1, width)).transpose(1, 2).contiguous()
        self._multiply = _kernel(processor)

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        rows, scales = quantised(inputs, self._channels, self._preparation)
        outputs = inputs.new_empty((*inputs.shape[:-1], self._outputs))
        tensors = rows, scales, self._panels, self._offsets, self._scales, self._bias, outputs
        tasks = -(-self._panels.shape[0] // _PANELS_PER_TASK)
        self._multiply(tasks, rows.shape[0], self._channels, self._outputs, *map(torch.Tensor.data_ptr, tensors))
        return outputs


@cache
def _kernel(processor: Processor) -> Callable[..., None]:
    add_product, tile_rows, width = int8_tile(processor), processor.tile_rows, processor.tile_width

    def multiply(task: int, arguments: Any) -> None:
        count, channels, outputs, rows, row_scales, panels, offsets_at, scales_at, bias_at, target = arguments[:10]
        sums, tiles = np.empty((tile_rows, width), np.int32), -(-count // tile_rows)
        into = np.intp(sums.ctypes.data), 4 * width
        for first in range(task * _PANELS_PER_TASK * width, min(outputs, (task + 1) * _PANELS_PER_TASK * width), width):
            panel, used = panels + first * channels, min(width, outputs - first)
            offsets = offsets_at + 4 * first, 0
            scales, bias = floats_at(scales_at + 4 * first, used), floats_at(bias_at + 4 * first, used)
            for tile in range(tiles):
                top, height = tile * tile_rows, min(tile_rows, count - tile * tile_rows)
                # Each tile fetches its share of the next panel, so that memory and arithmetic work at the same time.
                coming = panel + width * channels + tile * width * channels // tiles, 4 * width // tiles
                inputs = rows + top * channels, channels
                add_product(into, offsets, inputs, (panel, 4 * width), coming, height, channels // 4)
                for row in range(height):
                    results = floats_at(target + 4 * ((top + row) * outputs + first), used)
                    row_scale = floats_at(row_scales, count)[top + row]
                    for at in range(used):
                        results[at] = np.float32(sums[row, at]) * scales[at] * row_scale + bias[at]

    return in_parallel(multiply)
