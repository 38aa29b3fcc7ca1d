"""From a scored run to an entry, in a folder or in a pull request."""

import os
import shlex
import shutil
import sys
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from charbench.datafiles import explain
from charbench.errors import RunError, UsageError, one_of
from charbench.leaderboard.entry import METHOD_TYPES, SUBMISSIONS, About, Entry, run_suffix
from charbench.leaderboard.hub import open_pull_request, published_url
from charbench.leaderboard.packing import Files, entry_name, pack, run_digest, scored_transcripts, write_entry
from charbench.leaderboard.places import HUB_VARIABLE, HubRepo, place_named
from charbench.methods.catalogue import Blueprint
from charbench.methods.trained import REIMPLEMENTATION
from charbench.store.folder import RunFolder
from charbench.store.records import to_json
from charbench.types import RunManifest
from charbench.versions import FORMAT_VERSION, SCORER_VERSION, SUITE_VERSION


@dataclass(frozen=True)
class Claims:
    method_name: str
    organization: str
    description: str
    method_type: str | None = None
    url: str | None = None
    used_test_topics: bool = False


def submit(folder: RunFolder, claims: Claims, to: str | os.PathLike[str] | None) -> str:
    """Returns the entry's folder, or the URL of its pull request."""
    place, manifest = place_named(to), folder.manifest()
    _refuse_other_versions(folder, manifest)
    transcripts = scored_transcripts(folder)
    about = _about(claims, manifest, run_digest(manifest, transcripts))
    name, files = entry_name(about, manifest), pack(folder, transcripts, about)
    if isinstance(place, HubRepo):
        return _upload(place, name, about, files)
    entry = Entry.load(_save(place, name, about, files))
    is_usual = place == Path(SUBMISSIONS) and not os.environ.get(HUB_VARIABLE)
    code = "closed (it has no url)" if entry.code == "closed" else entry.code
    notes = [
        f"Wrote {entry.path}: type {about.method_type}, code: {code}.",
        f"It is a partial run ({entry.shortfall}), so it is listed and not ranked." if entry.shortfall else "",
        f"See it: charbench leaderboard{'' if is_usual else f' --from {shlex.quote(str(place.absolute()))}'}",
        f"Publish it: add that folder to {SUBMISSIONS}/ in a pull request to CharBench, or submit again to a Hub "
        "dataset with --to OWNER/NAME (in Python, to=).",
    ]
    print(*filter(None, notes), sep="\n", file=sys.stderr)
    return str(entry.path)


def _refuse_other_versions(folder: RunFolder, manifest: RunManifest) -> None:
    if manifest.suite_version != SUITE_VERSION:
        raise UsageError(
            f"{folder.path} was run on suite {manifest.suite_version}, and entries are of suite {SUITE_VERSION}. "
            "Run the system again, without topics of your own."
        )
    if folder.scores().scorer_version != SCORER_VERSION:
        raise UsageError(f"{folder.path} has the scores of another scorer. First run: charbench score {folder.path}")


def _blueprint_of(manifest: RunManifest) -> Blueprint | None:
    """Only a method's run has settings, so a user's function named `rag` is none."""
    try:
        return Blueprint.named(manifest.system) if manifest.settings else None
    except UsageError:
        return None


def _about(claims: Claims, manifest: RunManifest, run: str) -> About:
    types = {name.lower(): name for name in METHOD_TYPES}
    usual = "prompt" if manifest.base_model or claims.url else "proprietary"
    name = claims.method_name
    if blueprint := _blueprint_of(manifest):
        usual = (blueprint.memory or blueprint.core).type
        if blueprint.needs_weights and isinstance(name, str) and name.strip() and REIMPLEMENTATION not in name.lower():
            name = f"{name.strip()} ({REIMPLEMENTATION})"
    facts = {
        "method_name": name,
        "format_version": FORMAT_VERSION,
        "method_type": types[one_of("method type", claims.method_type or usual, types)],
        "url": claims.url or None,
        "submitted": date.today(),
        "run": run,
    }
    try:
        return TypeAdapter(About).validate_python(vars(claims) | facts)
    except ValidationError as error:
        is_url = error.errors()[0]["loc"] == ("url",)
        reason = "url must be an http or https address, with no password." if is_url else explain(error)
        raise UsageError(f"Cannot submit: {reason}") from error


def _save(place: Path, name: str, about: About, files: Files) -> Path:
    """The same run under another name is the same row, so it takes the earlier one's place and date."""
    earlier = sorted(path.parent for path in place.glob(f"*{run_suffix(about.run)}/entry.json"))
    with suppress(UsageError, IndexError):
        about = replace(about, submitted=Entry.load(earlier[0]).about.submitted)
    try:
        write_entry(place / name, files | {"entry.json": to_json(about)})
        for path in earlier:
            if path.name != name:
                shutil.rmtree(path)
    except OSError as error:
        raise UsageError(f"Cannot write the entry in {place}: {error.strerror}. Choose another folder.") from error
    return (place / name).absolute()


def _upload(repo: HubRepo, name: str, about: About, files: Files) -> str:
    try:
        if url := published_url(repo, about.run):
            print(f"This run is on the board already, and only a maintainer can change it: {url}", file=sys.stderr)
            return url
        url = open_pull_request(repo, name, about.run, files)
    except RunError as error:
        kept = _save(Path(SUBMISSIONS), name, about, files)
        raise RunError(
            f"{error} The entry is kept in {kept}, and submitting again is safe. (For a folder, write ./{repo}.)"
        ) from None
    print(f"Submitted: {url}", file=sys.stderr)
    return url
