"""Attention for one row that holds the new tokens of many conversations, each with a cache of its own."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import torch
from transformers import AttentionInterface

from charbench.models.kv_cache import KVCache

PACKED_ATTENTION = "charbench_packed"
_QUERIES_AT_ONCE = 32  # keeps the attention scores in the processor's cache


@dataclass(frozen=True)
class Segment:
    cache: KVCache
    tokens: list[int]
    guessed: int  # how many of the last tokens are a guess


def _attend(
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


AttentionInterface.register(PACKED_ATTENTION, _attend)
