"""Writes personas in our own format."""

import csv
import io
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from typing import Any

import yaml

from charbench.errors import UsageError
from charbench.personas.character import Character, Dealbreaker, OwnProbe, Rule
from charbench.personas.files.keys import plain
from charbench.personas.files.loading import characters_from
from charbench.personas.files.parsing import YAML_SUFFIXES, byte_limit
from charbench.personas.files.table import items_in
from charbench.spreadsheets import inert
from charbench.store.records import replace_file
from charbench.versions import FORMAT_VERSION

_SUFFIXES = (*YAML_SUFFIXES, ".json", ".jsonl", ".csv")

Record = dict[str, Any]


def check_suffix(path: Path) -> None:
    if path.suffix.lower() not in _SUFFIXES:
        raise UsageError(
            f"Cannot tell which format to write to {path}. End its name in one of: {', '.join(_SUFFIXES)}."
        )


def save_characters(characters: Sequence[Character], path: Path) -> None:
    check_suffix(path)
    content = _text(list(map(_record, characters)), path.suffix.lower()).encode(errors="replace")
    if len(content) > (limit := byte_limit(path)):
        raise UsageError(f"{path} would be over the limit of {limit // 2**20} MiB. Save it as .csv, or in parts.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, [content])
    except OSError as error:
        raise UsageError(f"Cannot write {path}: {error.strerror}. Choose another place.") from error


def _text(records: list[Record], suffix: str) -> str:
    if suffix == ".csv":
        return _table(records)
    if suffix == ".jsonl":
        return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
    document = records[0] if len(records) == 1 else records
    if suffix == ".json":
        return json.dumps(document, ensure_ascii=False, indent=2) + "\n"
    return yaml.dump(document, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=100)


def _record(character: Character) -> Record:
    record: Record = {"format_version": FORMAT_VERSION, "id": character.id, "name": character.name}
    record |= _without_defaults(character)
    record.pop("notes", None)
    if not character.name:
        del record["name"]
    elif character.id == character.name:
        del record["id"]
    return record | ({"scale": "z"} if character.big_five or character.value_scores else {})


def _without_defaults(part: Character | Rule | Dealbreaker | OwnProbe) -> Record:
    values = {field.name: getattr(part, field.name) for field in fields(part)}
    defaults = {field.name: field.default for field in fields(part)}
    return {name: _written(value) for name, value in values.items() if value not in (defaults[name], "", {})}


def _written(value: Any) -> Any:
    if isinstance(value, Rule | Dealbreaker | OwnProbe):
        record = _without_defaults(value)
        if len(record.get("asks", ())) == 1:
            record = {"ask": record.pop("asks")[0]} | record
        return record.get("text", record.get("ask", record)) if len(record) == 1 else record
    if isinstance(value, tuple):
        return list(map(_written, value))
    if isinstance(value, float):
        return float(value)  # YAML cannot write NumPy's
    return {key: _written(item) for key, item in value.items()} if hasattr(value, "items") else value


def _table(records: list[Record]) -> str:
    facts = {fact for record in records for fact in record.get("demographics", ())}
    facts_are_columns = len(set(map(plain, facts))) == len(facts) and all(map(_can_be_a_heading, facts))
    rows = [_row(record, facts_are_columns) for record in records]
    header = list(dict.fromkeys(heading for row in rows for heading in row)) or ["name", "description"]
    text = io.StringIO()
    cells = [header, *([row.get(heading, "") for heading in header] for row in rows)]
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(inert, row) for row in cells)
    return f"\ufeff{text.getvalue()}"  # Excel needs the mark to read UTF-8


def _row(record: Record, facts_are_columns: bool) -> Record:
    row: Record = {}
    for key, value in record.items():
        if key == "demographics" and not facts_are_columns:
            row[key] = json.dumps(value, ensure_ascii=False)
        elif isinstance(value, dict):
            row |= value
        else:
            row[key] = _list_cell(value) if isinstance(value, list) else "yes" if value is True else value
    return row


def _can_be_a_heading(fact: str) -> bool:
    """Whether it reads back as itself, and not as a field, a misspelt field or the mark of another format."""
    with suppress(UsageError):
        is_safe = re.fullmatch(r"[a-z]{2,}( [a-z]+)*", fact) and fact not in ("type", "spec", "personas")
        return bool(is_safe) and characters_from({fact: "x"})[0].demographics == {fact: "x"}
    return False


def _list_cell(items: list[Any]) -> str:
    """An item a line where that reads back, and JSON otherwise."""
    with suppress(UsageError):
        if items_in(lines := "\n".join(map(str, items))) == items:
            return lines
    return json.dumps(items, ensure_ascii=False)


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        """Indents a list under its key."""
        super().increase_indent(flow, indentless=False)

    def represent_text(self, text: str) -> yaml.ScalarNode:
        has_odd_breaks = re.search("[\x85\u2028\u2029]", text)  # only quotes keep them as they are
        style = '"' if has_odd_breaks else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)
