"""The public NLI and embedding models, and batches of texts of like length."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

import torch
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer

from charbench.interrupting import stop_if_interrupted
from charbench.models.hub import best_device, loading

NLI_MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
EMBEDDING_MODEL = "sentence-transformers/all-mpnet-base-v2"

Input = TypeVar("Input")

_TOKENS_PER_BATCH = 1024


def load_nli() -> tuple[Any, Any]:
    tokenizer, network = _load(NLI_MODEL, AutoModelForSequenceClassification)
    for layer in network.deberta.encoder.layer:
        layer.attention.self.register_forward_pre_hook(_narrow_relative_positions, with_kwargs=True)
    return tokenizer, network


def load_embedder() -> tuple[Any, Any]:
    return _load(EMBEDDING_MODEL, AutoModel)


def _load(model_id: str, loader: Any) -> tuple[Any, Any]:
    with loading(model_id, "The readers, and the methods that retrieve or check, need it."):
        tokenizer = AutoTokenizer.from_pretrained(model_id)
        return tokenizer, loader.from_pretrained(model_id, dtype=torch.float32).to(best_device()).eval()


def _narrow_relative_positions(attention: Any, args: Any, kwargs: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
    """DeBERTa scores all 512 relative positions in every layer, though a short text can use only a few."""
    middle = len(kwargs["rel_embeddings"]) // 2
    span = attention.pos_ebd_size = min(middle, args[0].shape[1])
    return args, kwargs | {"rel_embeddings": kwargs["rel_embeddings"][middle - span : middle + span]}


def sentence_embeddings(network: Any, tokens: Any) -> torch.Tensor:
    """The mean of each text's token states, at length 1."""
    tokens = tokens.to(network.device)
    states = network(**tokens).last_hidden_state
    return torch.nn.functional.normalize((states * tokens["attention_mask"].unsqueeze(-1)).sum(1))


def windows(tokenizer: Any, text: str, size: int) -> list[str]:
    """The whole text, in overlapping pieces of at most `size` tokens."""
    offsets = tokenizer(text, add_special_tokens=False, return_offsets_mapping=True, verbose=False)["offset_mapping"]
    if len(offsets) <= size:
        return [text]
    starts = [*range(0, len(offsets) - size, size * 3 // 4), len(offsets) - size]
    return [text[offsets[start][0] : offsets[start + size - 1][1]] for start in starts]


def in_batches(
    forward: Callable[[list[Input]], torch.Tensor], inputs: Sequence[Input], characters: Callable[[Input], int]
) -> list[torch.Tensor]:
    """Each input's row of `forward`, with little spent on padding."""
    outputs: dict[int, torch.Tensor] = {}
    with torch.inference_mode():
        for batch in _batches([characters(one) // 4 + 4 for one in inputs]):
            stop_if_interrupted()
            outputs.update(zip(batch, forward([inputs[index] for index in batch]).cpu(), strict=True))
    return [outputs[index] for index in range(len(inputs))]


def _batches(lengths: Sequence[int]) -> Iterator[list[int]]:
    batch: list[int] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[index] > _TOKENS_PER_BATCH:
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch
