"""Checks a system before it runs, and each reply that it gives."""

import inspect

from charbench.calling import name_of
from charbench.errors import CallError, CharBenchError, RunError, UsageError
from charbench.faults import diagnose
from charbench.models.thinking import with_thinking_apart
from charbench.retrying import Caller, Tab, paid_call
from charbench.store.recorder import Draft
from charbench.types import Conversation, Persona, Reply, System, Turn

MAX_REPLY_CHARACTERS = 50_000
CULPRIT = "The system"
_SHAPE = "def my_system(persona, conversation, query)"
_DETAILS = {"thinking": str, "input_tokens": int, "output_tokens": int, "stop_reason": str, "prompt_cut": bool}


class MemoryLostError(RunError):
    """The process that held a stateful system's memory of this conversation is gone."""


def check_signature(system: object) -> None:
    if inspect.isclass(system):
        raise UsageError(f"The system {system.__name__} is a class. Give an instance of it, or a function: {_SHAPE}")
    if not callable(system):
        raise UsageError(f"The system is a {type(system).__name__}, which cannot be called. Give a function: {_SHAPE}")
    try:
        signature = inspect.signature(system)
    except ValueError:  # some built-in callables have none
        return
    try:
        signature.bind("persona", "conversation", "query")
    except TypeError:
        names = ", ".join(signature.parameters)  # without their defaults, which may hold a key
        raise UsageError(f"The system {name_of(system)}({names}) must take three arguments: {_SHAPE}") from None


async def take_turn(system: System, caller: Caller, persona: Persona, context: str, draft: Draft, query: str) -> Turn:
    def arguments() -> tuple[Persona, Conversation, str]:
        conversation = Conversation(id=draft.id, context=context)
        for turn in draft.turns:
            conversation += {"role": "user", "content": turn.query}, {"role": "assistant", "content": turn.reply}
        return persona, conversation, query

    with Tab(caller, CULPRIT) as tab:
        if getattr(system, "pays_per_chat_call", False):
            answer = await _arrange_calls(system, *arguments())
        else:
            answer = await paid_call(system, arguments)
    reply = checked_reply(answer)
    return Turn(
        query,
        storable(reply.text),
        reply.thinking and storable(reply.thinking),
        reply.input_tokens,
        reply.output_tokens,
        reply.stop_reason,
        bool(reply.prompt_cut),
        round(tab.seconds, 3),
    )


async def _arrange_calls(method: System, persona: Persona, conversation: Conversation, query: str) -> object:
    """Each of a method's calls to its model is retried by itself, so that none which succeeded is repeated."""
    try:
        answer = method(persona, conversation, query)
        return await answer if inspect.isawaitable(answer) else answer
    except CharBenchError:
        raise
    except Exception as error:
        raise diagnose(error, CULPRIT) from error


def checked_reply(answer: object) -> Reply:
    reply = answer if isinstance(answer, Reply) else Reply(answer)  # type: ignore[arg-type]
    if not isinstance(reply.text, str):
        raise _not_a_reply("None" if reply.text is None else f"a value of type {type(reply.text).__name__}")
    for name, kind in _DETAILS.items() if reply is answer else ():
        if not isinstance(getattr(reply, name), kind | None):
            raise _not_a_reply(f"a Reply whose {name} is neither {kind.__name__} nor None")
    reply = with_thinking_apart(reply)
    if len(reply.text) > MAX_REPLY_CHARACTERS:
        raise CallError(
            f"The system replied with {len(reply.text):,} characters. The limit is {MAX_REPLY_CHARACTERS:,}.", "refused"
        )
    return reply


def _not_a_reply(what: str) -> CallError:
    return CallError(f"The system returned {what}. It must return a str, or a Reply whose text is one.", "refused")


def storable(text: str) -> str:
    # A lone surrogate has no UTF-8 form.
    return text if text.isascii() else text.encode(errors="replace").decode()
