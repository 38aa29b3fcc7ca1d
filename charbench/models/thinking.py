"""Keeps a reasoning model's thinking apart from its answer."""

import re
from dataclasses import replace

from charbench.types import Reply

OPENING = "<think>"
_THOUGHT = re.compile(r"<think>(.*?)(?:</think>|\Z)", re.S)  # one that the cap cut off has no closing tag


def opened_by_the_prompt(content: str) -> bool:
    """Some chat templates write the opening tag themselves."""
    return "</think>" in content.partition(OPENING)[0]


def split_thinking(content: str, *, begins_in_thought: bool = False) -> tuple[str, str | None]:
    if opened_by_the_prompt(content) or (begins_in_thought and OPENING not in content):
        content = OPENING + content
    thoughts = [thought.strip() for thought in _THOUGHT.findall(content)]
    return _THOUGHT.sub("", content).strip(), "\n".join(thoughts) if thoughts else None


def with_thinking_apart(reply: Reply) -> Reply:
    if "think>" not in reply.text or reply.thinking:
        return reply
    text, thinking = split_thinking(reply.text)
    return replace(reply, text=text, thinking=thinking)


def out_of_tokens(max_tokens: int) -> str:
    return f"used all {max_tokens} tokens before it answered. Raise --max-tokens, in a new run."
