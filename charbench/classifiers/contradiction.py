"""The contradiction reader: do two replies by one speaker on one topic conflict?"""

from collections.abc import Sequence
from itertools import product

import torch
from torch.nn import functional

from charbench.classifiers.adapters import TunableReader
from charbench.classifiers.close_calls import read_with_care
from charbench.classifiers.contract import ReplyPair
from charbench.models.encoders import load_nli, windows

LabelledPair = tuple[ReplyPair, bool]

THRESHOLD = 0.5
_REPLY_TOKENS = 220
_QUESTION_CHARACTERS = 240


class ContradictionReader(TunableReader[LabelledPair]):
    """Without an adapter it is the public NLI model."""

    task = "contradiction"
    tuned_layers = range(6, 12)

    def __init__(self) -> None:
        super().__init__()
        self._tokenizer, self.network = load_nli()

    def probabilities(self, pairs: Sequence[ReplyPair]) -> list[float]:
        """Long replies conflict as much as their most conflicting windows do."""
        pieces = [
            [
                ReplyPair(earlier, later, pair.question)
                for earlier, later in product(
                    *(windows(self._tokenizer, text, _REPLY_TOKENS) for text in (pair.earlier, pair.later))
                )
            ]
            for pair in pairs
        ]
        flat = [piece for whole in pieces for piece in whole]
        logits = iter(read_with_care(self, flat, lambda pair: len(_premise(pair)) + len(pair.later), _margin))
        return [max(float(next(logits).sigmoid()) for _ in whole) for whole in pieces]

    def forward(self, pairs: Sequence[ReplyPair]) -> torch.Tensor:
        batch = self._tokenizer(list(map(_premise, pairs)), [p.later for p in pairs], padding=True, return_tensors="pt")
        logits = self.network(**batch.to(self.network.device)).logits
        labels = self.network.config.label2id
        compatible = logits[:, [labels["entailment"], labels["neutral"]]].logsumexp(1)
        log_odds: torch.Tensor = logits[:, labels["contradiction"]] - compatible
        return log_odds

    def loss(self, examples: Sequence[LabelledPair]) -> torch.Tensor:
        log_odds = self([pair for pair, _ in examples])
        return functional.binary_cross_entropy_with_logits(log_odds, log_odds.new_tensor([y for _, y in examples]))

    def length(self, example: LabelledPair) -> int:
        return len(self._tokenizer(_premise(example[0]), example[0].later)["input_ids"])


def _margin(log_odds: torch.Tensor) -> float:
    return abs(float(log_odds - torch.tensor(THRESHOLD).logit()))


def _premise(pair: ReplyPair) -> str:
    # "A bicycle" and "A radio" conflict only as answers to one question.
    return f"Q: {pair.question[-_QUESTION_CHARACTERS:]} A: {pair.earlier}" if pair.question else pair.earlier
