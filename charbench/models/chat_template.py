"""How a local model wants its messages as tokens."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection
from functools import cached_property
from typing import Any

from charbench.errors import UsageError
from charbench.models.hub import NOT_LOCAL, loading
from charbench.models.system_role import without_system_role
from charbench.types import Message


class ChatTemplate:
    def __init__(self, model_id: str) -> None:
        from transformers import AutoTokenizer

        with loading(model_id, NOT_LOCAL):
            self.tokenizer: Any = AutoTokenizer.from_pretrained(model_id)
        if not getattr(self.tokenizer, "chat_template", None):
            raise UsageError(f"{model_id} has no chat template. Use a chat model: its name often ends in -Instruct.")

    def prompt(self, messages: list[Message]) -> list[int]:
        return list(
            self.tokenizer.apply_chat_template(self._fitted(messages), add_generation_prompt=True, return_dict=False)
        )

    def marked(self, messages: list[Message], chosen: Collection[int]) -> tuple[list[int], list[int]]:
        """The tokens, and the places of those that make up the chosen messages, each with the token that ends it."""
        fitted = self._fitted(messages)
        text = self.tokenizer.apply_chat_template(fitted, tokenize=False)
        encoded = self.tokenizer(text, add_special_tokens=False, return_offsets_mapping=True)
        starts, ends = zip(*encoded["offset_mapping"], strict=True)
        places: list[int] = []
        start = len(text)
        # From the end, since a template may open with words of its own.
        for index, message in reversed(list(enumerate(fitted, len(messages) - len(fitted)))):
            content = message["content"].strip()
            start = text.rindex(content, 0, start)
            if index in chosen:
                following = bisect_left(starts, start + len(content))
                places[:0] = range(bisect_right(ends, start), min(following + 1, len(starts)))
        return encoded["input_ids"], places

    def _fitted(self, messages: list[Message]) -> list[Message]:
        return messages if self._has_system_role else without_system_role(messages)

    @cached_property
    def _has_system_role(self) -> bool:
        """Some templates refuse a system message, and some drop it."""
        from jinja2 import TemplateError

        messages = [Message(role="system", content="The sheet."), Message(role="user", content="Hello.")]
        try:
            return "The sheet." in self.tokenizer.apply_chat_template(messages, tokenize=False)
        except TemplateError:
            return False
