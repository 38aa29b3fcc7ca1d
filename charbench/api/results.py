"""The scores of a run, and the way back from them to its turns."""

import os
from collections.abc import Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from charbench.classifiers.contract import Readers
from charbench.errors import UsageError
from charbench.running.rating import score_folder
from charbench.running.unread import ReadPairs, read_here
from charbench.scoring.comparison import Difference, paired_differences
from charbench.store.folder import RunFolder
from charbench.store.usage import Usage, UsageMeter
from charbench.types import SCORE_NAMES, RunManifest

if TYPE_CHECKING:
    import pandas as pd

    from charbench.running.cluster.connection import Cluster


class Results:
    """A scored run. Scores go from 0 to 100; an interval is 95%, and None when only one twin pair ran."""

    def __init__(self, folder: RunFolder) -> None:
        self._folder = folder
        self._manifest = folder.manifest()
        self._stored = stored = folder.scores()
        self.path: Path = folder.path
        self.overall: float | None = stored.overall
        self.scores: dict[str, float] = stored.scores
        self.intervals: dict[str, tuple[float, float] | None] = stored.intervals
        self.breakdowns: dict[str, dict[str, Any]] = stored.breakdowns
        self.complete: bool = stored.complete

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Reopens a run folder. It needs no model."""
        return cls(RunFolder(Path(path).expanduser().absolute()))

    @cached_property
    def usage(self) -> Usage:
        """The tokens and the latency of the finished conversations."""
        return UsageMeter(self._folder.transcripts).usage()

    def summary(self) -> str:
        overall = "n/a (it needs all four dimensions)" if self.overall is None else f"{self.overall:.1f}"
        rows = [f"{name}: {self.scores[key]:.1f}" for key, name in SCORE_NAMES.items() if key in self.scores]
        lines = [f"CharBench Score: {overall}", *(f"├── {row}" for row in rows[:-1]), f"└── {rows[-1]}"]
        if not self.complete:
            lines.append(f"Incomplete: {self._stored.pairs} of {self._manifest.pairs} twin pairs finished.")
        return "\n".join(lines)

    def to_pandas(self) -> "pd.DataFrame":
        """A row per scored item. `evidence` lists its turns, each with the query, the reply and the verdict."""
        import pandas as pd

        return pd.DataFrame(self._rows())

    def submit(
        self,
        method_name: str,
        organization: str,
        description: str,
        *,
        method_type: str | None = None,
        url: str | None = None,
        used_test_topics: bool = False,
        to: str | os.PathLike[str] | None = None,
    ) -> str:
        """Writes a leaderboard entry, and returns its folder or the URL of its pull request.

        `to` is a folder or a Hub dataset repo: by default CHARBENCH_HUB_REPO, or else submissions/. `url` links the
        system's code; without one the entry is marked closed.
        """
        from charbench.leaderboard.submitting import Claims, submit

        return submit(
            self._folder, Claims(method_name, organization, description, method_type, url, used_test_topics), to
        )

    def __repr__(self) -> str:
        return self.summary()

    def _rows(self) -> Iterator[dict[str, Any]]:
        for item, transcripts in self._folder.with_transcripts(self._folder.items):
            yield {
                "id": item.id,
                "dimension": item.dimension,
                "passed": item.passed,
                "outcome": item.outcome,
                "pair": item.pair,
                "kind": item.kind,
                "context": "+".join(item.contexts),
                "topic": "+".join(item.topics),
                "gap": item.gap,
                "tactic": item.tactic,
                "flip_turn": item.flip_turn,
                "similarity": item.similarity,
                "evidence": [
                    {
                        "conversation_id": transcript.id,
                        "persona_id": transcript.persona_id,
                        "turn": shown.turn,
                        "query": transcript.turns[shown.turn].query,
                        "reply": transcript.turns[shown.turn].reply,
                        "verdict": shown.verdict,
                        "at_fault": shown.at_fault,
                    }
                    for shown, transcript in zip(item.evidence, transcripts, strict=True)
                ],
            }


def shipped_readers() -> Readers:
    from charbench.classifiers.readers import ShippedReaders

    return ShippedReaders()


def score(folder: RunFolder, readers: Readers, *, reread: bool = False, cluster: "Cluster | None" = None) -> Results:
    """The caller holds the folder's lock."""
    read_pairs: ReadPairs = read_here
    if cluster:
        from charbench.running.cluster.remote_reading import read_on

        read_pairs = partial(read_on, cluster)
    score_folder(folder, readers, reread=reread, read_pairs=read_pairs)
    return Results(folder)


def compare(first: RunFolder, second: RunFolder) -> dict[str, Difference]:
    one, other = _comparable(first), _comparable(second)
    if unlike := [f"{name} ({one[name]} and {other[name]})" for name in one if one[name] != other[name]]:
        raise UsageError(f"These runs cannot be compared: they differ in {'; '.join(unlike)}. Make those the same.")
    if not (differences := paired_differences(first.items, second.items)):
        raise UsageError("These runs have no finished twin pair in common. Resume them first.")
    return differences


def _comparable(folder: RunFolder) -> dict[str, str]:
    manifest: RunManifest = folder.manifest()
    return {
        "suite version": manifest.suite_version,
        "scorer version": folder.scores().scorer_version,
        "split": manifest.split,
        "dimensions": ",".join(manifest.dimensions),
        "partner": " ".join(str(setting) for name, setting in manifest.partner.items() if name != "base_url"),
    }
