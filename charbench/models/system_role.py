"""For chat templates that have no system role."""

from charbench.types import Message


def without_system_role(messages: list[Message]) -> list[Message]:
    """The system prompt opens the first user message instead."""
    if len(messages) < 2 or messages[0]["role"] != "system":
        return messages
    prompt, first, *rest = messages
    return [Message(role="user", content=f"{prompt['content']}\n\n{first['content']}"), *rest]
