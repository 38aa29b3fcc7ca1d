"""Notices that a system's code has changed, so that one run never mixes two systems unawares."""

import inspect
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from types import CodeType, FunctionType

from charbench.hashing import digest


def code_hash(system: object) -> str:
    """Covers the function, those that it uses from its own module, and the strings that they refer to (prompts).

    It cannot cover everything that a function depends on, such as files that it reads or a remote service.
    """
    return digest(*_parts(system, set()))


def _parts(thing: object, seen: set[int]) -> Iterator[str]:
    if id(thing) in seen:
        return
    seen.add(id(thing))
    if isinstance(thing, partial):
        yield from _parts(thing.func, seen)
        yield from _strings([*thing.args, *thing.keywords.values()])
    elif inspect.ismethod(thing):
        yield from _parts(thing.__func__, seen)
    elif isinstance(thing, FunctionType):
        yield from _function_parts(thing, seen)
    elif callable(thing):
        yield from _parts(type(thing).__call__, seen)


def _function_parts(function: FunctionType, seen: set[int]) -> Iterator[str]:
    used = [*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]
    for code in _nested(function.__code__):
        constants = [constant for constant in code.co_consts if isinstance(constant, str | int | float)]
        yield repr((code.co_code, code.co_names, constants))
        used += [function.__globals__.get(name) for name in code.co_names]
    for cell in function.__closure__ or ():
        with suppress(ValueError):  # not yet assigned
            used.append(cell.cell_contents)
    yield from _strings(used)
    for other in used:
        ours = isinstance(other, FunctionType) and other.__module__ == function.__module__
        if ours or other is getattr(function, "__wrapped__", function):
            yield from _parts(other, seen)


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)


def _strings(things: list[object]) -> list[str]:
    return [thing for thing in things if isinstance(thing, str)]
