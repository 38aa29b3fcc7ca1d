"""DeBERTa's encoder, for reading on a CPU.

It computes what transformers' does, but spends nothing on padding and projects the relative positions once. A text's
result does not depend on what shares its batch. On x86 it multiplies in 16 bits, or with VNNI in 8 unless asked
to be exact.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from torch import nn
from torch.nn import functional
from transformers.modeling_outputs import BaseModelOutput
from transformers.models.deberta_v2.modeling_deberta_v2 import make_log_bucket_position

from charbench.models.half_weights import HalfLinear, has_packed_kernels
from charbench.models.int8_weights import Int8Linear, has_vnni

_ROTATED_TOGETHER = 32  # half the cost of the usual 64


class LeanEncoder(nn.Module):
    def __init__(self, encoder: Any) -> None:
        super().__init__()
        # Without VNNI, 8 bits are so coarse that reading the close calls again would cost all the time they save.
        self.is_rough = has_packed_kernels(encoder) and has_vnni()
        self._buckets, self._furthest = encoder.position_buckets, encoder.max_relative_positions
        with torch.no_grad():
            self._layers = [_Layer(layer, encoder.get_rel_embedding(), self.is_rough) for layer in encoder.layer]

    @contextmanager
    def exact(self) -> Iterator[None]:
        was_rough, self.is_rough = self.is_rough, False
        try:
            yield
        finally:
            self.is_rough = was_rough

    def forward(self, embedded: torch.Tensor, attention_mask: torch.Tensor, **unused: object) -> BaseModelOutput:
        is_token = attention_mask.bool()
        lengths = is_token.sum(1).tolist()
        distances = torch.arange(1 - max(lengths), max(lengths))
        buckets = make_log_bucket_position(distances, self._buckets, self._furthest).long()
        buckets = (buckets + self._buckets).clamp(0, 2 * self._buckets - 1)
        states = embedded[is_token]
        for layer in self._layers:
            states = layer.encode(states, lengths, buckets, self.is_rough)
        padded: Any = torch.zeros_like(embedded)
        padded[is_token] = states
        return BaseModelOutput(last_hidden_state=padded, hidden_states=(padded,))


class _Layer:
    def __init__(self, layer: Any, positions: torch.Tensor, rough: bool) -> None:
        attention = layer.attention.self
        self._heads = attention.num_attention_heads
        self._scale = (3 * attention.attention_head_size) ** -0.5
        self._position_queries, self._position_keys = (
            project(positions).unflatten(1, (self._heads, -1)).permute(1, 2, 0).contiguous()
            for project in (attention.query_proj, attention.key_proj)
        )
        fused = _side_by_side([attention.query_proj, attention.key_proj, attention.value_proj])
        linears = [fused, layer.attention.output.dense, layer.intermediate.dense, layer.output.dense]
        can_pack = has_packed_kernels(layer)
        self._exact = [HalfLinear(linear) if can_pack else linear for linear in linears]
        self._rough = [Int8Linear(linear, block=_ROTATED_TOGETHER) for linear in linears] if rough else self._exact
        self._norms = layer.attention.output.LayerNorm, layer.output.LayerNorm

    def encode(self, states: torch.Tensor, lengths: list[int], buckets: torch.Tensor, rough: bool) -> Any:
        project, mix, widen, narrow = self._rough if rough else self._exact
        by_distance = (
            self._position_keys.index_select(2, buckets.flip(0)),
            self._position_queries.index_select(2, buckets),
        )
        attended = torch.empty_like(states)
        for text, out in zip(project(states).split(lengths), attended.split(lengths), strict=True):
            out.unflatten(1, (self._heads, -1)).copy_(self._attend(text, *by_distance).transpose(0, 1))
        states = self._norms[0](mix(attended).add_(states))
        return self._norms[1](narrow(functional.gelu(widen(states))).add_(states))

    def _attend(self, text: torch.Tensor, position_keys: torch.Tensor, position_queries: torch.Tensor) -> torch.Tensor:
        query, key, value = text.unflatten(1, (3, self._heads, -1)).permute(1, 2, 0, 3)
        scores = _to_positions(query, position_keys) + _to_positions(key, position_queries).mT
        scores.baddbmm_(query, key.mT, beta=self._scale, alpha=self._scale)
        return torch.bmm(torch.softmax(scores, -1, out=scores), value)


def _to_positions(tokens: torch.Tensor, by_distance: torch.Tensor) -> torch.Tensor:
    """Entry (a, b) is token a times the position b - a from the table's middle: each row is a shifted view."""
    heads, length, _ = tokens.shape
    middle, width = by_distance.shape[2] // 2, 2 * length - 1
    products = torch.bmm(tokens, by_distance[:, :, middle - length + 1 : middle + length])
    return products.as_strided((heads, length, length), (length * width, width - 1, 1), length - 1)


def _side_by_side(linears: list[nn.Linear]) -> nn.Linear:
    fused = nn.Linear(linears[0].in_features, sum(linear.out_features for linear in linears), device="meta")
    fused.weight = nn.Parameter(torch.cat([linear.weight for linear in linears]), requires_grad=False)
    fused.bias = nn.Parameter(torch.cat([linear.bias for linear in linears]), requires_grad=False)
    return fused
