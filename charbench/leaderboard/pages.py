"""The leaderboard's HTML, shared by the app and the static site."""

import json
import logging
from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from typing import Any

from charbench.errors import CharBenchError
from charbench.leaderboard.board import Board, Row, board_key, difference
from charbench.leaderboard.entry import METHOD_TYPES, Entry
from charbench.leaderboard.grid import baselines_of, grid_of, reach_of
from charbench.leaderboard.shelf import Shelf
from charbench.leaderboard.table_csv import to_csv
from charbench.leaderboard.viewer import Viewer
from charbench.personas.frozen import load_pairs
from charbench.report.templating import templates
from charbench.types import DIMENSIONS, SCORE_NAMES

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Links:
    entry: Callable[[str], str]
    pair: Callable[[str, int], str]


class Pages:
    def __init__(self, shelf: Shelf, links: Links) -> None:
        self._shelf = shelf
        self._templates = templates("charbench.leaderboard")
        self._templates.globals.update(links=links, names=SCORE_NAMES, dimensions=DIMENSIONS)
        self._viewer = lru_cache(maxsize=4)(self._open)

    def render(self, template: str, **facts: Any) -> str:
        return self._templates.get_template(template).render(**facts)

    def table(self, board: Board | None, skipped: list[str]) -> str:
        csv = b64encode(to_csv(board).encode()).decode() if board else ""
        return self.render("table.html", board=board, skipped=skipped, csv=csv, types=METHOD_TYPES)

    def grid(self, board: Board | None) -> str:
        return self.render("grid.html", grid=board and grid_of(board))

    def entry(self, board: Board, row: Row) -> str:
        entry, baseline = row.entry, baselines_of(board).get(row.model)
        is_comparable = baseline and baseline.entry is not entry and not entry.shortfall
        gain = difference(baseline.entry, entry) if baseline and is_comparable else None
        return self._guarded(entry, lambda: self.render("entry.html", board=board, row=row, gain=gain))

    def pair(self, row: Row, index: int) -> str:
        return self._guarded(
            row.entry, lambda: self.render("pair.html", row=row, pair=self._viewer(row.entry).pair(index))
        )

    def comparison(self, first: Row, second: Row) -> str:
        one, other = first.entry, second.entry
        if (board_key(one), one.run.dimensions) != (board_key(other), other.run.dimensions):
            return self.notice("These two played other scripts, so they cannot be compared.")
        gains = {name: gain for name in SCORE_NAMES if (gain := difference(one, other, name))}
        return self.render("comparison.html", first=first, second=second, gains=gains, reach=reach_of(gains.values()))

    def personas(self, index: int) -> str:
        return self.render("personas.html", pair=load_pairs()[index])

    def method(self) -> str:
        controls = json.loads(files("charbench.leaderboard").joinpath("controls.json").read_bytes())
        return self.render("method.html", controls=controls)

    def notice(self, text: str) -> str:
        return self.render("notice.html", text=text)

    def _open(self, entry: Entry) -> Viewer:
        self._shelf.fetch_whole(entry)
        return Viewer(entry)

    def _guarded(self, entry: Entry, render: Callable[[], str]) -> str:
        """Breakdowns and transcripts are a stranger's data, first read here."""
        try:
            return render()
        except Exception as error:
            _log.warning("Cannot show %s: %s", entry.name, error if isinstance(error, CharBenchError) else repr(error))
            return self.notice(f"This part of {entry.name} cannot be read. `charbench verify` says why.")
