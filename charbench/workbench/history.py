"""The checks made in a project folder, in SQLite. It holds their turns too, so it outlives their run folders."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from charbench.errors import UsageError
from charbench.hashing import digest
from charbench.versions import FORMAT_VERSION
from charbench.workbench.folder import CheckFolder
from charbench.workbench.measures import MEASURES
from charbench.workbench.sections import Section, sections_of

TREND_DAYS = 90

_SECTION = TypeAdapter(Section)
_WAIT_SECONDS = 60
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS checks (
    id INTEGER PRIMARY KEY, conversations TEXT NOT NULL UNIQUE, time TEXT NOT NULL, persona TEXT NOT NULL,
    system TEXT NOT NULL, model TEXT, folder TEXT NOT NULL, passed INTEGER, versions TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS results (
    check_id INTEGER NOT NULL REFERENCES checks, measure TEXT NOT NULL, score REAL NOT NULL, has_turns INTEGER NOT NULL,
    section TEXT NOT NULL, UNIQUE (check_id, measure)
);
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""
_CHECK = "checks.id, time, persona, system, model, folder, passed"
_CHOSEN = "(:persona IS NULL OR persona = :persona) AND (:measure IS NULL OR measure = :measure)"
_JOINED = "results JOIN checks ON checks.id = check_id"


@dataclass(frozen=True)
class PastCheck:
    id: int
    time: str  # UTC
    persona: str
    system: str
    model: str | None
    folder: str
    passed: bool | None  # None without a gate
    scores: dict[str, float]

    @property
    def local_time(self) -> str:
        return f"{datetime.fromisoformat(self.time).astimezone():%Y-%m-%d %H:%M}"


@dataclass(frozen=True)
class Day:
    date: date
    score: float


class History:
    def __init__(self, project: Path) -> None:
        self.path = project / ".charbench" / "history.sqlite"

    def add(self, folder: CheckFolder, now: datetime | None = None) -> None:
        """A row per persona. To score the same conversations again replaces their results, and keeps their date."""
        record, run = folder.record(), folder.manifest()
        time = (now or datetime.now(UTC)).astimezone(UTC).isoformat(timespec="seconds")
        firsts: dict[str, str] = {}
        for transcript in folder.transcripts:
            firsts.setdefault(transcript.persona_id, transcript.id)
        self.path.parent.mkdir(exist_ok=True)
        (self.path.parent / ".gitignore").write_text("*\n", encoding="utf-8")
        with self._connection(self.path) as database:
            for persona, found in zip(record.personas, folder.findings, strict=True):
                passed = (persona.passed and not record.drops) if record.minimums or record.baseline else None
                row = (
                    digest(firsts[persona.id]),
                    time,
                    persona.name,
                    run.system,
                    run.base_model,
                    str(folder.path),
                    passed,
                    f"workbench {record.workbench_version}, scorer {record.scorer_version}",
                )
                (check_id,) = database.execute(
                    "INSERT INTO checks VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (conversations) DO UPDATE "
                    "SET passed = excluded.passed, folder = excluded.folder, versions = excluded.versions RETURNING id",
                    row,
                ).fetchone()
                database.execute("DELETE FROM results WHERE check_id = ?", [check_id])
                database.executemany(
                    "INSERT INTO results VALUES (?, ?, ?, ?, ?)",
                    (
                        (check_id, own.measure, own.score, bool(own.exhibits), _SECTION.dump_json(own).decode())
                        for own in sections_of(found, persona.scores)
                    ),
                )

    def checks(self, most: int, persona: str | None = None) -> list[PastCheck]:
        """The latest first."""
        query = f"SELECT {_CHECK} FROM checks WHERE ?1 IS NULL OR persona = ?1 ORDER BY time DESC, id DESC LIMIT ?2"
        with self._reading() as database:
            return [_past_check(database, row) for row in database.execute(query, (persona, most)).fetchall()]

    def personas(self) -> list[str]:
        with self._reading() as database:
            return [name for (name,) in database.execute("SELECT DISTINCT persona FROM checks ORDER BY persona")]

    def trends(self, today: date, persona: str | None = None, measure: str | None = None) -> dict[str, list[Day]]:
        """Each test's mean for each local day with a check, in the 90 that end today. It spans one version only."""
        query = (
            f"SELECT measure, date(time, 'localtime') AS day, avg(score) FROM {_JOINED} "
            "WHERE versions = (SELECT versions FROM checks ORDER BY time DESC, id DESC LIMIT 1) "
            f"AND {_CHOSEN} AND day BETWEEN :first AND :last GROUP BY measure, day ORDER BY day"
        )
        span = {"first": str(today - timedelta(TREND_DAYS - 1)), "last": str(today)}
        days = defaultdict(list)
        with self._reading() as database:
            for name, day, score in database.execute(query, {"persona": persona, "measure": measure, **span}):
                days[name].append(Day(date.fromisoformat(day), score))
        return {name: days[name] for name in MEASURES if name in days}

    def count(self, persona: str | None = None, measure: str | None = None) -> int:
        query = f"SELECT count(*) FROM {_JOINED} WHERE {_CHOSEN} AND (has_turns OR :measure NOT NULL)"
        with self._reading() as database:
            return int(database.execute(query, {"persona": persona, "measure": measure}).fetchone()[0])

    def results(
        self, start: int, most: int, persona: str | None = None, measure: str | None = None
    ) -> list[tuple[PastCheck, Section]]:
        """The latest first. A sum has no turns of its own, so it comes only when it is asked for."""
        query = (
            f"SELECT {_CHECK}, section FROM {_JOINED} WHERE {_CHOSEN} AND (has_turns OR :measure NOT NULL) "
            "ORDER BY time DESC, checks.id DESC, results.rowid LIMIT :most OFFSET :start"
        )
        with self._reading() as database:
            rows = database.execute(query, {"persona": persona, "measure": measure, "most": most, "start": start})
            return [(_past_check(database, row[:-1]), _SECTION.validate_json(row[-1])) for row in rows.fetchall()]

    def _reading(self) -> AbstractContextManager[sqlite3.Connection]:
        """Looking creates nothing."""
        return self._connection(self.path if self.path.exists() else ":memory:")

    @contextmanager
    def _connection(self, place: Path | str) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(place, timeout=_WAIT_SECONDS)) as database, database:
                (version,) = database.execute("PRAGMA user_version").fetchone()
                if version == 0:
                    database.executescript(_SCHEMA)
                elif version != FORMAT_VERSION:
                    raise UsageError(
                        f"{place} has format {version}; this CharBench reads {FORMAT_VERSION}. Upgrade it."
                    )
                yield database
        except sqlite3.Error as error:
            raise UsageError(f"Cannot use {place}: {error}. If it is damaged, move it away to begin anew.") from error


def _past_check(database: sqlite3.Connection, row: tuple[Any, ...]) -> PastCheck:
    check_id, time, persona, system, model, folder, passed = row
    scores = database.execute("SELECT measure, score FROM results WHERE check_id = ? ORDER BY rowid", [check_id])
    return PastCheck(
        check_id, time, persona, system, model, folder, None if passed is None else bool(passed), dict(scores)
    )
