"""Reads and scores a run folder's transcripts, a twin pair at a time."""

from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import replace

from charbench.classifiers.contract import Readers
from charbench.classifiers.reading import read_pair
from charbench.conversations.bank import default_bank, load_bank
from charbench.conversations.suite import Suite
from charbench.errors import RunError, UsageError
from charbench.hashing import digest
from charbench.progress import progress_bar
from charbench.scoring.aggregate import score_pair, summarise
from charbench.store.folder import RunFolder
from charbench.types import ConversationKey, Item, PairReadings, Script, Transcript, TwinPair
from charbench.versions import SCORER_VERSION

_Played = list[tuple[Script, Transcript]]


def score_folder(folder: RunFolder, readers: Readers, *, reread: bool = False) -> None:
    """Scores the finished twin pairs. Readings of unchanged transcripts by unchanged readers are used again."""
    suite = suite_of(folder)
    items = list(_items(folder, suite, readers, reread))
    if not items:
        raise RunError(
            f"No twin pair in {folder.path} has finished, so there is nothing to score. Resume the run first."
        )
    folder.drop_scores()
    folder.items.replace(items)
    folder.write_manifest(replace(folder.manifest(), scorer_version=SCORER_VERSION))
    folder.write_scores(
        summarise(items, suite_version=suite.version, split=suite.split.name, pairs_asked=len(suite.pairs))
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


def _items(folder: RunFolder, suite: Suite, readers: Readers, reread: bool) -> Iterator[Item]:
    transcript_offsets = folder.transcript_offsets()
    on_disk = [(offset, read.pair, read.source) for offset, read in folder.readings.with_offsets()]
    stored = {} if reread else {source: offset for offset, _, source in on_disk}
    used: list[int] = []
    asked = {pair.index for pair in suite.pairs}
    # Left by a sitting with more pairs, and wanted again by the next such.
    spare = [offset for offset, index, _ in on_disk if index not in asked]
    with (
        closing(folder.readings.open_to_append()) as readings,
        progress_bar("Scoring", len(suite.pairs), "pair") as bar,
    ):
        for pair in suite.pairs:
            scripts = suite.scripts(pair)
            if played := _played(folder, transcript_offsets, pair, scripts):
                said = [
                    (done.persona_id, script.id, [(t.query, t.reply) for t in done.turns]) for script, done in played
                ]
                source = digest(SCORER_VERSION, readers.name, said)
                if source not in stored:
                    stored[source] = readings.size
                    readings.append(PairReadings(pair.index, source, read_pair(readers, played)))
                used.append(stored[source])
                yield from score_pair(pair, scripts, folder.readings.at(stored[source]).readings)
            bar.update()
    folder.readings.replace(map(folder.readings.at, used + spare))


def _played(
    folder: RunFolder, offsets: Mapping[ConversationKey, int], pair: TwinPair, scripts: list[Script]
) -> _Played | None:
    wanted = [(script, (twin.id, script.id)) for script in scripts for twin in pair.twins]
    if any(key not in offsets for _, key in wanted):
        return None
    played = [(script, folder.transcripts.at(offsets[key])) for script, key in wanted]
    for script, transcript in played:
        if len(transcript.turns) != len(script.steps):
            raise UsageError(
                f"Conversation {transcript.id} in {folder.transcripts.path} has {len(transcript.turns)} turns, and its "
                f"script {len(script.steps)}. Delete its line, and resume the run to play it again."
            )
    return played
