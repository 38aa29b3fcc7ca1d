"""Turns a scored run folder into an entry."""

import gzip
import re
import shutil
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from uuid import uuid4

from charbench.errors import UsageError
from charbench.hashing import digest
from charbench.leaderboard.entry import MAX_UNPACKED_BYTES, SIZE_LIMITS, About, Summary, run_suffix
from charbench.scoring.aggregate import Outcomes
from charbench.store.folder import RunFolder
from charbench.store.records import replace_file, to_json
from charbench.store.usage import UsageMeter
from charbench.types import Item, PairReadings, RunManifest, Settings, Transcript
from charbench.versions import FORMAT_VERSION

Files = dict[str, bytes]


def scored_transcripts(folder: RunFolder) -> list[Transcript]:
    """In a fixed order. A folder may also hold conversations of twin pairs that were not scored."""
    if folder.transcripts.path.is_file() and folder.transcripts.path.stat().st_size > MAX_UNPACKED_BYTES:
        raise UsageError(
            f"The transcripts in {folder.path} are over an entry's limit of {MAX_UNPACKED_BYTES // 2**20} MiB. "
            "Submit a run of the test split."
        )
    scored = {shown.persona_id for item in folder.items for shown in item.evidence}
    by_key = {(done.persona_id, done.script_id): done for done in folder.transcripts if done.persona_id in scored}
    return [by_key[key] for key in sorted(by_key)]


def run_digest(manifest: RunManifest, transcripts: Iterable[Transcript]) -> str:
    said = sorted(digest(done.persona_id, [(turn.query, turn.reply) for turn in done.turns]) for done in transcripts)
    return digest(manifest.system, manifest.base_model, manifest.split, said)


def summarise_for_board(scored: Iterable[Item], transcripts: Iterable[Transcript]) -> Summary:
    outcomes, usage = Outcomes(scored), UsageMeter(transcripts).usage()
    by_pair = outcomes.scores_by_pair()
    is_known = usage.input_tokens is not None and usage.output_tokens is not None
    tokens = max(0, (usage.input_tokens or 0) + (usage.output_tokens or 0))
    items = {name: outcomes.count(name, outcomes.pairs) for name in by_pair}
    return Summary(FORMAT_VERSION, by_pair, items, round(tokens / usage.turns, 1) if is_known else None)


def pack(folder: RunFolder, transcripts: list[Transcript], about: About) -> Files:
    manifest, items = folder.manifest(), list(folder.items)
    summary = summarise_for_board(items, transcripts)
    lines = {
        "transcripts": map(folder.transcripts.line, transcripts),
        "readings": map(folder.readings.line, _scored_readings(folder, set(summary.pairs))),
        "items": map(folder.items.line, items),
    }
    files = {
        "entry.json": to_json(about),
        "run.json": to_json(replace(manifest, settings=_public(manifest.settings), partner=_public(manifest.partner))),
        "results.json": to_json(folder.scores()),
        "summary.json": to_json(summary),
        **{f"{name}.jsonl.gz": gzip.compress(b"".join(part), mtime=0) for name, part in lines.items()},
    }
    for name, content in files.items():
        if len(content) > SIZE_LIMITS[name]:
            raise UsageError(f"The entry's {name} would be over the limit of {SIZE_LIMITS[name] // 2**20} MiB.")
    return files


def _scored_readings(folder: RunFolder, wanted: set[int]) -> Iterator[PairReadings]:
    """A pair's first line. Later ones are of a second scoring that did not finish."""
    for read in folder.readings:
        if read.pair in wanted:
            wanted.remove(read.pair)
            yield read


def _public(settings: Settings) -> Settings:
    """The address of someone's server is theirs."""
    return {name: setting for name, setting in settings.items() if name != "base_url"}


def entry_name(about: About, manifest: RunManifest) -> str:
    model = (manifest.base_model or "").rpartition("/")[2]
    words = (re.sub("[^a-z0-9]+", "-", part.lower())[:32].strip("-") for part in (about.method_name, model))
    return "-".join(filter(None, (*words, manifest.split))) + run_suffix(about.run)


def write_entry(path: Path, files: Files) -> None:
    """A new entry appears whole or not at all."""
    if path.is_dir():
        for name, content in files.items():
            replace_file(path / name, [content])
        return
    draft = path.with_name(f".{uuid4().hex}")
    draft.mkdir(parents=True)
    try:
        write_entry(draft, files)
        draft.rename(path)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
