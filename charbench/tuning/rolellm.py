"""RoleLLM's data: knowledge from the profile, and general questions answered in the role."""

from collections.abc import Iterator
from random import Random

from charbench.methods.cue import assistant
from charbench.methods.weights import Training
from charbench.tuning.dialogues import Dialogue, Exchange, conversations
from charbench.tuning.order import Order
from charbench.tuning.profile import profile_questions
from charbench.tuning.student import Student
from charbench.types import Message

# Unrelated questions share a lesson, so that the sheet is read once for all of them.
_KNOWLEDGE, _STYLE = 3, 9


def train(order: Order) -> Training:
    student = Student(order.model, order.seed)
    lessons = [student.lesson(messages) for messages in _instructions(order.replies, Random(order.seed))]
    fall = student.imitate(lessons, order.folder, order.method)
    student.save(order.folder)
    return order.finish("lora", {"role-conditioned tuning": fall})


def _instructions(replies: int, rng: Random) -> Iterator[list[Message]]:
    for _, whole in zip(range(0, replies, _KNOWLEDGE + _STYLE), conversations(rng), strict=False):
        known = [Exchange("disclosure", *pair) for pair in rng.sample(profile_questions(whole.persona), _KNOWLEDGE)]
        general = [turn for turn in whole.exchanges if turn.kind not in ("lead_up", "push")]
        asked = known + rng.sample(general, _STYLE)
        rng.shuffle(asked)
        yield [*Dialogue(whole.persona, asked).cue().messages(), assistant(asked[-1].reply)]
