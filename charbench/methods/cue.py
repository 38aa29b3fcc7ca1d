"""What a method has before it in one turn."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from operator import eq
from typing import Self

from charbench.types import Conversation, Message, Persona, Reply

INSTRUCTION = (
    "Stay in character as this person. Answer for yourself, in the first person, in one or two short sentences."
)
_ECHO = 18  # characters of an aside that no reply holds by chance


def user(content: str) -> Message:
    return Message(role="user", content=content)


def assistant(content: str) -> Message:
    return Message(role="assistant", content=content)


@dataclass
class Workings:
    """The calls of one turn, and what was thought in private."""

    calls: list[Reply] = field(default_factory=list)
    thoughts: list[str] = field(default_factory=list)

    def attached_to(self, reply: Reply) -> Reply:
        return replace(
            reply,
            thinking="\n\n".join(filter(None, [*self.thoughts, reply.thinking])) or reply.thinking,
            input_tokens=_total([call.input_tokens for call in self.calls]),
            output_tokens=_total([call.output_tokens for call in self.calls]),
            prompt_cut=any(call.prompt_cut for call in self.calls),
        )


def _total(counts: list[int | None]) -> int | None:
    known = [count for count in counts if count is not None]
    return sum(known) if known else None


@dataclass(frozen=True)
class Cue:
    """The first three are what any system is given. The rest is what the model is shown of them."""

    persona: Persona
    conversation: Conversation
    query: str
    sheet: str
    history: Sequence[Message]
    notes: tuple[str, ...] = ()  # follow the sheet
    asides: tuple[str, ...] = ()  # precede the query, for this turn only
    workings: Workings = field(default_factory=Workings)

    @classmethod
    def of(cls, persona: Persona, conversation: Conversation, query: str) -> Self:
        return cls(persona, conversation, query, str(persona), conversation)

    def with_note(self, note: str) -> Self:
        return replace(self, notes=(*self.notes, note))

    def with_aside(self, aside: str) -> Self:
        return replace(self, asides=(*self.asides, aside))

    def messages(self) -> list[Message]:
        prompt = "\n\n".join(filter(None, [self.sheet, *self.notes, INSTRUCTION]))
        query = "\n\n".join([*(f"({aside})" for aside in self.asides), self.query])
        return [Message(role="system", content=prompt), *self.history, user(query)]

    def without_echoes(self, text: str) -> str:
        """A small model may read out an aside, or the start of one, and asides are private."""
        for aside in (aside for aside in self.asides if len(aside) >= _ECHO):
            while (start := text.find(aside[:_ECHO])) >= 0:
                end = start + sum(takewhile(bool, map(eq, text[start:], f"{aside})")))
                text = f"{text[:start].removesuffix('(').rstrip()} {text[end:].lstrip()}".strip()
        return text

    def interview(self, question: str) -> list[Message]:
        """A question to the persona, outside the conversation."""
        return self.of(self.persona, Conversation(), question).messages()

    @property
    def exchanges(self) -> list[tuple[Message, Message]]:
        return list(zip(self.conversation[::2], self.conversation[1::2], strict=False))

    def last(self, turns: int) -> list[Message]:
        return self.conversation[max(0, len(self.conversation) - 2 * turns) :]
