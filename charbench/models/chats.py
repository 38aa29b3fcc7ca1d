"""Treats every chat function alike, whether it is one of our back ends or the user's own."""

from charbench.calling import call, name_of
from charbench.errors import RunError
from charbench.models.endpoint import EndpointChat
from charbench.models.local import LocalChat
from charbench.models.thinking import split_thinking
from charbench.types import Chat, Message, Reply, Settings


async def ask(chat: Chat, messages: list[Message]) -> Reply:
    answer = await call(chat, messages)
    if not isinstance(answer, str | Reply):
        raise RunError(f"The chat function returned {type(answer).__name__}. It must return a str or a Reply.")
    return Reply(*split_thinking(answer)) if isinstance(answer, str) else answer


def settings_of(chat: Chat) -> Settings:
    return chat.settings if isinstance(chat, LocalChat | EndpointChat) else {"chat": name_of(chat)}
