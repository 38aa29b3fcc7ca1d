"""What the built-in methods share, and what a method of your own can build on."""

from abc import ABC, abstractmethod
from collections import OrderedDict
from dataclasses import replace
from typing import ClassVar

from charbench.errors import CallError, UsageError
from charbench.hashing import digest
from charbench.methods.cue import Cue
from charbench.models.chats import ask
from charbench.models.thinking import with_thinking_apart
from charbench.running.system import storable
from charbench.types import Chat, Conversation, Message, MethodType, Persona, Reply, Settings

_CONVERSATIONS_KEPT = 2048  # twice as many as can be under way


class Method(ABC):
    """A system made from a `chat(messages)` function. The first line of its docstring says what it does."""

    name: str
    type: MethodType = "Prompt"
    usual_max_tokens: ClassVar[int | None] = None
    pays_per_chat_call = True

    def __init__(self, chat: Chat) -> None:
        if isinstance(chat, Method):
            raise UsageError(f"{type(self).__name__} cannot wrap {chat.name}. Only a memory wraps another method.")
        if not callable(chat):
            raise UsageError(
                f"{type(self).__name__} needs a chat(messages) function, such as LocalChat(model), "
                f"not {type(chat).__name__}."
            )
        self.chat = chat
        self.name = getattr(self, "name", type(self).__name__)
        self._kept: OrderedDict[str, dict[str, str]] = OrderedDict()

    @property
    def options(self) -> Settings:
        """Settings of its own, for run.json. A run resumes only with the same."""
        return {}

    async def __call__(self, persona: Persona, conversation: Conversation, query: str) -> Reply:
        if not isinstance(conversation, Conversation):
            conversation = Conversation(conversation)
        cue = Cue.of(persona, conversation, query)
        reply: Reply | str = await self.respond(cue)  # any system may return a str, so a user's method may too
        return cue.workings.attached_to(_cleaned(Reply(reply) if isinstance(reply, str) else reply))

    @abstractmethod
    async def respond(self, cue: Cue) -> Reply: ...

    async def say(self, cue: Cue, messages: list[Message] | None = None) -> Reply:
        """One call, whose tokens count towards the turn."""
        reply = _cleaned(await ask(self.chat_for(cue.persona), messages or cue.messages()))
        cue.workings.calls.append(reply)
        return replace(reply, text=cue.without_echoes(reply.text))

    async def think(self, cue: Cue, messages: list[Message]) -> str:
        """A call whose text is stored as the turn's thinking, and never scored."""
        thought = (await self.say(cue, messages)).text
        cue.workings.thoughts.append(thought)
        return thought

    async def think_once(self, cue: Cue, messages: list[Message]) -> str:
        """`think`, kept for the rest of this conversation. After a resume it is simply thought again."""
        kept = self._kept[cue.conversation.id] = self._kept.pop(cue.conversation.id, {})
        if len(self._kept) > _CONVERSATIONS_KEPT:
            self._kept.popitem(last=False)
        if (key := digest(messages)) not in kept:
            kept[key] = await self.think(cue, messages)
        return kept[key]

    def chat_for(self, persona: Persona) -> Chat:
        return self.chat


def _cleaned(reply: Reply) -> Reply:
    """The driver does this too, but a method's calls feed one another before it sees any of them."""
    if not isinstance(reply, Reply) or not isinstance(reply.text, str):
        raise CallError("A method and its chat function must return a str, or a Reply whose text is one.", "refused")
    return with_thinking_apart(replace(reply, text=storable(reply.text)))  # tokenizers refuse a lone surrogate


def at_least(least: int, name: str, number: int) -> int:
    if not isinstance(number, int) or number < least:
        raise UsageError(f"{name} must be a whole number, {least} or more, not {number!r}.")
    return number
