"""Tells from an error, of any SDK, whether trying again can help."""

import re
import sysconfig
import traceback
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from pathlib import Path

from charbench.errors import CallError, Fault, first_line, hide_secrets

OVERFLOW = re.compile(r"context[_ ](length|size|window)|prompt is too long|input token count", re.I)
_SPENT = re.compile(r"insufficient_quota|billing_hard_limit|credit balance|insufficient (credit|balance|funds)", re.I)
_RATE_LIMIT = re.compile(r"rate[ _-]?limit|too many requests|resource_exhausted|(code|status|error)\W+429", re.I)
_QUOTA = re.compile(r"quota|billing|credits", re.I)
_ASKS_TO_WAIT = re.compile(r"retry|try again|per[ _-]?(second|minute)", re.I)
_BAD_KEY = re.compile(r"(invalid|incorrect)[_ ]api[_ ]key|api key not valid", re.I)
_DEEPEST_CAUSE = 5
_PACKAGE = Path(__file__).parent


def fault_of_status(status: int | None, text: str, wait: float | None = None) -> Fault:
    if status in (401, 402, 404, 405) or _SPENT.search(text) or _BAD_KEY.search(text):
        return "fatal"
    if status == 403:  # OpenRouter's moderation also answers so
        return "refused" if re.search("moderat|flagged", text, re.I) else "fatal"
    if status == 429 or (status is None and _RATE_LIMIT.search(text)):
        if re.search("request too large", text, re.I):  # over a whole minute's allowance of tokens
            return "refused"
        is_spent = wait is None and _QUOTA.search(text) and not _ASKS_TO_WAIT.search(text)
        return "fatal" if is_spent else "rate limit"
    if OVERFLOW.search(text):
        return "refused"
    if status is None:
        return "passing" if re.search("overloaded|unavailable|server_error", text, re.I) else "unknown"
    return "passing" if status in (408, 409, 425) or status >= 500 else "refused"


def seconds_to_wait(headers: Mapping[str, str]) -> float | None:
    """What a Retry-After header asks for."""
    named = {name.lower(): text for name, text in headers.items()}
    with suppress(KeyError, ValueError):
        return max(0.0, float(named["retry-after-ms"]) / 1000)
    with suppress(KeyError, ValueError):
        return max(0.0, float(named["retry-after"]))
    with suppress(KeyError, ValueError, TypeError):
        return max(0.0, (parsedate_to_datetime(named["retry-after"]) - datetime.now(UTC)).total_seconds())
    return None


def diagnose(error: Exception, culprit: str) -> CallError:
    """For an error of the user's code. SDKs share no base class, but they do name their attributes alike."""
    if isinstance(error, CallError):
        return error
    message, cause = f"{culprit} raised {describe_exception(error)}.", error
    for _ in range(_DEEPEST_CAUSE):
        fault, wait = _fault_of(cause)
        if fault != "unknown" or not isinstance(cause.__cause__, Exception):
            break
        cause = cause.__cause__
    diagnosed = CallError(message, fault, wait)
    diagnosed.__cause__ = error
    return diagnosed


def _fault_of(error: Exception) -> tuple[Fault, float | None]:
    if isinstance(error, CallError):
        return error.fault, error.wait
    holders = (error, getattr(error, "response", None))
    numbers = [getattr(holder, name, None) for holder in holders for name in ("status_code", "status", "code")]
    status = next((number for number in numbers if isinstance(number, int) and 400 <= number < 600), None)
    headers = next(filter(None, (getattr(holder, "headers", None) for holder in holders)), None)
    wait = seconds_to_wait(headers) if headers is not None and hasattr(headers, "items") else None
    kinds = " ".join(kind.__name__ for kind in type(error).__mro__)
    fault = fault_of_status(status or (429 if "RateLimit" in kinds else None), str(error), wait)
    if fault == "unknown" and re.search("Connect|Timeout|Unavailable|Transport|URLError", kinds):
        fault = "unreachable"
    return fault, wait


def describe_exception(error: BaseException) -> str:
    """The error, and the last line of the user's own code that it passed through."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if is_users_file(frame.filename)]
    where = f" ({frames[-1].filename}, line {frames[-1].lineno})" if frames else ""
    message = f": {hide_secrets(first_line(error))[:300]}" if str(error) else ""
    return f"{type(error).__name__}{message}{where}"


def is_users_file(filename: str) -> bool:
    installed = filename.startswith(("<frozen", sysconfig.get_path("stdlib"))) or "-packages" in filename
    return not installed and not Path(filename).is_relative_to(_PACKAGE)
