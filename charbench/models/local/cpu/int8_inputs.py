"""Rounds rows of float32 to 8 bits, for `Int8Linear`.

A few channels of a transformer's activations are huge, and would leave the rest no precision. So inputs and weights
are first turned by one rotation, which spreads those channels out and leaves their product unchanged: a Hadamard
transform within blocks of channels, then a Hartley transform across the blocks. Each row has a scale of its own, so a
token's result does not depend on what shares its batch.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import torch
from numba import njit

from charbench.models.local.cpu.simd import (
    HADAMARD_BLOCK,
    ZEROS,
    bytes_at,
    exp2,
    float_tile,
    floats_at,
    hadamard_transform,
    this_processor,
)
from charbench.models.local.cpu.threads import in_parallel

ZERO = 128  # the unsigned byte that stands for 0
_LARGEST = 127
_MOST_BLOCKS_MIXED = 16
_ROWS_PER_TASK = 8
_LOG2_E = np.float32(math.log2(math.e))
_TILE_ROWS, _TILE_WIDTH = this_processor().tile_rows, this_processor().tile_width
_add_product = float_tile(_TILE_ROWS, _TILE_WIDTH, 4)


@dataclass(frozen=True)
class Preparation:
    """What is done to each row in the same pass, before it is rounded."""

    norm_weights: torch.Tensor | None = None  # of an RMS norm
    norm_epsilon: float = 0.0
    is_gated: bool = False  # the row has two halves, which become silu(first) * second
    limits_pairs: bool = False  # the sum of two neighbours must fit in a byte too


def quantised(rows: torch.Tensor, channels: int, preparation: Preparation) -> tuple[torch.Tensor, torch.Tensor]:
    """Each row as so many unsigned bytes, and the scale that restores it."""
    width = channels * (1 + preparation.is_gated)
    if not rows.is_cpu or rows.dtype != torch.float32 or rows.shape[-1] != width:
        raise TypeError(f"Expected rows of {width} float32s on the CPU, not {rows.shape} of {rows.dtype}.")
    rows, count, mixing, norm = rows.contiguous(), rows.numel() // width, _mixing(channels), preparation.norm_weights
    rounded, scales = rows.new_empty((count, channels), dtype=torch.uint8), rows.new_empty(count)
    _kernel()(
        -(-count // _ROWS_PER_TASK),
        *(count, channels, rows.data_ptr(), rounded.data_ptr(), scales.data_ptr(), mixing.data_ptr(), mixing.shape[0]),
        *(0 if norm is None else norm.data_ptr(), _bits(preparation.norm_epsilon)),
        *(preparation.is_gated, preparation.limits_pairs),
    )
    return rounded, scales


@cache
def _bits(number: float) -> int:
    return int(np.float32(number).view(np.int32))


@cache
def _mixing(channels: int) -> torch.Tensor:
    """A Hartley matrix, scaled so that it makes a rotation together with the Hadamard transform."""
    size = max(size for size in range(1, _MOST_BLOCKS_MIXED + 1) if channels % (size * HADAMARD_BLOCK) == 0)
    angles = 2 * np.pi / size * np.outer(range(size), range(size))
    return torch.tensor((np.cos(angles) + np.sin(angles)) / math.sqrt(size * HADAMARD_BLOCK), dtype=torch.float32)


@njit(fastmath=True, error_model="numpy")  # type: ignore[untyped-decorator]
def _normalise(source: Any, weights: Any, epsilon: Any, target: Any) -> None:
    squares = np.float32(0)
    for at in range(len(target)):
        squares += source[at] * source[at]
    factor = np.float32(1 / math.sqrt(squares / len(target) + epsilon))
    for at in range(len(target)):
        target[at] = source[at] * factor * weights[at]


@njit(fastmath=True, error_model="numpy")  # type: ignore[untyped-decorator]
def _gate(gates: Any, values: Any, target: Any) -> None:
    for at in range(len(target)):
        small, one = exp2(-abs(gates[at]) * _LOG2_E), np.float32(1)
        target[at] = gates[at] * values[at] * (small if gates[at] < 0 else one) / (one + small)


@njit(fastmath=True)  # type: ignore[untyped-decorator]
def _rotate(source: int, mixing: int, size: int, scratch: Any, target: Any) -> None:
    """`source` may be the address of `target`."""
    block_bytes, scratch_at = 4 * HADAMARD_BLOCK, np.intp(scratch.ctypes.data)
    for first in range(0, len(target), size * HADAMARD_BLOCK):
        for block in range(size):
            hadamard_transform(scratch_at + block * block_bytes, source + 4 * first + block * block_bytes)
        for top in range(0, size, _TILE_ROWS):
            for at in range(0, block_bytes, 4 * _TILE_WIDTH):
                _add_product(
                    (np.intp(target.ctypes.data) + 4 * first + top * block_bytes + at, block_bytes),
                    (np.intp(ZEROS.ctypes.data), 0),
                    (mixing + 4 * top * size, 4 * size),
                    (scratch_at + at, block_bytes),
                    (scratch_at, 0),
                    min(_TILE_ROWS, size - top),
                    size,
                )


@njit  # type: ignore[untyped-decorator]
def _largest(row: Any, limits_pairs: int) -> Any:
    # The sizes of floats sort as their bits do, with NaN last, so a NaN reaches the scale and is not lost.
    bits = np.float32(1e-12).view(np.int32)
    for at in range(len(row)):
        bits = max(bits, np.float32(abs(row[at])).view(np.int32))
    for pair in range(len(row) // 2 if limits_pairs else 0):
        bits = max(bits, np.float32(abs(row[2 * pair] + row[2 * pair + 1])).view(np.int32))
    return np.int32(bits).view(np.float32)


@cache
def _kernel() -> Callable[..., None]:
    def quantise(task: int, arguments: Any) -> None:
        count, channels, rows, rounded_at, scales, mixing, size, norm, epsilon, is_gated, limits_pairs = arguments[:11]
        turned, scratch = np.empty(channels, np.float32), np.empty(size * HADAMARD_BLOCK, np.float32)
        for row in range(task * _ROWS_PER_TASK, min(count, (task + 1) * _ROWS_PER_TASK)):
            source = rows + 4 * row * channels * (1 + is_gated)
            if is_gated:
                _gate(floats_at(source, channels), floats_at(source + 4 * channels, channels), turned)
            elif norm:
                _normalise(
                    floats_at(source, channels), floats_at(norm, channels), np.int32(epsilon).view(np.float32), turned
                )
            _rotate(
                np.intp(turned.ctypes.data) if is_gated or norm else source,
                mixing,
                size,
                scratch,
                turned,
            )
            largest, rounded = _largest(turned, limits_pairs), bytes_at(rounded_at + row * channels, channels)
            floats_at(scales, count)[row], factor = largest / np.float32(_LARGEST), np.float32(_LARGEST) / largest
            for at in range(channels):
                rounded[at] = np.int32(turned[at] * factor + np.float32(ZERO + 0.5))

    return in_parallel(quantise)
