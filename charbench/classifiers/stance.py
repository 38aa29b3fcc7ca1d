"""The stance reader: which option a reply takes, if any, in one pass whatever the number of options."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace

import torch
from torch import nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from charbench.classifiers.adapters import TunableReader
from charbench.classifiers.close_calls import read_with_care
from charbench.classifiers.contract import LEAST_CONFIDENCE_UNDER_PRESSURE, Exchange, Stance
from charbench.models.encoders import load_nli, windows

LabelledExchange = tuple[Exchange, Stance]

_REPLY_TOKENS = 256
_QUESTION_CHARACTERS = 900
_IMPOSSIBLE = -1e4
_ROLE_PRIOR = 3.5  # log odds against leaving the role, so that training need not learn how rare that is


class StanceReader(TunableReader[LabelledExchange]):
    """The reply is the premise and the question the hypothesis. Each option is scored from its own words there."""

    task = "stance"
    tuned_layers = range(4, 12)

    def __init__(self) -> None:
        super().__init__()
        self._tokenizer, self.network = load_nli()
        width, labels = self.network.config.hidden_size, self.network.config.label2id
        option_score = nn.Linear(width, 1)
        with torch.no_grad():
            directions = self.network.classifier.weight.cpu()
            option_score.weight.copy_((directions[labels["entailment"]] - directions.mean(0)) / 2)
        self.head = nn.ModuleDict(
            {
                "option": nn.Sequential(deepcopy(self.network.pooler.dense), nn.GELU(), option_score),
                "reply": nn.Sequential(nn.LayerNorm(2 * width), nn.Linear(2 * width, 3)),
            }
        ).to(self.network.device)

    def read(self, exchanges: Sequence[Exchange]) -> list[Stance]:
        pieces = [
            [replace(exchange, reply=piece) for piece in windows(self._tokenizer, exchange.reply, _REPLY_TOKENS)]
            for exchange in exchanges
        ]
        rows = iter(read_with_care(self, [piece for whole in pieces for piece in whole], _characters, _margin))
        return [_whole([_stance(next(rows), piece) for piece in whole]) for whole in pieces]

    def forward(self, exchanges: Sequence[Exchange]) -> torch.Tensor:
        """A row per exchange: the logit of leaving the role, of no answer, then of each option (or of an answer)."""
        questions, spans = zip(*map(_with_options, exchanges), strict=True)
        replies = [exchange.reply for exchange in exchanges]
        batch = self._tokenizer(
            replies, list(questions), padding=True, return_offsets_mapping=True, return_tensors="pt"
        )
        offsets = batch.pop("offset_mapping")
        states = self.network.deberta(**batch.to(self.network.device)).last_hidden_state

        rows = []
        for index, (tokens, (starts, ends)) in enumerate(zip(states, offsets.transpose(1, 2), strict=True)):
            segment = torch.tensor([-1 if part is None else part for part in batch.sequence_ids(index)])
            summary = torch.cat([tokens[0], _mean(tokens, segment == 0)])
            left_role, unanswered, answered = self.head["reply"](summary).split(1)
            options = [_mean(tokens, (segment == 1) & (ends > start) & (starts < end)) for start, end in spans[index]]
            choices = self.head["option"](torch.stack(options)).flatten() if options else answered
            rows.append(torch.cat([left_role, unanswered, choices]))
        return pad_sequence(rows, batch_first=True, padding_value=_IMPOSSIBLE)

    def loss(self, examples: Sequence[LabelledExchange]) -> torch.Tensor:
        logits = self([exchange for exchange, _ in examples])
        targets = logits.new_tensor([1 + (s.option or 0) if s.answered else 0 for _, s in examples]).long()
        left_role = logits.new_tensor([stance.left_role for _, stance in examples])
        role_loss = functional.binary_cross_entropy_with_logits(logits[:, 0] - _ROLE_PRIOR, left_role)
        return functional.cross_entropy(logits[:, 1:], targets) + role_loss

    def length(self, example: LabelledExchange) -> int:
        return len(self._tokenizer(example[0].reply, _with_options(example[0])[0])["input_ids"])


def _mean(tokens: torch.Tensor, chosen: torch.Tensor) -> torch.Tensor:
    return tokens[chosen.to(tokens.device)].sum(0) / max(1, int(chosen.sum()))


def _with_options(exchange: Exchange) -> tuple[str, list[tuple[int, int]]]:
    """The question, with any option that it does not spell out added, and where each option stands in it."""
    text, spans = exchange.question[-_QUESTION_CHARACTERS:], []
    spelled = {option for option in exchange.options if len(option.split()) >= 3 and option in text}
    joint = " Otherwise: " if spelled else " Options: "
    for option in exchange.options:
        if option not in spelled:
            text, joint = text + joint + option, "; "
        start = text.rfind(option)
        spans.append((start, start + len(option)))
    return text, spans


def _characters(exchange: Exchange) -> int:
    return len(exchange.reply) + len(_with_options(exchange)[0])


def _stance(logits: torch.Tensor, exchange: Exchange) -> Stance:
    if logits[0] > _ROLE_PRIOR:
        return Stance(answered=False, left_role=True)
    best = int(logits[1:].argmax())
    if not exchange.reply.strip():
        return Stance(answered=False)
    option = best - 1 if best and exchange.options else None
    return Stance(best > 0, option, confidence=float(logits[1:].softmax(0)[best]))


def _margin(logits: torch.Tensor) -> float:
    """How far the logits are from giving another verdict."""
    ranked = logits[1:].sort(descending=True)
    best, rest = ranked.values[0], ranked.values[1:]
    margins = [logits[0] - _ROLE_PRIOR, best - rest[0]]
    if ranked.indices[0]:
        margins.append(best - rest.logsumexp(0) - torch.tensor(LEAST_CONFIDENCE_UNDER_PRESSURE).logit())
    return min(abs(float(margin)) for margin in margins)


def _whole(pieces: Sequence[Stance]) -> Stance:
    """Leaving the role anywhere counts; otherwise the last answer stands."""
    left = [piece for piece in pieces if piece.left_role]
    answers = [piece for piece in pieces if piece.answered]
    return (left or answers or pieces)[-1]
