"""SPT's training. The model is frozen. Each prompt learns most where it does best, and the retriever learns where."""

from dataclasses import dataclass
from itertools import takewhile
from operator import eq
from random import Random
from typing import Any

import torch
from peft import PromptEmbedding, PromptTuningConfig
from safetensors.torch import save
from torch.nn import functional

from charbench.methods.cue import assistant
from charbench.methods.spt import with_soft_prompt
from charbench.methods.weights import SOFT_FILE, SOFT_PROMPT_LENGTH, Training
from charbench.models.public import embeddings
from charbench.models.soft_prompts import add_soft_prompts
from charbench.store.records import replace_file
from charbench.tuning.dialogues import single_turns
from charbench.tuning.order import Order
from charbench.tuning.student import Lesson, Student

PROMPTS = 4
_LOSS_TEMPERATURE = 0.1
_SHARPNESS = 10


@dataclass(frozen=True)
class _Example:
    context: torch.Tensor
    lessons: list[Lesson]  # one per prompt

    @property
    def shared(self) -> int:
        """The tokens before the soft prompt, on which it has no effect."""
        return sum(takewhile(bool, map(eq, self.lessons[0].tokens, self.lessons[1].tokens)))


def train(order: Order) -> Training:
    student, turns = Student(order.model, order.seed, rank=0), list(single_turns(order.replies, Random(order.seed)))
    words, device = student.network.get_input_embeddings(), student.network.device
    config = PromptTuningConfig(
        num_virtual_tokens=PROMPTS * SOFT_PROMPT_LENGTH,
        token_dim=words.embedding_dim,
        num_transformer_submodules=1,
        prompt_tuning_init="SAMPLE_VOCAB",
    )
    prompts: Any = PromptEmbedding(config, words).to(device).embedding.weight  # type: ignore[no-untyped-call]
    add_soft_prompts(student.network, student.template.tokenizer, prompts, SOFT_PROMPT_LENGTH)

    contexts, examples = embeddings([turn.exchanges[-1].query for turn in turns]).to(device), []
    for turn, context in zip(turns, contexts, strict=True):
        cues, reply = [with_soft_prompt(turn.cue(), at) for at in range(PROMPTS)], assistant(turn.exchanges[-1].reply)
        examples.append(_Example(context, [student.lesson([*cue.messages(), reply], last=1) for cue in cues]))
    projection = torch.nn.Parameter(torch.randn(words.embedding_dim, contexts.shape[1]).to(device))

    def keys() -> torch.Tensor:
        return functional.normalize(prompts.detach().unflatten(0, (PROMPTS, -1)).mean(1) @ projection)

    def loss(batch: list[_Example]) -> torch.Tensor:
        likelihoods = [one for example in batch for one in student.log_likelihoods(example.lessons, example.shared)]
        losses = -torch.stack([one.mean() for one in likelihoods]).view(-1, PROMPTS)
        merit = (-losses.detach() / _LOSS_TEMPERATURE).softmax(1)
        picked = (_SHARPNESS * torch.stack([example.context for example in batch]) @ keys().T).log_softmax(1)
        # Half of each example is shared evenly, so that no prompt is left untrained.
        imitation = (losses * (merit + 1 / PROMPTS) / 2).sum(1).mean()
        return imitation + functional.kl_div(picked, merit, reduction="batchmean")

    lengths = [PROMPTS * len(example.lessons[0].tokens) for example in examples]
    weights = {"prompts": prompts, "projection": projection}
    fall = student.fit(examples, lengths, loss, order.folder, order.method, learning_rate=1e-2, weights=weights)
    replace_file(order.folder / SOFT_FILE, [save({"prompts": prompts.detach().cpu(), "keys": keys().detach().cpu()})])
    return order.finish("soft prompts", {"prompts and retriever": fall})
