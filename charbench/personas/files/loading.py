"""Reads a file by its suffix."""

import io
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from charbench.errors import UsageError
from charbench.personas.character import Character, OwnProbe
from charbench.personas.files.checks import as_probes
from charbench.personas.files.keys import Keys, by_plain_key
from charbench.personas.files.own import check_version
from charbench.personas.files.panel import Entry, characters_of, entries_in
from charbench.personas.files.parsing import YAML_SUFFIXES, parse_json, read_bytes, read_document, read_text
from charbench.personas.files.places import at
from charbench.personas.files.png import card_in
from charbench.personas.files.prompt import from_prompt
from charbench.personas.files.table import entries_in_table
from charbench.personas.files.trees import tree_of

_DOCUMENTS = (*YAML_SUFFIXES, ".json")
_PROMPTS = (".txt", ".md", ".prompt")
_TABLES = (".csv", ".tsv")
_PROBE_FILE = Keys("probes", "format_version", "name", "description")
_WORKBOOKS = (".xlsx", ".xls", ".xlsm", ".ods", ".numbers")


def load_characters(path: Path) -> list[Character]:
    """The file's personas, of which there is at least one."""
    suffix = path.suffix.lower()
    stem = path.stem.encode(errors="replace").decode().strip() or "persona"
    if suffix in _DOCUMENTS:
        entries = entries_in(read_document(path))
    elif suffix in (*_PROMPTS, ""):
        entries = entries_in(from_prompt(read_text(path), stem))
    elif suffix in _TABLES:
        entries = entries_in_table(read_text(path))
    elif suffix == ".jsonl":
        entries = _entries_in_lines(read_text(path))
    elif suffix == ".png":
        entries = _entries_in_image(read_bytes(path))
    elif suffix in _WORKBOOKS:
        raise UsageError(f"{path} is a workbook. Save its sheet as CSV in UTF-8.")
    else:
        suffixes = ", ".join((*_DOCUMENTS, *_PROMPTS, *_TABLES, ".jsonl", ".png"))
        raise UsageError(f"Cannot tell the format of {path}. Give a file whose name ends in one of: {suffixes}.")
    with at(path):
        return characters_of(entries, stem)


def characters_from(data: Mapping[str, Any] | Sequence[Mapping[str, Any]]) -> list[Character]:
    """As `load_characters`, from what a JSON file would hold."""
    return characters_of(entries_in(data), "persona")


def load_probes(path: Path) -> tuple[OwnProbe, ...]:
    suffix = path.suffix.lower()
    if suffix not in (*_DOCUMENTS, ".txt"):
        raise UsageError(f"Cannot tell the format of {path}. End its name in {', '.join(_DOCUMENTS)} or .txt.")
    document = read_document(path) if suffix in _DOCUMENTS else list(filter(str.strip, read_text(path).split("\n")))
    with at(path):
        tree = tree_of(document)
        if isinstance(tree, dict):
            check_version(by_plain_key(tree).get("formatversion", ""))
            tree = _PROBE_FILE.fields(tree).get("probes", "")
        if not (probes := as_probes(tree)):
            raise UsageError("It holds no probes. Give a list of them, alone or under `probes`.")
    return probes


def _entries_in_lines(text: str) -> Iterator[Entry]:
    for number, line in enumerate(io.StringIO(text), 1):
        if line.strip():
            with at(f"line {number}"):
                document = parse_json(line.rstrip())
            yield from entries_in(document, f"line {number}")


def _entries_in_image(image: bytes) -> Iterator[Entry]:
    yield from entries_in(card_in(image))
