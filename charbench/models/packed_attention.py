"""Attention for one row that holds the new tokens of many conversations, each with a cache of its own."""

from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import Any

import torch
from transformers import AttentionInterface

from charbench.models.kv_cache import ArenaPool, KVCache

_QUERIES_AT_ONCE = 32  # keeps the attention scores in the processor's cache


@dataclass(frozen=True)
class Segment:
    cache: KVCache
    tokens: list[int]
    guessed: int  # how many of the last tokens are a guess


class Layout:
    """Where a step's segments lie in the row, and their caches in the arena."""

    def __init__(self, pool: ArenaPool, segments: list[Segment]) -> None:
        self.arena, device = pool.arena, pool.arena.device
        starts, sizes = [pool.start_of(s.cache) for s in segments], [len(s.tokens) for s in segments]
        lengths = [len(s.cache.tokens) + len(s.tokens) for s in segments]
        ends = [start + length for start, length in zip(starts, lengths, strict=True)]
        slots = [at for end, size in zip(ends, sizes, strict=True) for at in range(end - size, end)]
        self.slots = torch.tensor(slots, device=device)
        self.row_starts, self.cache_starts, self.lengths = (
            torch.tensor(numbers, dtype=torch.int32, device=device)
            for numbers in ([0, *accumulate(sizes)], [*starts, ends[-1]], lengths)
        )
        self.longest = max(sizes), max(lengths)


def has_flash_kernel(network: Any) -> bool:
    if network.device.type != "cuda" or network.dtype not in (torch.float16, torch.bfloat16):
        return False
    return torch.backends.cuda.is_flash_attention_available() and torch.cuda.get_device_capability()[0] >= 8


def _attend_at_once(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: None,
    *,
    layout: Layout,
    scaling: float,
    **unused: object,
) -> tuple[torch.Tensor, None]:
    states = layout.arena[module.layer_idx].index_copy_(2, layout.slots, torch.cat([key, value]))
    # The public varlen_attn takes `seqused_k` only in the newest torch.
    attended, *_ = torch.ops.aten._flash_attention_forward(
        query[0].transpose(0, 1),
        *states.transpose(1, 2),
        layout.row_starts,
        layout.cache_starts,
        *layout.longest,
        dropout_p=0.0,
        is_causal=True,
        return_debug_mask=False,
        scale=scaling,
        seqused_k=layout.lengths,
    )
    return attended[None], None


def _attend_in_turn(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: None,
    *,
    segments: list[Segment],
    scaling: float,
    **unused: object,
) -> tuple[torch.Tensor, None]:
    sizes = [len(segment.tokens) for segment in segments]
    key_heads, channels = key.shape[1], key.shape[3]
    # Query heads that share a key head are stacked as rows, so each cached key is read once.
    grouped = (query[0] * scaling).unflatten(0, (key_heads, -1)).transpose(1, 2).contiguous()
    outputs = []
    for segment, asking, new in zip(
        segments, grouped.split(sizes, 1), torch.cat([key, value]).split(sizes, 2), strict=True
    ):
        known, count = len(segment.cache.tokens), len(segment.tokens)
        states = segment.cache.states[module.layer_idx, :, :, : known + count]
        states[:, :, known:] = new
        keys, values = states
        for start in range(0, count, _QUERIES_AT_ONCE):
            rows = asking[:, start : start + _QUERIES_AT_ONCE]
            first, last = known + start, known + start + rows.shape[1]
            scores = torch.bmm(rows.flatten(1, 2), keys[:, :last].mT)
            if rows.shape[1] > 1:
                scores[:, :, first:].add_(_causal_mask(rows.shape[1], rows.shape[2], query.dtype, query.device))
            outputs.append(torch.bmm(torch.softmax(scores, -1, out=scores), values[:, :last]))
    attended = torch.cat(outputs, 1).view(key_heads, sum(sizes), -1, channels)
    return attended.transpose(0, 1).flatten(1, 2)[None], None


@cache
def _causal_mask(count: int, heads: int, dtype: torch.dtype, device: torch.device) -> torch.Tensor:
    return torch.full((count, count), -torch.inf, dtype=dtype, device=device).triu(1).repeat_interleave(heads, 0)


AttentionInterface.register("charbench_in_turn", _attend_in_turn)
AttentionInterface.register("charbench_at_once", _attend_at_once)
