"""Notices that a system's code has changed, so that one run never mixes two systems unawares."""

import inspect
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from types import CodeType, FunctionType

from charbench.errors import hide_keys
from charbench.hashing import digest
from charbench.models import EndpointChat, LocalChat

_DEEPEST_DATA = 6


def code_hash(system: object) -> str:
    """Covers the function, those that it uses from its own module or class, and the settings that they refer to.

    It cannot cover everything that a function depends on, such as files that it reads or a remote service.
    """
    return digest(*_parts(system, set()))


def _parts(thing: object, seen: set[int]) -> Iterator[str]:
    if id(thing) in seen:
        return
    seen.add(id(thing))
    if isinstance(thing, partial):
        yield from _parts(thing.func, seen)
        yield from _data([thing.args, thing.keywords])
    elif inspect.ismethod(thing):
        yield from _parts(thing.__func__, seen)
        yield from _instance_parts(thing.__self__, seen)
    elif isinstance(thing, FunctionType):
        yield from _function_parts(thing, seen)
    elif hasattr(thing, "__wrapped__"):
        yield from _parts(thing.__wrapped__, seen)
    elif not inspect.isclass(thing):
        yield from _parts(type(thing).__call__, seen) if callable(thing) and not inspect.isroutine(thing) else ()
        yield from _instance_parts(thing, seen)


def _instance_parts(instance: object, seen: set[int]) -> Iterator[str]:
    owner = type(instance)
    if _is_method(instance):
        yield from _method_parts(instance, seen)
    if owner.__module__.startswith("charbench."):
        return  # our own classes state their settings in the manifest
    holders = [instance, *(base for base in owner.__mro__ if base.__module__ == owner.__module__)]
    for name, member in (entry for holder in holders for entry in getattr(holder, "__dict__", {}).items()):
        if isinstance(member, staticmethod | classmethod | FunctionType):
            yield from _parts(getattr(member, "__func__", member), seen)
        elif not name.startswith("__"):
            yield from _settings([(name, member)])


def _is_method(thing: object) -> bool:
    return any(base.__module__.startswith("charbench.methods") for base in type(thing).__mro__)


def _method_parts(method: object, seen: set[int]) -> Iterator[str]:
    """A built-in method's prompts are in its file, its bases' files and those that they import from."""
    homes = {base.__module__ for base in type(method).__mro__ if base.__module__.startswith("charbench.methods")}
    used = {getattr(thing, "__module__", "") for home in homes for thing in vars(sys.modules[home]).values()}
    for name in sorted(name for name in homes | used if name.startswith("charbench.methods")):
        yield inspect.getsource(sys.modules[name])
    if inner := getattr(method, "inner", None):
        yield from _parts(inner, seen)


def _function_parts(function: FunctionType, seen: set[int]) -> Iterator[str]:
    defaults = [*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]
    named: list[tuple[str, object]] = []
    for code in _nested(function.__code__):
        yield repr((code.co_code, code.co_names, list(_data(code.co_consts))))
        named += [(name, function.__globals__.get(name)) for name in code.co_names]
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # not yet assigned
            named.append((name, cell.cell_contents))
    yield from _data(defaults)
    yield from _settings(named)
    for other in (*defaults, *(thing for _, thing in named)):
        ours = getattr(other, "__module__", None) == function.__module__
        if ours or other is getattr(function, "__wrapped__", function):
            yield from _parts(other, seen)


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)


def _settings(named: Iterable[tuple[str, object]]) -> Iterator[str]:
    """Whole numbers and containers are as often counters and memories, so they count only if named as constants."""
    for name, thing in named:
        if is_method := _is_method(thing):
            yield repr([getattr(thing, part, None) for part in ("name", "options")])
        if isinstance(chat := getattr(thing, "chat", None) if is_method else thing, LocalChat | EndpointChat):
            yield repr(chat)
        is_clock_reading = isinstance(thing, float) and round(thing, 4) != thing
        if (name.isupper() or isinstance(thing, str | float)) and not is_clock_reading:
            yield from _data(thing)


def _data(thing: object, depth: int = 0) -> Iterator[str]:
    if isinstance(thing, str):
        yield hide_keys(thing)  # a new key is the same system
    elif isinstance(thing, int | float | LocalChat | EndpointChat):
        yield repr(thing)
    elif isinstance(thing, dict):
        # An entry under a conversation's id is memory.
        yield from _data([entry for entry in thing.items() if not str(entry[0]).startswith("c-")], depth)
    elif isinstance(thing, list | tuple) and depth < _DEEPEST_DATA:
        for member in thing:
            yield from _data(member, depth + 1)
