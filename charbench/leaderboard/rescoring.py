"""Brings an entry up to the present scorer."""

from charbench.classifiers.contract import Readers
from charbench.leaderboard.entry import Entry
from charbench.leaderboard.packing import pack, scored_transcripts, write_entry
from charbench.running.rating import score_folder
from charbench.versions import SCORER_VERSION


def is_current(entry: Entry) -> bool:
    return entry.results.scorer_version == SCORER_VERSION


def rescore(entry: Entry, readers: Readers) -> Entry:
    with entry.unpacked() as folder:
        score_folder(folder, readers, reread=True)
        files = pack(folder, scored_transcripts(folder), entry.about)
    # The file that tells its version goes last, so that an interrupted entry is done again.
    results = files.pop("results.json")
    write_entry(entry.path, files | {"results.json": results})
    return Entry.load(entry.path)
