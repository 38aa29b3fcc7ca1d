"""PCL's training: a warm-up on self-questioning chains, then DPO on own replies with and without the sheet."""

from dataclasses import dataclass, replace
from functools import partial
from random import Random

import torch

from charbench.methods.cue import Cue, assistant
from charbench.methods.pcl import answering, questioning
from charbench.methods.weights import TRAINING_FILE, Training, TunedChat
from charbench.personas.tables import psychology
from charbench.psychology import ranked
from charbench.tuning.dialogues import Dialogue, single_turns
from charbench.tuning.order import Order
from charbench.tuning.student import Lesson, Student
from charbench.tuning.writing import written

_REPLIES_PER_PAIR = 16
_BETA = 0.1


@dataclass(frozen=True)
class Preference:
    chosen: Lesson
    rejected: Lesson
    reference: float = 0.0  # the warmed-up model's own margin


def train(order: Order) -> Training:
    student, rng = Student(order.model, order.seed), Random(order.seed)
    turns = list(single_turns(order.replies + max(2, order.replies // _REPLIES_PER_PAIR), rng))
    warm = replace(order, folder=order.folder / "warm-up")
    if not (warm.folder / TRAINING_FILE).exists():
        lessons = [_lesson(student, one.cue(), _chain(one), one.exchanges[-1].reply) for one in turns[: order.replies]]
        fall = student.imitate(lessons, warm.folder, "pcl's chain")
        student.save(warm.folder)
        warm.finish("lora", {"warm-up": fall})
    student.restore(warm.folder)

    chat, cues = TunedChat(warm.folder), [one.cue() for one in turns[order.replies :]]
    texts = written(cues, partial(_with_and_without_persona, chat), warm.folder / "self-play.jsonl")
    pairs = [preference(student, cue, four) for cue, four in zip(cues, texts, strict=True)]
    with torch.no_grad():
        pairs = [replace(pair, reference=float(margins(student, [pair]))) for pair in pairs]
    lengths = [2 * len(pair.chosen.tokens) for pair in pairs]
    fall = student.fit(pairs, lengths, partial(loss, student), order.folder, "pcl's preference", learning_rate=2e-5)
    student.save(order.folder)
    return order.finish("lora", chat.training.losses | {"preference": fall})


def preference(student: Student, cue: Cue, texts: list[str]) -> Preference:
    """`texts` are a chain and a reply with the sheet, then both without."""
    return Preference(_lesson(student, cue, *texts[:2]), _lesson(student, cue, *texts[2:]))


def margins(student: Student, pairs: list[Preference]) -> torch.Tensor:
    lessons = [lesson for pair in pairs for lesson in (pair.chosen, pair.rejected)]
    totals = torch.stack([one.sum() for one in student.log_likelihoods(lessons)])
    return totals[::2] - totals[1::2]


def loss(student: Student, pairs: list[Preference]) -> torch.Tensor:
    gained = (now := margins(student, pairs)) - now.new_tensor([pair.reference for pair in pairs])
    return -torch.nn.functional.logsigmoid(_BETA * gained).mean()


def _lesson(student: Student, cue: Cue, chain: str, reply: str) -> Lesson:
    return student.lesson([*answering(cue, chain), assistant(reply)], last=2)


def _chain(dialogue: Dialogue) -> str:
    values, at_stake = dialogue.persona.values, dialogue.exchanges[-1].at_stake
    most = f"What do I care about most? {_named(ranked(values)[:4])}."
    if not at_stake:
        return f"{most} What is at stake here? None of that."
    return f"{most} What is at stake here? {_named(at_stake)}. Which is mine? {_named(ranked(values, at_stake)[:1])}."


def _named(values: list[str] | tuple[str, ...]) -> str:
    return ", ".join(psychology().values[value].meaning.split()[0] for value in values)


async def _with_and_without_persona(chat: TunedChat, cue: Cue) -> list[str]:
    texts = []
    for shown in (cue, replace(cue, sheet="")):
        chain = (await chat(questioning(shown))).text or "..."
        texts += [chain, (await chat(answering(shown, chain))).text or "..."]
    return texts
