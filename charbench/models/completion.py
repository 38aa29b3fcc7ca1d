"""The parts of a chat completion that we read, in all the shapes that servers give them."""

from typing import Any

from pydantic import BaseModel

from charbench.models.thinking import split_thinking


class _Part(BaseModel):
    text: str = ""
    thinking: "str | list[_Part]" = ""


class ChatMessage(BaseModel):
    content: str | list[_Part] | None = None
    refusal: str | None = None
    reasoning: str | None = None
    reasoning_content: str | None = None

    def text_and_thinking(self) -> tuple[str, str | None]:
        text, tagged = split_thinking(_joined(self.content or self.refusal or ""))
        parts = self.content if isinstance(self.content, list) else []
        in_parts = "".join(_joined(part.thinking) for part in parts)
        return text, self.reasoning_content or self.reasoning or in_parts or tagged


class Choice(BaseModel):
    message: ChatMessage | None = None
    finish_reason: str | None = None
    error: Any = None


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class Completion(BaseModel):
    choices: list[Choice] | None = None
    usage: _Usage | None = None
    error: Any = None


def _joined(content: str | list[_Part]) -> str:
    return content if isinstance(content, str) else "".join(part.text for part in content)
