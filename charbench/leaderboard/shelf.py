"""The entries of a folder or a Hub dataset, as boards. A broken one is skipped with a warning."""

import logging
import time
from dataclasses import dataclass
from pathlib import Path

from charbench.errors import CharBenchError, UsageError
from charbench.leaderboard.board import Board, Row, boards_of
from charbench.leaderboard.entry import ENTRY_NAME, Entry
from charbench.leaderboard.hub import download_entries
from charbench.leaderboard.maintainers import MAINTAINERS_FILE, Maintainers, read_maintainers
from charbench.leaderboard.places import HubRepo

_SECONDS_BETWEEN_DOWNLOADS = 600

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Standings:
    boards: list[Board]
    skipped: list[str]  # the names of what could not be read

    def find(self, name: str | None) -> tuple[Board, Row] | None:
        return next(((board, row) for board in self.boards for row in board.rows if row.entry.name == name), None)


def entry_folders(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if path.is_dir() and not path.name.startswith("."))


class Shelf:
    def __init__(self, place: Path | HubRepo) -> None:
        self._place = place
        self._folder = self._download(place) if isinstance(place, HubRepo) else place
        self._latest: tuple[object, Standings] | None = None

    def standings(self) -> Standings:
        """Read afresh whenever a file has changed."""
        if isinstance(self._place, HubRepo) and time.monotonic() > self._stale_at:
            try:
                self._folder = self._download(self._place)
            except CharBenchError as error:
                _log.warning("Showing the entries that were read before. %s", error)
        files = [*self._folder.glob("[!.]*/*.json"), *self._folder.glob("[!.]*")]
        state = {(path, path.stat().st_mtime_ns) for path in files if path.exists()}
        if self._latest is None or self._latest[0] != state:
            self._latest = state, self._read()
        return self._latest[1]

    def fetch_whole(self, entry: Entry) -> None:
        """From the Hub, transcripts come only when someone opens them."""
        if isinstance(self._place, HubRepo):
            download_entries(self._place, f"{entry.name}/*.gz", revision=entry.path.parents[1].name)

    def _download(self, repo: HubRepo) -> Path:
        self._stale_at = time.monotonic() + _SECONDS_BETWEEN_DOWNLOADS
        return download_entries(repo, "*.json", MAINTAINERS_FILE)

    def _read(self) -> Standings:
        entries: dict[str, Entry] = {}
        skipped = []
        for path in entry_folders(self._folder):
            try:
                if not ENTRY_NAME.fullmatch(path.name):
                    raise UsageError("An entry's folder is named with letters, digits, dots and dashes alone.")
                entry = Entry.load(path)
                if (first := entries.setdefault(entry.about.run, entry)) is not entry:
                    raise UsageError(f"It is the same run as {first.name}.")
            except (CharBenchError, OSError) as error:
                _log.warning("%s", _as_text(f"Skipped {path.name}: {error}"))
                skipped.append(_as_text(path.name))
        try:
            maintainers = read_maintainers(self._folder)
        except UsageError as error:
            _log.warning("Skipped %s: %s", MAINTAINERS_FILE, error)
            maintainers = Maintainers()
            skipped.append(MAINTAINERS_FILE)
        return Standings(boards_of(entries.values(), maintainers), skipped)


def _as_text(words: str) -> str:
    """A folder's name may be any bytes, which neither a page nor a log can hold."""
    return words.encode(errors="replace").decode()
