"""Key-value caches that outlive a reply, found again by the tokens that they hold."""

from dataclasses import dataclass
from itertools import takewhile
from operator import eq
from typing import Any

import torch

_GROWTH = 512
# A cache that shares all but its last few tokens with a prompt is the same conversation's, or costs little to redo.
_MOST_TOKENS_DISCARDED = 192


@dataclass(eq=False)
class KVCache:
    tokens: list[int]
    states: torch.Tensor  # layer, key or value, head, position, channel


class CachePool:
    """Keeps caches in use and idle ones within a budget of bytes, dropping the longest idle first."""

    def __init__(self, network: Any, budget: int) -> None:
        config = network.config
        channels = getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads
        shape = (config.num_hidden_layers, 2, config.num_key_value_heads, 0, channels)
        self._empty = torch.empty(shape, dtype=network.dtype, device=network.device)
        token_bytes = shape[0] * shape[1] * shape[2] * channels * self._empty.element_size()
        self._budget_tokens = budget // token_bytes
        self._idle: list[KVCache] = []
        self._busy: list[KVCache] = []

    def acquire(self, prompt: list[int], length: int) -> KVCache | None:
        """A cache with room for `length` tokens and as much of the prompt as is known, or None if there is no room."""
        capacity = -(-length // _GROWTH) * _GROWTH
        if self._busy and _capacity(self._busy) + capacity > self._budget_tokens:
            return None

        # The last token is always computed, for its logits.
        shared = {cache: _shared_length(cache.tokens, prompt[:-1]) for cache in self._idle + self._busy}
        source = max(shared, key=shared.__getitem__, default=None)
        known = shared[source] if source else 0
        states = source.states if source else self._empty
        taken_over = source in self._idle and len(source.tokens) - known <= _MOST_TOKENS_DISCARDED
        if source and taken_over:
            self._idle.remove(source)
        if not taken_over or states.shape[3] < capacity:
            grown = states.new_empty((*states.shape[:3], capacity, states.shape[4]))
            grown[:, :, :, :known] = states[:, :, :, :known]
            states = grown

        cache = KVCache(prompt[:known], states)
        self._busy.append(cache)
        while self._idle and _capacity(self._idle + self._busy) > self._budget_tokens:
            self._idle.pop(0)
        return cache

    def release(self, cache: KVCache) -> None:
        self._busy.remove(cache)
        self._idle.append(cache)


def _shared_length(first: list[int], second: list[int]) -> int:
    return sum(takewhile(bool, map(eq, first, second)))


def _capacity(caches: list[KVCache]) -> int:
    return sum(cache.states.shape[3] for cache in caches)
