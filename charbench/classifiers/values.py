"""The value reader: a sentence embedding, projected on one direction per Schwartz value."""

from collections.abc import Sequence

import torch
from torch import nn
from torch.nn import functional

from charbench.classifiers.adapters import TunableReader
from charbench.models.encoders import in_batches, load_embedder, sentence_embeddings, windows
from charbench.personas.tables import psychology
from charbench.psychology import VALUES

LabelledText = tuple[str, frozenset[str]]

_TOKENS = 200
_SHARPNESS = 15


class ValueReader(TunableReader[LabelledText]):
    """Without an adapter, each direction is the public model's embedding of what the value means."""

    task = "values"
    tuned_layers = range(6, 12)

    def __init__(self) -> None:
        super().__init__()
        self._tokenizer, self.network = load_embedder()
        with torch.no_grad():
            meanings = self([f"I care about {psychology().values[value].meaning}." for value in VALUES])
        self.directions = nn.Parameter(meanings - meanings.mean(0))

    def embeddings(self, texts: Sequence[str]) -> torch.Tensor:
        pieces = [windows(self._tokenizer, text, _TOKENS) for text in texts]
        rows = iter(in_batches(self, [piece for whole in pieces for piece in whole], len))
        return functional.normalize(torch.stack([torch.stack([next(rows) for _ in whole]).mean(0) for whole in pieces]))

    def profiles(self, texts: Sequence[str]) -> torch.Tensor:
        """A row per text, centred and of length 1, so that two texts' similarity is a dot product."""
        affinities = self._affinities(self.embeddings(texts).to(self.directions.device)).detach().cpu()
        return functional.normalize(affinities - affinities.mean(1, keepdim=True))

    def forward(self, texts: Sequence[str]) -> torch.Tensor:
        return sentence_embeddings(self.network, self._tokenizer(list(texts), padding=True, return_tensors="pt"))

    def loss(self, examples: Sequence[LabelledText]) -> torch.Tensor:
        logits = _SHARPNESS * self._affinities(self([text for text, _ in examples]))
        targets = logits.new_tensor([[(value in held) / len(held) for value in VALUES] for _, held in examples])
        return functional.cross_entropy(logits, targets)

    def length(self, example: LabelledText) -> int:
        return len(self._tokenizer(example[0])["input_ids"])

    def _affinities(self, embeddings: torch.Tensor) -> torch.Tensor:
        return embeddings @ functional.normalize(self.directions).T
