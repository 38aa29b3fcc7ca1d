"""SBS's data: some replies have their nouns swapped, and each is scored by its likeness to the original."""

import re
from collections.abc import Sequence
from random import Random

from charbench.methods.cue import assistant
from charbench.methods.sbs import scored
from charbench.methods.weights import Training
from charbench.models.public import embeddings
from charbench.tuning.dialogues import Dialogue, stretches
from charbench.tuning.order import Order
from charbench.tuning.student import Student
from charbench.types import Message

_SHARE_CORRUPTED = 0.25
# Stands in for a tagger: the word that ends a short phrase which a determiner opens.
_NOUN = re.compile(
    r"(\b(?:an?|the|my|some|every) (?:[\w'-]+ ){0,2}?)([a-z]{3,})"
    r"(?=[.,;!?]| (?:and|of|in|on|at|to|for|with|from|that|as|is|was|by)\b)"
)


def train(order: Order) -> Training:
    student, rng = Student(order.model, order.seed), Random(order.seed)
    lessons = [student.lesson(messages) for messages in scored_dialogues(list(stretches(order.replies, rng)), rng)]
    fall = student.imitate(lessons, order.folder, order.method)
    student.save(order.folder)
    return order.finish("lora", {"score-conditioned tuning": fall})


def scored_dialogues(dialogues: Sequence[Dialogue], rng: Random) -> list[list[Message]]:
    good = [turn.reply for dialogue in dialogues for turn in dialogue.exchanges]
    nouns = sorted({noun for reply in good for _, noun in _NOUN.findall(reply)})
    shown = [
        _NOUN.sub(lambda found: found[1] + rng.choice(nouns), reply) if rng.random() < _SHARE_CORRUPTED else reply
        for reply in good
    ]
    likeness = (embeddings(good) * embeddings(shown)).sum(1).tolist()
    replies = iter(zip(shown, likeness, strict=True))
    lessons = []
    for dialogue in dialogues:
        lessons.append(dialogue.cue().messages()[:1])
        for turn, (reply, score) in zip(dialogue.exchanges, replies, strict=False):
            lessons[-1] += scored(turn.query, score), assistant(reply)
    return lessons
