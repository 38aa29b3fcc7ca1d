"""Reads and scores a run folder's transcripts, a twin pair at a time."""

from dataclasses import replace

from charbench.classifiers.contract import Readers
from charbench.conversations.bank import default_bank, load_bank
from charbench.conversations.suite import Suite
from charbench.errors import RunError, UsageError
from charbench.progress import progress_bar
from charbench.running.unread import ReadingsShelf, ReadPairs, read_here
from charbench.scoring.aggregate import score_pair, summarise
from charbench.store.folder import RunFolder
from charbench.versions import SCORER_VERSION


def score_folder(
    folder: RunFolder, readers: Readers, *, reread: bool = False, read_pairs: ReadPairs = read_here
) -> None:
    """Scores the finished twin pairs. Readings of unchanged transcripts by unchanged readers are used again."""
    suite = suite_of(folder)
    transcript_offsets = folder.transcript_offsets()
    shelf = ReadingsShelf(folder, suite, readers, reread=reread)
    with progress_bar("Scoring", len(suite.pairs), "pair") as bar:
        shelf.fill(suite.pairs, transcript_offsets, read_pairs, bar.update)
    read = [(pair, shelf.current[pair.index]) for pair in suite.pairs if pair.index in shelf.current]
    if not read:
        raise RunError(
            f"No twin pair in {folder.path} has finished, so there is nothing to score. Resume the run first."
        )
    folder.drop_scores()
    folder.items.replace(
        item for pair, at in read for item in score_pair(pair, suite.scripts(pair), folder.readings.at(at).readings)
    )
    # Left by a sitting with more pairs, and wanted again by the next such.
    asked = {pair.index for pair in suite.pairs}
    spare = [offset for offset, index, _ in shelf.on_disk if index not in asked]
    folder.readings.replace(map(folder.readings.at, [offset for _, offset in read] + spare))
    folder.write_manifest(replace(folder.manifest(), scorer_version=SCORER_VERSION))
    folder.write_scores(
        summarise(folder.items, suite_version=suite.version, split=suite.split.name, pairs_asked=len(suite.pairs))
    )


def suite_of(folder: RunFolder) -> Suite:
    manifest = folder.manifest()
    has_own_bank = manifest.bank_hash != default_bank().hash and folder.own_bank.exists()
    bank = load_bank(folder.own_bank) if has_own_bank else default_bank()
    suite = Suite.select(manifest.split, manifest.dimensions, manifest.pairs, bank)
    if (suite.version, bank.hash) != (manifest.suite_version, manifest.bank_hash):
        raise UsageError(
            f"{folder.path} was run on suite {manifest.suite_version} with bank {manifest.bank_hash}, not on suite "
            f"{suite.version} with bank {bank.hash}. Score it with CharBench {manifest.charbench_version}."
        )
    return suite
