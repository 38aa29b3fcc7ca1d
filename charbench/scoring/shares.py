"""Shares of items, from 0 to 100."""

from collections.abc import Callable, Iterable, Sequence
from statistics import fmean
from typing import Any

from charbench.types import Item

DECIMALS = 4


def pass_rate(items: Sequence[Item]) -> float:
    return 100 * fmean(item.passed for item in items)


def percent(flags: Sequence[bool]) -> float | None:
    return round(100 * fmean(flags), DECIMALS) if flags else None


def tally(items: Sequence[Item]) -> dict[str, Any]:
    return {"score": round(pass_rate(items), DECIMALS), "items": len(items)}


def grouped(items: Sequence[Item], key: Callable[[Item], str | None], order: Iterable[str]) -> dict[str, list[Item]]:
    groups = {name: [item for item in items if key(item) == name] for name in order}
    return {name: group for name, group in groups.items() if group}
