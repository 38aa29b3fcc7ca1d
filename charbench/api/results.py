"""The scores of a run, and the way back from them to its turns."""

import os
from collections.abc import Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from charbench.api.folder_results import FolderResults
from charbench.api.landmarks import landmarks_for
from charbench.classifiers.contract import Readers
from charbench.core.errors import UsageError, one_of
from charbench.core.types import SCORE_NAMES, RunManifest
from charbench.dimensions.aggregate import paired_differences
from charbench.leaderboard.entry_folder import open_run
from charbench.leaderboard.publishable import without_addresses
from charbench.report.advice import Loss, losses
from charbench.report.counted import counted_items
from charbench.report.groups import GROUPINGS, by_group, did_its_part, own_facts, shared_facts, twins_in, twins_of
from charbench.report.meaning import meaning
from charbench.report.page import render
from charbench.running.reading_cache import ReadPairs, read_here
from charbench.running.scoring_run import score_folder
from charbench.running.store.folder import RunFolder, is_entry, refuse_writing_into_an_entry
from charbench.running.store.usage import Usage, UsageMeter
from charbench.scoring.comparison import Difference

if TYPE_CHECKING:
    import pandas as pd

    from charbench.running.cluster.connection import Cluster


class Results(FolderResults):
    """A scored run or entry. Scores go from 0 to 100; an interval is 95%, and None when only one twin pair ran."""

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

    def explanation(self) -> str:
        """What the score means beside the controls, and what cost most points."""
        lines = meaning(self._stored, landmarks_for(self._stored))
        for loss in self._losses[:1]:
            others = loss.weakness.methods_besides(self._manifest.system)
            methods = f" Built in: {', '.join(others)}." if others else ""
            lines.append(f"Most points ({loss.points:.1f}) were lost because {_lowered(loss.weakness.fault)}")
            lines.append(f"What addresses that: {_lowered(loss.weakness.remedy)}{methods}")
        return "\n".join(lines)

    def report(self, out: str | os.PathLike[str] | None = None) -> Path:
        """Writes one HTML file: by default report.html in the run's folder, or ENTRY.html here for an entry."""
        usual = Path(f"{self.path.resolve().name}.html") if is_entry(self.path) else self.path / "report.html"
        path = usual if out is None else Path(out).expanduser()
        refuse_writing_into_an_entry(path)
        page = render(self._folder, landmarks_for(self._stored), self._losses)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(page, encoding="utf-8")
        return path

    def to_pandas(self, *, per_twin: bool = False) -> "pd.DataFrame":
        """A row per scored item or, with `per_twin`, for each twin in an item, with that twin's traits and values."""
        import pandas as pd

        return pd.DataFrame(self._twin_rows() if per_twin else self._rows())

    def breakdown(self, by: str) -> "pd.DataFrame":
        """The scores of each group of personas, with intervals. `by` is trait, value, age, sex or region."""
        import pandas as pd

        by, rows = one_of("breakdown", by, GROUPINGS), []
        for group in by_group(counted_items(self._folder))[by]:
            rows.append({by: group.name, "pairs": group.pairs})
            for name, score in group.scores.items():
                low, high = score.interval or (None, None)
                rows[-1] |= {name: score.value, f"{name}_low": low, f"{name}_high": high}
        return pd.DataFrame(rows).set_index(by)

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
        from charbench.leaderboard.claims import Claims
        from charbench.leaderboard.submitting import submit

        claims = Claims(method_name, organization, description, method_type, url, used_test_topics)
        return submit(self._folder, claims, to, shipped_readers().name)

    @classmethod
    def _open(cls, path: Path) -> Self:
        return cls(open_run(path))

    @cached_property
    def _losses(self) -> list[Loss]:
        return losses(counted_items(self._folder))

    def _twin_rows(self) -> Iterator[dict[str, Any]]:
        for item, row in zip(self._folder.items, self._rows(), strict=True):
            for twin in twins_in(item):
                evidence = [turn for turn in row["evidence"] if turn["persona_id"] == twin.id]
                own = {"evidence": evidence, "persona_id": twin.id, "twin_passed": did_its_part(item, twin)}
                yield row | own_facts(twin) | own | {**twin.big_five, **twin.values}

    def _rows(self) -> Iterator[dict[str, Any]]:
        for item, transcripts in self._folder.with_transcripts(self._folder.scored_items()):
            twins = list(map(own_facts, twins_in(item)))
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
                **{name: "+".join(twin[name] for twin in twins) for name in ("trait", "value")},
                **shared_facts(twins_of(item.pair)[0]),
            }


def _lowered(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:]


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
    refuse_unlike(first, second)
    if not (differences := paired_differences(first.scored_items(), second.scored_items())):
        raise UsageError("These runs have no finished twin pair in common. Resume them first.")
    return differences


def refuse_unlike(first: RunFolder, second: RunFolder, subject: str = "These runs") -> None:
    one, other = _comparable(first), _comparable(second)
    unlike = [f"{name} ({one[name]} and {other[name]})" for name in one if one[name] != other[name]]
    if not unlike and first.manifest().bank_hash != second.manifest().bank_hash:
        unlike = ["topic bank"]
    if unlike:
        rescore = " `charbench score` scores a run or an entry again." * (
            one["scorer version"] != other["scorer version"]
        )
        raise UsageError(
            f"{subject} cannot be compared: they differ in {'; '.join(unlike)}. Make those the same.{rescore}"
        )


def _comparable(folder: RunFolder) -> dict[str, str]:
    manifest: RunManifest = folder.manifest()
    return {
        "suite version": manifest.suite_version,
        "scorer version": folder.scores().scorer_version,
        "split": manifest.split,
        "dimensions": ",".join(manifest.dimensions),
        "partner": " ".join(map(str, without_addresses(manifest.partner).values())),
    }
