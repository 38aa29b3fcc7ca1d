"""CharBench: which method keeps a character coherent?"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from charbench.api import Evaluator, Results
    from charbench.errors import CharBenchError
    from charbench.types import Conversation, Persona, Reply

__all__ = ["CharBenchError", "Conversation", "Evaluator", "Persona", "Reply", "Results"]

_HOMES = {
    "CharBenchError": "errors",
    "Conversation": "types",
    "Evaluator": "api",
    "Persona": "types",
    "Reply": "types",
    "Results": "api",
}


def __getattr__(name: str) -> object:
    # Imported on first use, so that `charbench --help` loads next to nothing.
    if name not in _HOMES:
        raise AttributeError(f"module 'charbench' has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(f"charbench.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
