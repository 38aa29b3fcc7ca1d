"""An entry: a folder that holds a run's scores and, compressed, everything behind them."""

import gzip
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Self, TypeVar, get_args

from pydantic import Field, StringConstraints

from charbench.conversations.suite import SPLITS
from charbench.errors import UsageError
from charbench.methods import METHODS
from charbench.store.folder import RunFolder
from charbench.store.records import read_json
from charbench.types import DIMENSIONS, MethodType, RunManifest, Scores

Record = TypeVar("Record")
METHOD_TYPES: tuple[MethodType, ...] = get_args(MethodType)

SUBMISSIONS = "submissions"
PACKED = ("transcripts.jsonl", "readings.jsonl", "items.jsonl")
SIZE_LIMITS = dict.fromkeys(("entry.json", "run.json", "results.json", "summary.json"), 2**20) | {
    f"{name}.gz": 64 * 2**20 for name in PACKED
}
MAX_UNPACKED_BYTES = 256 * 2**20
ENTRY_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,150}")

_Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
_Pair = Annotated[int, Field(ge=0, lt=max(split.pairs.stop for split in SPLITS.values()))]
_Url = Annotated[str, StringConstraints(strip_whitespace=True, max_length=500, pattern=r"^https?://[^\s@/]+(/\S*)?$")]


@dataclass(frozen=True)
class About:
    """entry.json: what the submitter says."""

    format_version: int
    method_name: _Name
    organization: _Name
    description: Annotated[str, StringConstraints(strip_whitespace=True, max_length=5000)]
    method_type: MethodType
    url: _Url | None  # of its code
    used_test_topics: bool
    submitted: date
    run: Annotated[str, StringConstraints(pattern="^[0-9a-f]{16}$")]  # a digest of the system and what it said


@dataclass(frozen=True)
class Summary:
    """summary.json: what ranks and paired differences need, so that the board unpacks nothing."""

    format_version: int
    by_pair: dict[str, dict[_Pair, Annotated[float, Field(ge=0, le=100)]]]
    items: dict[str, Annotated[int, Field(gt=0, lt=10**9)]]
    tokens_per_turn: Annotated[float, Field(ge=0, allow_inf_nan=False)] | None

    @property
    def pairs(self) -> list[int]:
        return sorted(next(iter(self.by_pair.values())))


@dataclass(frozen=True, eq=False)
class Entry:
    path: Path
    about: About
    run: RunManifest
    results: Scores
    summary: Summary

    @classmethod
    def load(cls, path: Path) -> Self:
        if not (path / "entry.json").is_file():
            raise UsageError(f"{path} is not an entry: it has no entry.json. `charbench submit` writes one.")
        entry = cls(
            path,
            _read(path / "entry.json", About),
            _read(path / "run.json", RunManifest),
            _read(path / "results.json", Scores),
            _read(path / "summary.json", Summary),
        )
        entry._check_figures()
        return entry

    @property
    def name(self) -> str:
        return self.path.name

    @property
    def code(self) -> str:
        """Its link or, without one, where it is. Only a method's run has settings."""
        is_built_in = self.run.settings and set(self.run.system.split("+")) <= METHODS.keys()
        return self.about.url or ("built in" if is_built_in else "closed")

    @property
    def shortfall(self) -> str | None:
        """Why the run is partial, if it is."""
        wanted = len(SPLITS[self.run.split].pairs) if self.run.split in SPLITS else self.run.pairs
        if self.results.overall is None:
            return f"{len(self.results.scores)} of {len(DIMENSIONS)} dimensions"
        if self.results.pairs < wanted or not self.results.complete:
            return f"{self.results.pairs} of {wanted} twin pairs"
        return None

    @contextmanager
    def unpacked(self) -> Iterator[RunFolder]:
        """The entry as a run folder, for as long as the block lasts."""
        for name in PACKED:
            _refuse_oversized(self.path / f"{name}.gz")
        contents = {name: _unzipped(self.path / f"{name}.gz") for name in PACKED}
        with TemporaryDirectory() as scratch:
            folder = RunFolder(Path(scratch))
            for name in PACKED:
                (folder.path / name).write_bytes(contents.pop(name))
            folder.write_manifest(self.run)
            folder.write_scores(self.results)
            try:
                yield folder
            except UsageError as error:
                raise UsageError(str(error).replace(scratch, str(self.path))) from error

    def _check_figures(self) -> None:
        results, summary = self.results, self.summary
        scores = results.scores | ({} if results.overall is None else {"overall": results.overall})
        figures = [*scores.values(), *(end for interval in results.intervals.values() for end in interval or ())]
        if not all(0 <= figure <= 100 for figure in figures):
            raise UsageError(f"{self.path / 'results.json'} has a score outside 0 to 100.")
        names = set(self.run.dimensions) | ({"overall"} if set(self.run.dimensions) == set(DIMENSIONS) else set())
        if any(set(part) != names for part in (scores, results.intervals, summary.by_pair, summary.items)):
            raise UsageError(f"The scores in {self.path} are not those of the dimensions in its run.json.")
        if results.split != self.run.split:
            raise UsageError(f"The scores in {self.path} are not those of the split in its run.json.")
        if not names or not all(summary.by_pair.values()):
            raise UsageError(f"{self.path / 'summary.json'} has a score with no twin pair behind it.")


def run_suffix(run: str) -> str:
    """Ends the name of a run's entry, whatever the method is called."""
    return f"-{run[:10]}"


def suffix_of(name: str) -> str:
    return "-" + name.rpartition("-")[2]


def _read(path: Path, shape: type[Record]) -> Record:
    _refuse_oversized(path)
    return read_json(path, shape)


def _refuse_oversized(path: Path) -> None:
    if not path.is_file():
        raise UsageError(f"{path} is missing. Submit the run again.")
    if path.stat().st_size > SIZE_LIMITS[path.name]:
        raise UsageError(f"{path} is over the limit of {SIZE_LIMITS[path.name] // 2**20} MiB.")


def _unzipped(path: Path) -> bytes:
    try:
        with gzip.open(path) as file:
            # Seeking measures it without keeping any of it. The size that a gzip file states can lie.
            if file.seek(MAX_UNPACKED_BYTES + 1) > MAX_UNPACKED_BYTES:
                raise UsageError(f"{path} would unpack to over the limit of {MAX_UNPACKED_BYTES // 2**20} MiB.")
            file.seek(0)
            return file.read()
    except (OSError, EOFError, zlib.error) as error:
        raise UsageError(f"{path} is damaged: {error}. Submit the run again.") from error
