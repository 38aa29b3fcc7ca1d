"""Errors whose message is meant for the user: it names the cause and the fix."""

import os
import re
from collections.abc import Collection
from difflib import get_close_matches
from typing import TypeVar

Name = TypeVar("Name", bound=str)


class CharBenchError(Exception):
    """Base of every error that CharBench raises on purpose."""


class UsageError(CharBenchError, ValueError):
    """The request was wrong, and nothing was run."""


class RunError(CharBenchError):
    """A run could not finish. What it had done is kept."""


def one_of(kind: str, name: object, known: Collection[Name]) -> Name:
    """Returns the known name that `name` spells, whatever its case or padding."""
    spelled = str(name).strip().lower()
    for candidate in known:
        if candidate == spelled:
            return candidate
    hint = "".join(f" Did you mean {close!r}?" for close in get_close_matches(spelled, list(known), n=1))
    raise UsageError(f"Unknown {kind} {name!r}.{hint} Choose from: {', '.join(known)}.")


def first_line(error: BaseException) -> str:
    return next(iter(str(error).strip().splitlines()), type(error).__name__)


def hide_keys(text: str) -> str:
    """Hides the values of environment variables that are named like secrets."""
    for name, value in os.environ.items():
        if re.search("KEY|TOKEN|SECRET|PASSWORD", name) and len(value) >= 8:
            text = text.replace(value, "[hidden]")
    return text
