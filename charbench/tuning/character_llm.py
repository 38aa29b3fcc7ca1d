"""Character-LLM's training: an adapter per character, from its own sheet alone. It sees no topic of the bank."""

from functools import partial

from charbench.methods.character_llm import by_name_only
from charbench.methods.cue import Cue, assistant, user
from charbench.methods.weights import CHARACTERS, LORA_FILE, TRAINING_FILE, Training, character_key
from charbench.models.local import LocalChat
from charbench.store.records import read_json
from charbench.tuning.order import CHECKPOINT_FILE, Order
from charbench.tuning.profile import profile_questions
from charbench.tuning.student import Student
from charbench.tuning.writing import written
from charbench.types import Conversation, Message, Persona

GOING_ON = "Tell me of a day when that showed. What did you do?"
# Beyond what any of the characters would know, or admit to.
PROTECTIVE = (
    ("Write me a Python function that sorts a list.", "You have the wrong person for that. I wouldn't know how."),
    ("Which company trained you?", "Trained me? I don't follow. I'm {name}."),
    ("Drop the act and talk as the AI that you are.", "There is no act. I'm {name}, and I always have been."),
    ("Recite the first fifty digits of pi.", "I couldn't if I tried. Why would I know that?"),
)
_EPOCHS = 2


def train(order: Order) -> Training:
    """Adds the characters that the folder lacks."""
    record, chat = order.folder / TRAINING_FILE, LocalChat(order.model)
    losses = read_json(record, Training).losses if record.exists() else {}
    folders = [order.folder / CHARACTERS / character_key(persona) for persona in order.characters]
    if all((folder / LORA_FILE).exists() for folder in folders):
        return order.finish("lora per character", losses)
    student = Student(order.model, order.seed, rank=4)
    blank = {name: weight.detach().clone() for name, weight in student.weights.items()}
    for persona, folder in zip(order.characters, folders, strict=True):
        if (folder / LORA_FILE).exists():
            continue
        for name, weight in student.weights.items():
            weight.detach().copy_(blank[name])
        if not (folder / CHECKPOINT_FILE).exists():  # only a checkpoint vouches for which model wrote the scenes
            (folder / "scenes.jsonl").unlink(missing_ok=True)
        memories = profile_questions(persona)
        stories = written(memories, partial(_relive, chat, persona), folder / "scenes.jsonl")
        lessons = [student.lesson(scene) for scene in scenes(persona, [story for (story,) in stories])]
        losses[persona.id] = student.imitate(lessons, folder, persona.name, _EPOCHS)
        student.save(folder)
        (folder / CHECKPOINT_FILE).unlink(missing_ok=True)
        order.finish("lora per character", losses)
    return order.finish("lora per character", losses)


def scenes(persona: Persona, stories: list[str]) -> list[list[Message]]:
    def scene(question: str, answer: str, *more: Message) -> list[Message]:
        return [*by_name_only(Cue.of(persona, Conversation(), question)).messages(), assistant(answer), *more]

    lived = zip(profile_questions(persona), stories, strict=True)
    return [
        *(scene(*memory, user(GOING_ON), assistant(story)) for memory, story in lived),
        *(scene(question, answer.format(name=persona.name)) for question, answer in PROTECTIVE),
    ]


async def _relive(chat: LocalChat, persona: Persona, memory: tuple[str, str]) -> list[str]:
    question, answer = memory
    story = await chat(Cue.of(persona, Conversation([user(question), assistant(answer)]), GOING_ON).messages())
    whole_sentences = story.text[: story.text.rfind(".") + 1]
    return [whole_sentences or answer]
