"""What the built-in methods share."""

from abc import ABC, abstractmethod
from typing import ClassVar

from charbench.errors import UsageError
from charbench.types import Chat, Conversation, Persona, Reply


class Method(ABC):
    name: ClassVar[str]
    pays_per_chat_call = True

    def __init__(self, chat: Chat) -> None:
        if not callable(chat):
            raise UsageError(
                f"{type(self).__name__} needs a chat(messages) function, such as LocalChat(model), "
                f"not {type(chat).__name__}."
            )
        self.chat = chat

    @abstractmethod
    async def __call__(self, persona: Persona, conversation: Conversation, query: str) -> Reply: ...
