"""Checks a system before it runs, and each reply that it gives."""

import inspect
import sysconfig
import traceback
from pathlib import Path

from charbench.calling import call, name_of
from charbench.errors import CharBenchError, RunError, UsageError, first_line, hide_keys
from charbench.types import Conversation, Persona, Reply, System, Turn

MAX_REPLY_CHARACTERS = 50_000
_SHAPE = "def my_system(persona, conversation, query)"
_PACKAGE = Path(__file__).parents[1]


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


async def take_turn(system: System, persona: Persona, conversation: Conversation, query: str) -> Turn:
    place = f"at turn {len(conversation) // 2 + 1} of a {conversation.context} conversation"
    try:
        answer = await call(system, persona, conversation, query)
    except CharBenchError:
        raise
    except Exception as error:
        raise RunError(f"The system raised {describe_exception(error)} {place}.") from error

    reply = answer if isinstance(answer, Reply) else Reply(answer)
    if problem := _problem_with(reply):
        raise RunError(f"The system returned {problem} {place}. It must return a str, or a Reply whose text is one.")
    if len(reply.text) > MAX_REPLY_CHARACTERS:
        raise RunError(
            f"The system replied with {len(reply.text):,} characters {place}. The limit is {MAX_REPLY_CHARACTERS:,}."
        )
    thinking = reply.thinking and storable(reply.thinking)
    return Turn(query, storable(reply.text), thinking, reply.input_tokens, reply.output_tokens, reply.stop_reason)


def describe_exception(error: BaseException) -> str:
    """The error, and the last line of the user's own code that it passed through."""
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not Path(frame.filename).is_relative_to(_PACKAGE) and not _is_library(frame.filename)
    ]
    where = f" ({frames[-1].filename}, line {frames[-1].lineno})" if frames else ""
    message = f": {hide_keys(first_line(error))[:300]}" if str(error) else ""
    return f"{type(error).__name__}{message}{where}"


def storable(text: str) -> str:
    # A lone surrogate has no UTF-8 form.
    return text.encode(errors="replace").decode()


def _is_library(filename: str) -> bool:
    return filename.startswith(("<frozen", sysconfig.get_path("stdlib"))) or "site-packages" in filename


def _problem_with(reply: Reply) -> str | None:
    if not isinstance(reply.text, str):
        return "None" if reply.text is None else f"a value of type {type(reply.text).__name__}"
    for name, kind in (("thinking", str), ("input_tokens", int), ("output_tokens", int), ("stop_reason", str)):
        if not isinstance(getattr(reply, name), kind | None):
            return f"a Reply whose {name} is neither {kind.__name__} nor None"
    return None
