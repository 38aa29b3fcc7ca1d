"""CharBench: which method keeps a character coherent?"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from charbench.api import Evaluator, Results
    from charbench.errors import CharBenchError
    from charbench.types import Conversation, Persona, Reply
    from charbench.workbench.api import check
    from charbench.workbench.regenerating import Regenerating
    from charbench.workbench.results import CheckResults

__all__ = [
    "CharBenchError",
    "CheckResults",
    "Conversation",
    "Evaluator",
    "Persona",
    "Regenerating",
    "Reply",
    "Results",
    "check",
]

_HOMES = {
    "CharBenchError": "errors",
    "CheckResults": "workbench.results",
    "Conversation": "types",
    "Evaluator": "api",
    "Persona": "types",
    "Regenerating": "workbench.regenerating",
    "Reply": "types",
    "Results": "api",
    "check": "workbench.api",
}


def __getattr__(name: str) -> object:
    # Imported on first use, so that `charbench --help` loads next to nothing.
    if name not in _HOMES:
        raise AttributeError(f"module 'charbench' has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(f"charbench.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
