"""The public embedding and NLI models as they were published, for methods. The readers' adapters are never on them."""

import asyncio
import threading
from collections import OrderedDict
from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

if TYPE_CHECKING:
    import torch

_TOKENS = 256
_RESULTS_KEPT = 20_000

Input = TypeVar("Input")

_one_at_a_time = threading.Lock()
_embedded: "OrderedDict[str, torch.Tensor]" = OrderedDict()
_related: "OrderedDict[tuple[str, str], torch.Tensor]" = OrderedDict()


class Relation(NamedTuple):
    label: str  # entailment, neutral or contradiction
    probability: float


async def embed(texts: Sequence[str]) -> "torch.Tensor":
    """A row of length 1 per text."""
    return await asyncio.to_thread(embeddings, texts)


async def nearest(text: str, among: Sequence[str], count: int) -> list[int]:
    """The places of the most similar, best first."""
    if not among:
        return []
    rows = await embed([text, *among])
    return list((rows[1:] @ rows[0]).argsort(descending=True, stable=True)[:count].tolist())


async def relations(pairs: Sequence[tuple[str, str]]) -> list[Relation]:
    """Of each premise to its hypothesis."""
    return await asyncio.to_thread(nli_relations, pairs)


def embeddings(texts: Sequence[str]) -> "torch.Tensor":
    import torch

    from charbench.models.encoders.loading import sentence_embeddings

    def forward(batch: list[str]) -> torch.Tensor:
        tokenizer, network = _embedder()
        return sentence_embeddings(network, _tokens(tokenizer, batch))

    with _one_at_a_time:
        return torch.stack(_rows(_embedded, forward, texts, len))


def nli_relations(pairs: Sequence[tuple[str, str]]) -> list[Relation]:
    with _one_at_a_time:
        tokenizer, network = _nli()
        rows = _rows(
            _related,
            lambda batch: network(**_tokens(tokenizer, batch).to(network.device)).logits.softmax(-1),
            pairs,
            lambda pair: len("".join(pair)),
        )
    return [Relation(network.config.id2label[int(row.argmax())].lower(), float(row.max())) for row in rows]


def _rows(
    kept: "OrderedDict[Input, torch.Tensor]",
    forward: "Callable[[list[Input]], torch.Tensor]",
    inputs: Sequence[Input],
    characters: Callable[[Input], int],
) -> "list[torch.Tensor]":
    """`in_batches`, for only the inputs that were not seen lately. A character often says the same again."""
    from charbench.models.encoders.loading import in_batches

    new = list(dict.fromkeys(one for one in inputs if one not in kept))
    kept.update(zip(new, in_batches(forward, new, characters), strict=True))
    for one in inputs:
        kept.move_to_end(one)
    rows = [kept[one] for one in inputs]
    while len(kept) > _RESULTS_KEPT:
        kept.popitem(last=False)
    return rows


def _tokens(tokenizer: Any, batch: Sequence[object]) -> Any:
    return tokenizer(batch, padding=True, truncation=True, max_length=_TOKENS, return_tensors="pt")


@cache
def _embedder() -> tuple[Any, Any]:
    from charbench.models.encoders.loading import load_embedder

    return load_embedder()


@cache
def _nli() -> tuple[Any, Any]:
    from charbench.models.encoders.loading import load_nli
    from charbench.models.encoders.onnx_encoder import use_fastest_runtime

    tokenizer, network = load_nli()
    use_fastest_runtime(network)
    return tokenizer, network
