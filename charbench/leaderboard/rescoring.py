"""Brings an entry up to the present scorer."""

from charbench.classifiers.contract import Readers
from charbench.errors import UsageError
from charbench.leaderboard.entry import Entry
from charbench.leaderboard.packing import pack, run_digest, scored_transcripts, write_entry
from charbench.running.rating import score_folder
from charbench.versions import SCORER_VERSION


def is_current(entry: Entry) -> bool:
    return entry.results.scorer_version == SCORER_VERSION


def rescore(entry: Entry, readers: Readers) -> Entry:
    if (version := entry.results.scorer_version).isdecimal() and int(version[:9]) > int(SCORER_VERSION):
        raise UsageError(f"{entry.path} is of scorer {version}, newer than this CharBench's. Upgrade CharBench.")
    with entry.unpacked() as folder:
        # Scoring passes over a twin pair that lacks a conversation, and packing would then drop its others.
        if run_digest(entry.run, folder.transcripts) != entry.about.run:
            raise UsageError(f"{entry.path} no longer holds the run that was submitted. Restore it from a copy.")
        score_folder(folder, readers, reread=True)
        files = pack(folder, scored_transcripts(folder), entry.about)
    # The file that tells its version goes last, so that an interrupted entry is done again.
    results = files.pop("results.json")
    write_entry(entry.path, files | {"results.json": results})
    return Entry.load(entry.path)
