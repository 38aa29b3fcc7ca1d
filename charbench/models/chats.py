"""Treats every chat function alike, whether it is one of our back ends or the user's own."""

from charbench.calling import name_of
from charbench.errors import CallError
from charbench.models.endpoint import EndpointChat
from charbench.models.local import LocalChat
from charbench.models.thinking import split_thinking
from charbench.retrying import paid_call
from charbench.types import Chat, Message, Reply, Settings


async def ask(chat: Chat, messages: list[Message]) -> Reply:
    answer = await paid_call(chat, lambda: ([message.copy() for message in messages],))
    if not isinstance(answer, str | Reply):
        raise CallError(
            f"The chat function returned {type(answer).__name__}. It must return a str or a Reply.", "refused"
        )
    return Reply(*split_thinking(answer)) if isinstance(answer, str) else answer


def settings_of(chat: Chat) -> Settings:
    return chat.settings if isinstance(chat, LocalChat | EndpointChat) else {"chat": name_of(chat)}
