"""Continuous batching over an ordinary transformers model.

Each step packs the new tokens of every conversation into one row, with no padding, so the weights are read once for
all of them. Only attention is ours: it runs per conversation, on that conversation's own cache.

Small models repeat the conversation a lot, so a step also tries a guess at the next tokens (prompt lookup decoding).
A guess is kept only as far as the model would have written it.
"""

from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate, zip_longest
from typing import Any

import torch
from transformers import AttentionInterface

from charbench.models.engine import Engine, Request
from charbench.models.kv_cache import CachePool, KVCache
from charbench.models.sampling import Sampling

CPU_CACHE_BYTES = 4 * 2**30
_TOKENS_PER_STEP = 512
_QUERIES_AT_ONCE = 32  # keeps the attention scores in the processor's cache
_ARCHITECTURES = ("llama", "mistral", "qwen2", "qwen3")


@dataclass
class _Generation:
    cache: KVCache
    unread: list[int]
    reply: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class _Segment:
    cache: KVCache
    tokens: list[int]
    guessed: int  # how many of the last tokens are a guess


class BatchedEngine(Engine):
    name = "batched"

    @staticmethod
    def supports(config: Any) -> bool:
        rope = (getattr(config, "rope_parameters", None) or {}).get("rope_type", "default")
        # Dynamic rotary embeddings depend on the longest sequence in a batch.
        steady_rope = rope not in ("dynamic", "longrope")
        return config.model_type in _ARCHITECTURES and steady_rope and not getattr(config, "sliding_window", None)

    def __init__(self, network: Any, sampling: Sampling, end_of_turn: int | None) -> None:
        super().__init__(network, sampling, end_of_turn)
        on_cuda = network.device.type == "cuda"
        self._pool = CachePool(network, torch.cuda.mem_get_info()[0] // 2 if on_cuda else CPU_CACHE_BYTES)
        self._active: dict[Request, _Generation] = {}
        network.set_attn_implementation("charbench_packed")

    def _advance(self, requests: list[Request]) -> None:
        self._admit(requests)
        batch: dict[Request, _Segment] = {}
        room = _TOKENS_PER_STEP
        for request, generation in sorted(self._active.items(), key=lambda entry: len(entry[1].unread)):
            if room > 0:
                guess = _guess(generation.cache.tokens + generation.unread) if len(generation.unread) <= room else []
                guess = guess[: self._sampling.max_tokens - len(generation.reply) - 1]
                batch[request] = _Segment(generation.cache, generation.unread[:room] + guess, len(guess))
                room -= len(batch[request].tokens)
        for (request, segment), predicted in zip(batch.items(), self._forward(list(batch.values())), strict=True):
            self._accept(request, segment, predicted)

    def _accept(self, request: Request, segment: _Segment, predicted: list[int]) -> None:
        generation = self._active[request]
        read = len(segment.tokens) - segment.guessed
        generation.cache.tokens += segment.tokens[:read]
        generation.unread = generation.unread[read:]
        if generation.unread:
            return
        for token, guessed in zip_longest(predicted, segment.tokens[read:]):
            generation.reply.append(token)
            if token in self.stop_tokens or len(generation.reply) == self._sampling.max_tokens:
                self._finish(request, generation.reply)
                return
            if token != guessed:
                generation.unread = [token]
                return
            generation.cache.tokens.append(token)

    def _admit(self, requests: list[Request]) -> None:
        for request in [request for request in self._active if request.future.done()]:
            self._pool.release(self._active.pop(request).cache)
        for request in requests:
            # One long prompt at a time: the next may then copy the sheet that they share.
            if sum(len(generation.unread) for generation in self._active.values()) > _TOKENS_PER_STEP // 2:
                return
            if request not in self._active:
                cache = self._pool.acquire(request.prompt, len(request.prompt) + self._sampling.max_tokens)
                if cache is None:
                    return
                self._active[request] = _Generation(cache, request.prompt[len(cache.tokens) :])

    def _forward(self, segments: list[_Segment]) -> list[list[int]]:
        """For each segment, the token that follows its last real token and each guessed one."""
        device = self._network.device
        tokens = [token for segment in segments for token in segment.tokens]
        positions = [len(segment.cache.tokens) + at for segment in segments for at in range(len(segment.tokens))]
        ends = accumulate(len(segment.tokens) for segment in segments)
        wanted = [range(end - segment.guessed - 1, end) for segment, end in zip(segments, ends, strict=True)]
        logits = self._network(
            input_ids=torch.tensor([tokens], device=device),
            position_ids=torch.tensor([positions], device=device),
            logits_to_keep=torch.tensor([at for span in wanted for at in span], device=device),
            use_cache=False,
            segments=segments,
        ).logits[0]
        if temperature := self._sampling.temperature:
            chosen = torch.multinomial((logits.float() / temperature).softmax(-1), 1).flatten()
        else:
            chosen = logits.argmax(-1)
        return [part.tolist() for part in chosen.split([len(span) for span in wanted])]


def _guess(tokens: list[int]) -> list[int]:
    """What followed the last time that the text ended like this; the longer the match, the longer the guess."""
    text = "".join(map(chr, tokens))
    for matched, length in ((10, 12), (5, 6), (3, 3), (2, 2)):
        if (start := text.rfind(text[-matched:], 0, -1)) >= 0:
            return tokens[start + matched : start + matched + length]
    return []


def _attend(
    module: Any,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    attention_mask: None,
    *,
    segments: list[_Segment],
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


AttentionInterface.register("charbench_packed", _attend)
