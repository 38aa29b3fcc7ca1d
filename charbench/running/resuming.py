"""Decides whether a run may go on in a folder."""

from dataclasses import replace
from typing import Any

from charbench.errors import UsageError
from charbench.store.folder import RunFolder
from charbench.types import RunManifest


def identity(manifest: RunManifest) -> dict[str, Any]:
    """What must stay the same for two sittings to be one run. The number of pairs need not."""
    return {
        "suite version": manifest.suite_version,
        "topic bank": manifest.bank_hash,
        "split": manifest.split,
        "dimensions": ",".join(manifest.dimensions),
        "system": manifest.system,
        "base model": manifest.base_model,
        "stateful": manifest.stateful,
        **manifest.settings,
        **{f"partner {name}": value for name, value in manifest.partner.items()},
    }


def claim(folder: RunFolder, wanted: RunManifest, *, accept_changed_code: bool, is_begun: bool = False) -> None:
    """Starts the run in the folder, or continues it if it is the same run. `is_begun`: its turns lie elsewhere."""
    stored = folder.manifest() if folder.has_run else None
    if stored and (is_begun or any(any(True for _ in records) for records in (folder.transcripts, folder.journal))):
        _refuse_another_run(folder, stored, wanted, accept_changed_code)
        hashes = [known for known in stored.code_hashes if known not in wanted.code_hashes]
        wanted = replace(wanted, code_hashes=(*hashes, *wanted.code_hashes))
    if wanted != stored:
        folder.drop_scores()
        folder.write_manifest(wanted)


def _refuse_another_run(folder: RunFolder, stored: RunManifest, wanted: RunManifest, accept_changed_code: bool) -> None:
    was, now = identity(stored), identity(wanted)
    changes = [
        f"{name} was {was.get(name)!r}, is {now.get(name)!r}" for name in was | now if was.get(name) != now.get(name)
    ]
    if changes:
        raise UsageError(f"{folder.path} holds a different run: {'; '.join(changes)}. Use another folder for this one.")
    if stored.code_hashes[-1:] != wanted.code_hashes and not accept_changed_code:
        raise UsageError(
            f"The code of {wanted.system} has changed since the run in {folder.path} began. Use another folder "
            "or, if it is still the same system, add --accept-changed-code (in Python, accept_changed_code=True)."
        )
