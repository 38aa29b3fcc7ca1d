"""A board as CSV."""

import csv
import io

from charbench.leaderboard.board import Board, Row
from charbench.spreadsheets import inert
from charbench.types import DIMENSIONS

_HEADER = [
    *("Rank", "Method / System", "Organization", "Type", "Base Model", *map(str.upper, DIMENSIONS)),
    *("Overall", "Overall low", "Overall high", "Tokens per turn", "Status", "Code", "Used test topics", "Partial"),
    "Entry",
]


def to_csv(board: Board) -> str:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([_HEADER, *(map(inert, _cells(r)) for r in board.rows)])
    return f"\ufeff{text.getvalue()}"  # Excel needs the mark to read UTF-8


def _cells(row: Row) -> list[object]:
    entry = row.entry
    about, results = entry.about, entry.results
    return [
        *(row.rank, about.method_name, about.organization, about.method_type, row.model),
        *map(results.scores.get, DIMENSIONS),
        *(results.overall, *(results.intervals.get("overall") or (None, None)), entry.summary.tokens_per_turn),
        *(row.mark, entry.code, "yes" if about.used_test_topics else "no", entry.shortfall, entry.name),
    ]
