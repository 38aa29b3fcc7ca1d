"""Errors whose message is meant for the user: it names the cause and the fix."""

import os
import re
from collections.abc import Collection
from difflib import get_close_matches
from typing import Literal, TypeVar

Name = TypeVar("Name", bound=str)
# Fatal stops the run, refused ends one conversation, and "never works" is a system that failed every try of its first
# call. The rest are tried again.
Fault = Literal["fatal", "never works", "refused", "rate limit", "passing", "unreachable", "timeout", "unknown"]


class CharBenchError(Exception):
    """Base of every error that CharBench raises on purpose."""


class UsageError(CharBenchError, ValueError):
    """The request was wrong, and nothing was run."""


class RunError(CharBenchError):
    """A run could not finish. What it had done is kept."""


class Rejected(CharBenchError):  # noqa: N818
    """An entry did not pass verification."""


class CallError(RunError):
    """A call to a system or a model failed. `wait` is the seconds that the server asked for."""

    def __init__(self, message: str, fault: Fault = "unknown", wait: float | None = None) -> None:
        super().__init__(message)
        self.fault, self.wait = fault, wait

    def amended(self, remark: str, fault: Fault | None = None) -> "CallError":
        error = CallError(f"{self} {remark}".strip(), fault or self.fault, self.wait)
        error.__cause__ = self.__cause__
        return error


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


def hide_secrets(message: str) -> str:
    """For errors of the user's code, whose keys may come from anywhere."""
    keys = r"\b(sk-|hf_|gsk_|xai-|AIza)[\w-]{8,}|(?<=Bearer )\S+|(?<=(?i:key)=)[^&\s'\"]+|(?<=://)[^/@\s]+(?=@)"
    return re.sub(keys, "[hidden]", hide_keys(message))


def hide_keys(text: str) -> str:
    """Hides the values of environment variables that are named like secrets."""
    for name, value in os.environ.items():
        if re.search("KEY|TOKEN|SECRET|PASSWORD", name) and len(value) >= 8:
            text = text.replace(value, "[hidden]")
    return text
