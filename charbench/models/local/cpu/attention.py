"""Fused attention on a CPU: one pass over each conversation's cache, with an online softmax (as in FlashAttention).

The cache may be in 16 bits, and the arithmetic is in 32. Query heads that share a key head are rows of one product, so
each cached key is read once. torch's own fused attention is no faster on a CPU than separate products.
"""

import math
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
import torch
from numba import carray, njit

from charbench.models.local.cpu.simd import (
    ZEROS,
    Processor,
    exp2,
    float_tile,
    floats_at,
    pointer,
    scaled_copy,
    softmax_weights,
    this_processor,
)
from charbench.models.local.cpu.threads import in_parallel
from charbench.models.local.kv_cache import BLOCK, Segment

_TOKENS_PER_TASK = 32
_SPAN = 256  # positions whose keys and values stay in the processor's cache while a task's rows pass over them
_MASKED = np.float32(-1e30)
_weigh = softmax_weights(_SPAN, 16)


class FusedAttention:
    """For one step. Within each block of positions, it stores the keys channel by channel."""

    def __init__(self, segments: list[Segment]) -> None:
        self._segments = segments  # keeps their memory alive
        states = segments[0].cache.states
        self._append, self._attend = _kernels(this_processor(), states.shape[4], states.element_size())
        pieces, first = [], 0
        for segment in segments:
            known, count, own = len(segment.cache.tokens), len(segment.tokens), segment.cache.states
            if known + count > own.shape[3] or own.shape[3] % BLOCK:
                raise IndexError(f"A cache of {own.shape[3]} positions cannot take {known + count} tokens.")
            for start in range(0, count, _TOKENS_PER_TASK):
                size = min(_TOKENS_PER_TASK, count - start)
                pieces.append((own.data_ptr(), own.shape[3], known + start, first + start, size))
            first += count
        # The longest first, so that the threads finish together.
        self._pieces = torch.tensor(sorted(pieces, key=lambda piece: -(piece[2] + piece[4]) * piece[4]))

    def __call__(
        self,
        layer: int,
        query: torch.Tensor,
        key: torch.Tensor,
        value: torch.Tensor,
        scaling: float,
        rotary: tuple[torch.Tensor, torch.Tensor] | None = None,
    ) -> torch.Tensor:
        """The tensors are shaped as transformers has them. `rotary` is the cosines and sines, if not yet applied."""
        _, heads, tokens, channels = query.shape
        key_heads, angles = key.shape[1], [part.contiguous() for part in rotary or ()]
        query, key, value = (part if part.stride(3) == 1 else part.contiguous() for part in (query, key, value))
        attended = query.new_empty((1, tokens, heads, channels))
        cosines, sines = map(torch.Tensor.data_ptr, angles) if angles else (0, 0)
        tasks, shared = self._pieces.shape[0] * key_heads, (self._pieces.data_ptr(), layer, key_heads, cosines, sines)
        self._append(tasks, *shared, *_located(key), *_located(value))
        factor = int(np.float32(scaling * math.log2(math.e)).view(np.int32))  # the kernel takes powers of 2
        self._attend(tasks, *shared, *_located(query), heads // key_heads, factor, attended.data_ptr())
        return attended


def _located(heads: torch.Tensor) -> tuple[int, int, int]:
    """The address, and the bytes from one head to the next and from one token to the next."""
    return heads.data_ptr(), 4 * heads.stride(1), 4 * heads.stride(2)


@njit(fastmath=True)  # type: ignore[untyped-decorator]
def _read_head(address: int, cosines_at: int, sines_at: int, token: int, target: Any) -> None:
    """Applies the token's rotary embedding, if there is one."""
    size, half = len(target), len(target) // 2
    head = floats_at(address, size)
    if cosines_at:
        cosines, sines = floats_at(cosines_at + 4 * token * size, half), floats_at(sines_at + 4 * token * size, half)
        for at in range(half):
            target[at] = head[at] * cosines[at] - head[half + at] * sines[at]
            target[half + at] = head[half + at] * cosines[at] + head[at] * sines[at]
    else:
        for at in range(size):
            target[at] = head[at]


@njit(fastmath=True)  # type: ignore[untyped-decorator]
def _softmax_step(scores: Any, visible: int, peak: Any) -> Any:
    """Turns a span's scores into weights, relative to the highest score so far. Returns that score, and their sum."""
    for at in range(max(0, visible), _SPAN):
        scores[at] = _MASKED
    return _weigh(np.intp(scores.ctypes.data), peak)


@cache
def _kernels(processor: Processor, channels: int, item: int) -> tuple[Callable[..., None], Callable[..., None]]:
    """`item` is the size of a cached number in bytes. A task is one key head of one piece of a segment."""
    tile_rows, key_width, value_width = (
        processor.tile_rows,
        processor.tile_width,
        math.gcd(channels, processor.tile_width),
    )
    add_scores, add_values = float_tile(tile_rows, key_width, item), float_tile(tile_rows, value_width, item)
    scale, store_row, store = scaled_copy(channels), scaled_copy(channels, item), scaled_copy(1, item)
    position_bytes, row_bytes = channels * item, 4 * channels

    @njit  # type: ignore[untyped-decorator]
    def locate(task: int, pieces: int, layer: int, key_heads: int) -> tuple[int, ...]:
        states, capacity, known, first, count = carray(pointer(pieces + 8 * 5 * (task // key_heads)), 5, np.int64)
        head, head_bytes = task % key_heads, capacity * position_bytes
        keys = states + (2 * layer * key_heads + head) * head_bytes
        return keys, keys + key_heads * head_bytes, head, known, first, count

    def append(task: int, arguments: Any) -> None:
        pieces, layer, key_heads, cosines, sines, new_keys, key_head, key_token, new_values, value_head, value_token = (
            arguments[:11]
        )
        keys, values, head, known, first, count = locate(task, pieces, layer, key_heads)
        key = np.empty(channels, np.float32)
        for token in range(first, first + count):
            _read_head(new_keys + head * key_head + token * key_token, cosines, sines, token, key)
            position = known + token - first
            column = keys + (position - position % BLOCK) * position_bytes + position % BLOCK * item
            for channel in range(channels):
                store(column + channel * BLOCK * item, np.intp(key.ctypes.data) + 4 * channel, 1)
            store_row(values + position * position_bytes, new_values + head * value_head + token * value_token, 1)

    def attend(task: int, arguments: Any) -> None:
        pieces, layer, key_heads, cosines, sines, queries, query_head, query_token, group, factor, target = arguments[
            :11
        ]
        keys, values, head, known, first, count = locate(task, pieces, layer, key_heads)
        rows = count * group
        # One allocation: numba frees an array after the last use of its name, and the tiles read by address.
        memory = np.empty(rows * (2 * channels + 2), np.float32)
        scaled, sums = memory[: 2 * rows * channels].reshape((2, rows, channels))
        running, scores = memory[2 * rows * channels :].reshape((rows, 2)), np.empty((tile_rows, _SPAN), np.float32)
        scaled_at, sums_at, scores_at = (
            np.intp(scaled.ctypes.data),
            np.intp(sums.ctypes.data),
            np.intp(scores.ctypes.data),
        )
        for row in range(rows):
            running[row, 0], running[row, 1] = _MASKED, 0  # the highest score, and the sum of the weights
            token, own_head = first + row // group, head * group + row % group
            _read_head(queries + own_head * query_head + token * query_token, cosines, sines, token, scaled[row])
            scale(scaled_at + row * row_bytes, scaled_at + row * row_bytes, np.int32(factor).view(np.float32))
            for channel in range(channels):
                sums[row, channel] = 0

        tiles = -(-rows // tile_rows)
        for start in range(0, known + count, _SPAN):
            for tile in range(tiles):
                top, height = tile * tile_rows, min(tile_rows, rows - tile * tile_rows)
                length = min(_SPAN, known + (top + height - 1) // group + 1 - start)
                # Each tile fetches its share of the next span, so that memory and arithmetic work at the same time.
                coming = (start + _SPAN) * position_bytes + tile * _SPAN * position_bytes // tiles
                for at in range(0, length, key_width):
                    block = keys + (start + at - at % BLOCK) * position_bytes + at % BLOCK * item
                    add_scores(
                        (scores_at + 4 * at, 4 * _SPAN),
                        (np.intp(ZEROS.ctypes.data), 0),
                        (scaled_at + top * row_bytes, row_bytes),
                        (block, BLOCK * item),
                        (keys + coming + at * position_bytes // tiles, key_width * item // tiles),
                        height,
                        channels,
                    )
                for row in range(top, top + height):
                    peak, total = _softmax_step(scores[row - top], known + row // group + 1 - start, running[row, 0])
                    shrink = exp2(running[row, 0] - peak)
                    running[row, 0], running[row, 1] = peak, running[row, 1] * shrink + total
                    scale(sums_at + row * row_bytes, sums_at + row * row_bytes, shrink)
                for at in range(0, channels, value_width):
                    so_far = sums_at + top * row_bytes + 4 * at, row_bytes
                    add_values(
                        so_far,
                        so_far,
                        (scores_at, 4 * _SPAN),
                        (values + start * position_bytes + at * item, position_bytes),
                        (values + coming + at * _SPAN * item // tiles, value_width * item // tiles),
                        height,
                        length,
                    )

        for row in range(rows):
            place = ((first + row // group) * key_heads + head) * group + row % group
            scale(target + place * row_bytes, sums_at + row * row_bytes, np.float32(1) / running[row, 1])

    return in_parallel(append), in_parallel(attend)
