"""Continuous batching over an ordinary transformers model.

Each step packs the new tokens of every conversation into one row, with no padding, so the weights are read once for
all of them. Only attention is ours: each conversation's tokens see that conversation's own cache.

Small models repeat the conversation a lot, so a step also tries a guess at the next tokens (prompt lookup decoding).
A guess is kept only as far as the model would have written it.
"""

from dataclasses import dataclass, field
from itertools import accumulate, zip_longest
from typing import Any

import torch

from charbench.models.local.engine import Engine, Request
from charbench.models.local.kv_cache import CachePool, KVCache, Segment, cache_budget
from charbench.models.local.next_token import next_tokens
from charbench.models.local.packed_attention import PACKED_ATTENTION, attention_for
from charbench.models.local.routed_lora import routed
from charbench.models.sampling import Sampling

_TOKENS_PER_STEP = 512
_ARCHITECTURES = ("llama", "mistral", "qwen2", "qwen3")


@dataclass
class _Generation:
    cache: KVCache
    unread: list[int]
    prompt_text: str
    reply: list[int] = field(default_factory=list)


class BatchedEngine(Engine):
    name = "batched"

    @staticmethod
    def supports(config: Any) -> bool:
        rope = (getattr(config, "rope_parameters", None) or {}).get("rope_type", "default")
        # Dynamic rotary embeddings depend on the longest sequence in a batch.
        steady_rope = rope not in ("dynamic", "longrope")
        return config.model_type in _ARCHITECTURES and steady_rope and not getattr(config, "sliding_window", None)

    def __init__(
        self, network: Any, sampling: Sampling, end_of_turn: int | None, *, may_quantise: bool = False
    ) -> None:
        """`may_quantise` lets a CPU multiply in 8 bits and keep its caches in 16, if it has the instructions."""
        super().__init__(network, sampling, end_of_turn)
        cached = network.dtype
        if may_quantise and network.device.type == "cpu":
            from charbench.models.local.cpu.int8_network import quantise

            if precision := quantise(network):
                self.precision, cached = precision, torch.float16
        self._pool = CachePool(network, cache_budget(network.device, cached), cached)
        self._active: dict[Request, _Generation] = {}
        network.set_attn_implementation(PACKED_ATTENTION)

    def _advance(self, requests: list[Request]) -> None:
        self._admit(requests)
        batch: dict[Request, Segment] = {}
        room = _TOKENS_PER_STEP
        for request, generation in sorted(self._active.items(), key=lambda entry: len(entry[1].unread)):
            if room > 0:
                guess = (
                    _guess(generation.prompt_text + _as_text(generation.reply))
                    if len(generation.unread) <= room
                    else []
                )
                guess = guess[: self.sampling.max_tokens - len(generation.reply) - 1]
                batch[request] = Segment(generation.cache, generation.unread[:room] + guess, len(guess))
                room -= len(batch[request].tokens)
        for (request, segment), predicted in zip(batch.items(), self._forward(batch), strict=True):
            self._accept(request, segment, predicted)

    def _accept(self, request: Request, segment: Segment, predicted: list[int]) -> None:
        generation = self._active[request]
        read = len(segment.tokens) - segment.guessed
        generation.cache.tokens += segment.tokens[:read]
        generation.unread = generation.unread[read:]
        if generation.unread:
            return
        for token, guessed in zip_longest(predicted, segment.tokens[read:]):
            generation.reply.append(token)
            if token in self.stop_tokens or len(generation.reply) == self.sampling.max_tokens:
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
                prompt = request.prompt
                cache = self._pool.acquire(prompt, len(prompt) + self.sampling.max_tokens, request.adapter)
                if cache is None:
                    return
                self._active[request] = _Generation(cache, prompt[len(cache.tokens) :], _as_text(prompt))

    def _forward(self, batch: dict[Request, Segment]) -> list[list[int]]:
        """For each segment, the token that follows its last real token and each guessed one."""
        device, segments = self._network.device, list(batch.values())
        tokens = [token for segment in segments for token in segment.tokens]
        positions = [len(segment.cache.tokens) + at for segment in segments for at in range(len(segment.tokens))]
        ends = list(zip(segments, accumulate(len(segment.tokens) for segment in segments), strict=True))
        wanted = [range(end - segment.guessed - 1, end) for segment, end in ends]
        stretches = [(segment.cache.adapter, slice(end - len(segment.tokens), end)) for segment, end in ends]
        with routed(self._network, stretches):
            logits = self._network(
                input_ids=torch.tensor([tokens], device=device),
                position_ids=torch.tensor([positions], device=device),
                logits_to_keep=torch.tensor([at for span in wanted for at in span], device=device),
                use_cache=False,
                attend=attention_for(segments, self._network),
            ).logits[0]
        rows = logits.split([len(span) for span in wanted])
        chosen = [
            next_tokens(own, request.temperature, request.seed, len(self._active[request].reply))
            for request, own in zip(batch, rows, strict=True)
        ]
        return [part.tolist() for part in torch.cat(chosen).cpu().split([len(span) for span in wanted])]


def _as_text(tokens: list[int]) -> str:
    """A character per token, since strings are searched fast."""
    return "".join(map(chr, tokens))


def _guess(text: str) -> list[int]:
    """What followed the last time that the text ended like this; the longer the match, the longer the guess."""
    for matched, length in ((10, 12), (5, 6), (3, 3), (2, 2)):
        if (start := text.rfind(text[-matched:], 0, -1)) >= 0:
            return list(map(ord, text[start + matched : start + matched + length]))
    return []
