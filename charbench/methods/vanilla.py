"""The baseline: the sheet as system prompt, then the whole history."""

from charbench.methods.base import Method
from charbench.models.chats import ask
from charbench.types import Conversation, Message, Persona, Reply

INSTRUCTION = (
    "Stay in character as this person. Answer for yourself, in the first person, in one or two short sentences."
)


class Vanilla(Method):
    name = "vanilla"

    async def __call__(self, persona: Persona, conversation: Conversation, query: str) -> Reply:
        prompt = Message(role="system", content=f"{persona}\n\n{INSTRUCTION}")
        return await ask(self.chat, [prompt, *conversation, Message(role="user", content=query)])
