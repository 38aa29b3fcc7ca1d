"""Every format becomes a tree of clean text, from which fields of each type are read."""

import re
import sys
from collections.abc import Callable, Mapping
from datetime import date
from numbers import Real
from typing import TypeAlias, TypeVar

from pydantic import TypeAdapter, ValidationError

from charbench.errors import UsageError
from charbench.personas.files.limits import MAX_DEPTH, MAX_ITEMS, MAX_PERSONAS, refuse_over
from charbench.personas.files.parsing import too_deep, with_plain_line_ends
from charbench.personas.files.places import at, shown

Tree: TypeAlias = "str | list[Tree] | dict[str, Tree]"  # what is missing is ""
Item = TypeVar("Item")

_FLAG = TypeAdapter(bool)


def tree_of(data: object, depth: int = 1) -> Tree:
    if not isinstance(data, Mapping | list | tuple):
        return _scalar(data)
    if depth > MAX_DEPTH:
        raise too_deep()
    refuse_over(MAX_PERSONAS, data, "entries in one place")
    if not isinstance(data, Mapping):
        return [tree_of(item, depth + 1) for item in data]
    tree = {}
    for key, value in data.items():
        name = _scalar(key)
        if name in tree:
            raise UsageError(f"The key {shown(name)} comes twice. Keep one.")
        with at(name if depth == 1 else ""):
            tree[name] = tree_of(value, depth + 1)
    return tree


def as_text(tree: Tree) -> str:
    if tree and not isinstance(tree, str):
        raise UsageError(f"It must be text, not a {'list' if isinstance(tree, list) else 'mapping'}. Put it in quotes.")
    return tree if isinstance(tree, str) else ""


def as_phrase(tree: Tree) -> str:
    """YAML reads the list item `Motto: waste nothing` as a mapping."""
    if isinstance(tree, dict) and len(tree) == 1:
        [(before, after)] = tree.items()
        return f"{before}: {as_text(after)}".strip()
    return as_text(tree)


def as_mapping(tree: Tree) -> dict[str, Tree]:
    if tree and not isinstance(tree, dict):
        raise UsageError("It must be a mapping. Write it as `key: value` pairs.")
    return tree if isinstance(tree, dict) else {}


def as_items(tree: Tree, read: Callable[[Tree], Item], limit: int = MAX_ITEMS) -> tuple[Item, ...]:
    """Anything but a list is one item."""
    items = tree if isinstance(tree, list) else [tree]
    refuse_over(limit, items, "items")
    found = []
    for number, item in enumerate(items, 1):
        with at(f"item {number}" if items is tree else ""):
            found += [read(item)] if item else []
    return tuple(found)


def as_phrases(tree: Tree) -> tuple[str, ...]:
    """A pasted no-break space would keep a forbidden phrase from ever matching."""
    return tuple(phrase.replace("\xa0", " ") for phrase in as_items(tree, as_phrase))


def as_label(tree: Tree) -> str:
    """A name or an id, which is shown in a terminal."""
    label = " ".join(as_text(tree).split())
    if control := re.search(r"[\0-\x1f\x7f-\x9f]", label):
        raise UsageError(f"It holds the control character {control[0]!a}. Delete it.")
    return label


def as_flag(tree: Tree) -> bool:
    text = as_text(tree)
    try:
        return _FLAG.validate_python(text or False)
    except ValidationError:
        raise UsageError(f"{shown(text)} is neither true nor false. Write one of the two.") from None


def number_in(text: str) -> float | None:
    """No field reaches a thousand, so a comma is a decimal one."""
    spelled = text.replace(",", ".").replace("\u2212", "-")
    is_number = re.fullmatch(r"[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?", spelled)
    return float(spelled) if is_number else None


def flattened(tree: Tree) -> str:
    """Any tree as a line of prose."""
    if isinstance(tree, str):
        return tree
    if isinstance(tree, list):
        parts = list(filter(None, map(flattened, tree)))
    else:
        parts = [f"{key.replace('_', ' ')}: {text}" for key, value in tree.items() if (text := flattened(value))]
    return "".join(part + (" " if part.endswith((".", "!", "?")) else "; ") for part in parts[:-1]) + "".join(
        parts[-1:]
    )


def _scalar(data: object) -> str:
    if data is None:
        return ""
    if isinstance(data, bool):
        return "yes" if data else "no"
    if isinstance(data, int | float) and not abs(data) < sys.float_info.max:
        raise UsageError("A number is NaN or infinite. Give a finite one, or leave it out.")
    if not isinstance(data, str | Real | date):
        raise UsageError(f"A {type(data).__name__} cannot be read. Give text, a number, a list or a mapping.")
    text = str(data)
    if broken := re.search(r"[\0\ud800-\udfff]", text):
        raise UsageError(f"The text holds {broken[0]!a}, which is not a character. Delete it.")
    return with_plain_line_ends(text).strip()
