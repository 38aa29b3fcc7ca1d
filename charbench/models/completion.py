"""The parts of a chat completion that we read, in all the shapes that servers give them."""

from collections.abc import Callable
from typing import Annotated, Any

from pydantic import BaseModel, ValidationError, WrapValidator

from charbench.models.thinking import split_thinking


def _none_if_odd(given: object, validate: Callable[[object], object]) -> object:
    try:
        return validate(given)
    except ValidationError:
        return None


# A reply that was paid for is not thrown away for a detail beside it.
_DETAIL = WrapValidator(_none_if_odd)


class _Part(BaseModel):
    text: str | None = None
    thinking: "Annotated[str | list[_Part] | None, _DETAIL]" = None


class ChatMessage(BaseModel):
    content: str | list[_Part] | None = None
    refusal: Annotated[str | None, _DETAIL] = None
    reasoning: Annotated[str | None, _DETAIL] = None
    reasoning_content: Annotated[str | None, _DETAIL] = None

    @property
    def written(self) -> str:
        return _joined(self.content or self.refusal)

    def text_and_thinking(self, begins_in_thought: bool) -> tuple[str, str | None]:
        text, tagged = split_thinking(self.written, begins_in_thought=begins_in_thought)
        parts = self.content if isinstance(self.content, list) else []
        in_parts = "".join(_joined(part.thinking) for part in parts)
        return text, self.reasoning_content or self.reasoning or in_parts or tagged


class Choice(BaseModel):
    message: ChatMessage | None = None
    finish_reason: Annotated[str | None, _DETAIL] = None
    error: Any = None


class _Usage(BaseModel):
    prompt_tokens: Annotated[int | None, _DETAIL] = None
    completion_tokens: Annotated[int | None, _DETAIL] = None


class Completion(BaseModel):
    choices: list[Choice] | None = None
    usage: Annotated[_Usage | None, _DETAIL] = None
    error: Any = None

    @property
    def choice(self) -> Choice:
        return self.choices[0] if self.choices else Choice()


def _joined(content: str | list[_Part] | None) -> str:
    return content if isinstance(content, str) else "".join(part.text or "" for part in content or ())
