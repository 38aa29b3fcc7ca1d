"""A panel in CSV or TSV: a row for each persona."""

import csv
import io
import re
from collections.abc import Iterator

from charbench.errors import UsageError
from charbench.personas.files.keys import plain
from charbench.personas.files.limits import MAX_FILE_BYTES
from charbench.personas.files.own import KEYS
from charbench.personas.files.panel import Entry
from charbench.personas.files.parsing import parse_json
from charbench.personas.files.places import at, shown
from charbench.personas.files.scores import Profile
from charbench.personas.files.trees import number_in
from charbench.spreadsheets import find_header, unguarded

_LISTS = ("traits", "values", "beliefs", "rules", "constraints", "markers", "dealbreakers", "probes", "demographics")
_SUMMARIES = ("total", "totals", "grandtotal", "sum", "average", "mean", "median")
_USUAL_FACTS = ("age", "gender", "occupation", "job", "country", "city", "education", "income")


def entries_in_table(text: str) -> Iterator[Entry]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_FILE_BYTES))
    lines = io.StringIO(text).readlines()
    start, delimiter, found = find_header(lines, _likeness)
    if not _likeness(found):
        raise UsageError("It has no header. Name the columns in its first row, such as: name, description.")
    rows = _rows("".join(lines[start:]), delimiter, start)
    place, header = next(rows)
    with at(place):
        _refuse_repeats(header)
    notes = []
    if any(re.search(r"\w", line) and not re.match(r'"?sep=', line, re.IGNORECASE) for line in lines[:start]):
        notes.append(f"Left out what stands above the header, which is on {place}.")
    if "" in header:
        notes.append(f"Left out column {header.index('') + 1}, and any other that has no heading.")
    lists = [heading for heading in header if KEYS.name_of(heading) in _LISTS]
    for place, row in rows:
        if row == header:
            continue
        with at(place):
            if plain(row[0]).removesuffix(":") in _SUMMARIES and all(number_in(c or "0") is not None for c in row[1:]):
                raise UsageError(f"The row {shown(row[0])} is a summary, not a persona. Delete it.")
            if len(row) > len(header):
                raise UsageError(
                    f"It has {len(row)} cells, and the header has {len(header)}. "
                    f"Put double quotes around a cell that holds {delimiter!r}, or give the column a heading."
                )
            record: dict[str, object] = dict.fromkeys(header, "") | dict(zip(header, row, strict=False))
            record.pop("", None)
            for heading in lists:
                with at(heading):
                    record[heading] = items_in(str(record[heading]))
        yield Entry(record, place, tuple(notes))


def items_in(cell: str) -> object:
    """Only the strongest separator splits, so that items on lines of their own may hold semicolons."""
    if re.match(r'\[\s*["{\]]|\{\s*"', cell):
        return parse_json(cell)
    separator = next((mark for mark in "\n|;" if mark in cell), "\n")
    return [item.strip() for item in cell.split(separator) if item.strip()]


def _likeness(row: list[str]) -> int:
    """Two known headings settle it. Were more to count for more, a cell that lists traits could outdo the header."""
    traits = Profile.of_traits()
    known = [
        cell
        for cell in row[:1000]
        if 1 < len(cell) < 100 and (KEYS.name_of(cell) or traits.name_of(cell) or plain(cell) in _USUAL_FACTS)
    ]
    return 2 if set("ocean") <= set(map(plain, row[:1000])) else min(len(known), 2)


def _rows(text: str, delimiter: str, lines_above: int) -> Iterator[tuple[str, list[str]]]:
    """The rows that are not blank, without their empty cells at the end."""
    # Only a strict reader notices an unclosed quote, and it would refuse padding after a closed one.
    text = re.sub(rf'((?:^|{re.escape(delimiter)}) *+"(?:[^"]++|"")*+") *', r"\1", text, flags=re.MULTILINE)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = lines_above + 1
    try:
        for row in reader:
            cells = [unguarded(cell.strip()) for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield f"line {line}", cells
            line = lines_above + reader.line_num + 1
    except csv.Error as error:
        fix = 'Close it at the end of its cell, and double a quote inside a cell ("").'
        raise UsageError(f"line {line}: A quote is not closed where it should be. {fix}") from error


def _refuse_repeats(header: list[str]) -> None:
    seen = set()
    for heading in filter(None, header):
        if plain(heading) in seen:
            raise UsageError(f"There are two columns for {shown(heading)}. Delete or rename one.")
        seen.add(plain(heading))
