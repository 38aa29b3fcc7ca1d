"""BoB's training: likelihood for drafts and revisions, and unlikelihood for a revision that keeps a contradiction."""

from dataclasses import dataclass, replace
from functools import partial
from random import Random

import torch

from charbench.methods.bob import revising
from charbench.methods.cue import assistant
from charbench.methods.weights import Training
from charbench.tuning.dialogues import Dialogue, single_turns
from charbench.tuning.order import Order
from charbench.tuning.student import Lesson, Student

_SHARE_OF_WRONG_DRAFTS = 0.4
_UNLIKELIHOOD_WEIGHT = 0.1


@dataclass(frozen=True)
class Revision:
    entailed: Lesson
    contradicted: Lesson | None = None


def train(order: Order) -> Training:
    student, rng = Student(order.model, order.seed), Random(order.seed)
    examples = [revision(student, turn, rng) for turn in single_turns(order.replies, rng)]
    lengths = [len(one.entailed.tokens) * (2 if one.contradicted else 1) for one in examples]
    fall = student.fit(examples, lengths, partial(loss, student), order.folder, order.method, learning_rate=1e-3)
    student.save(order.folder)
    return order.finish("lora", {"likelihood and unlikelihood": fall})


def revision(student: Student, dialogue: Dialogue, rng: Random) -> Revision:
    cue, good, wrong = dialogue.cue(), dialogue.exchanges[-1].reply, dialogue.exchanges[-1].wrong_reply
    if wrong is None or rng.random() >= _SHARE_OF_WRONG_DRAFTS:
        return Revision(student.lesson([*revising(cue, good), assistant(good)]))
    entailed, contradicted = (student.lesson([*revising(cue, wrong), assistant(end)], last=1) for end in (good, wrong))
    # Words that the good reply has too are no part of the contradiction.
    innocent = {entailed.tokens[at] for at in entailed.taught}
    guilty = [at for at in contradicted.taught if contradicted.tokens[at] not in innocent]
    return Revision(entailed, replace(contradicted, taught=guilty) if guilty else None)


def loss(student: Student, batch: list[Revision]) -> torch.Tensor:
    contradicted = [one.contradicted for one in batch if one.contradicted]
    total = student.imitation_loss([one.entailed for one in batch])
    if contradicted:
        likelihoods = torch.cat(student.log_likelihoods(contradicted)).exp()
        total = total - _UNLIKELIHOOD_WEIGHT * (1 - likelihoods).clamp(min=1e-4).log().mean()
    return total
