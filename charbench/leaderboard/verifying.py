"""Checks an entry from its files alone. Nothing of the submitter's is ever run."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean

from charbench.classifiers.contract import Readers
from charbench.conversations.suite import Suite
from charbench.errors import Rejected, UsageError
from charbench.leaderboard.copied_wordings import refuse_the_controls_wordings
from charbench.leaderboard.entry import SIZE_LIMITS, Entry, run_suffix
from charbench.leaderboard.packing import run_digest, summarise_for_board
from charbench.leaderboard.replay import replayed_pairs
from charbench.progress import progress_bar
from charbench.running.rating import suite_of
from charbench.running.unread import PlayedPair
from charbench.scoring.aggregate import score_pair, summarise
from charbench.store.folder import RunFolder
from charbench.store.records import plain
from charbench.types import Item, PairReadings, Reading, Scores
from charbench.versions import SCORER_VERSION, SUITE_VERSION

# What other hardware may change.
MOST_VERDICTS_CHANGED = 0.01
MOST_POINTS_CHANGED = 1.0
_VALUE_TOLERANCE = 0.02

_ABSENT = "no figure"  # not None, which results.json also holds


@dataclass(frozen=True)
class Verified:
    entry: Entry
    verdicts: int
    verdicts_changed: int
    points_changed: float


def verify(path: Path, load_readers: Callable[[], Readers], *, is_proposed: bool = False) -> Verified:
    """Raises Rejected, with the cause. A proposed entry's name must show its run, since that is how a copy is found."""
    if not (path / "entry.json").exists():
        Entry.load(path)  # says that this is no entry, which is misuse and no verdict
    try:
        _refuse_other_files(path)
        entry = Entry.load(path)
        _refuse_other_versions(entry)
        with entry.unpacked() as folder:
            readers, suite = load_readers(), suite_of(folder)
            played = replayed_pairs(folder, suite, readers.name)
            stored = _readings_of(folder, played)
            _check_scores(entry, folder, suite, played, stored)
            refuse_the_controls_wordings(suite, played)
        if is_proposed and not entry.name.endswith(suffix := run_suffix(entry.about.run)):
            raise Rejected(f"The name of this run's folder must end in {suffix}, as `charbench submit` wrote it.")
    except (UsageError, Rejected) as error:
        raise Rejected(_printable(str(error))) from error
    return _read_again(entry, suite, played, stored, readers)


def _printable(cause: str) -> str:
    """It may quote the entry, which must not write lines of its own to a terminal or a workflow's log."""
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in cause)


def _refuse_other_files(path: Path) -> None:
    for file in path.iterdir():
        if file.is_symlink() or file.name not in (*SIZE_LIMITS, ".DS_Store"):
            raise Rejected(f"{file.name!r} is {'a link' if file.is_symlink() else 'no file of an entry'}. Remove it.")


def _refuse_other_versions(entry: Entry) -> None:
    for record in (entry.run, entry.results):
        if record.suite_version != SUITE_VERSION:
            raise Rejected(
                f"Wrong version: the entry is of suite {record.suite_version!r}, and this CharBench has suite "
                f"{SUITE_VERSION}. Run the system again."
            )
        if record.scorer_version != SCORER_VERSION:
            raise Rejected(
                f"Wrong version: the entry is of scorer {record.scorer_version!r}, and this CharBench has scorer "
                f"{SCORER_VERSION}. `charbench rescore` brings it up to date."
            )


def _readings_of(folder: RunFolder, played: Sequence[PlayedPair]) -> dict[int, PairReadings]:
    listed = list(folder.readings)
    stored = {read.pair: read for read in listed}
    if dropped := stored.keys() - {pair.index for pair in played}:
        raise Rejected(f"Dropped turns: twin pair {min(dropped)} has readings and no conversations.")
    for pair in played:
        if pair.index not in stored or len(stored) != len(listed):
            raise Rejected(f"Edited readings: twin pair {pair.index} must have one line of them.")
        if stored[pair.index].source != pair.source:
            raise Rejected(f"Altered turns: the replies of twin pair {pair.index} are not the ones that were read.")
        probed = [
            (done.persona_id, script.id, at) for script, done in pair.played for p in script.probes for at in p.turns
        ]
        if probed != [(read.persona_id, read.script_id, read.turn) for read in stored[pair.index].readings]:
            raise Rejected(f"Edited readings: those of twin pair {pair.index} are not of its probed turns.")
    return stored


def _check_scores(
    entry: Entry, folder: RunFolder, suite: Suite, played: Sequence[PlayedPair], stored: Mapping[int, PairReadings]
) -> None:
    try:
        items = _items(suite, stored)
    except (IndexError, KeyError, ValueError) as error:
        raise Rejected("Edited readings: one names an option or a value that its question does not have.") from error
    _refuse_difference("results.json", entry.results, _scores(suite, items))
    if items != list(folder.items):
        raise Rejected("Edited scores: items.jsonl.gz does not follow from the readings.")
    transcripts = [done for pair in played for _, done in pair.played]
    _refuse_difference("summary.json", entry.summary, summarise_for_board(items, transcripts))
    if entry.about.run != run_digest(entry.run, transcripts):
        raise Rejected("Altered run: the system, the base model or the turns are not those that were submitted.")


def _items(suite: Suite, readings: Mapping[int, PairReadings]) -> list[Item]:
    read = [pair for pair in suite.pairs if pair.index in readings]
    return [item for pair in read for item in score_pair(pair, suite.scripts(pair), readings[pair.index].readings)]


def _scores(suite: Suite, items: Iterable[Item]) -> Scores:
    return summarise(items, suite_version=suite.version, split=suite.split.name, pairs_asked=len(suite.pairs))


def _refuse_difference(file: str, claimed: object, true: object) -> None:
    for place, was, is_ in _differences(plain(claimed), plain(true)):
        raise Rejected(f"Edited scores: {file} gives {was!r:.60} for {place}, and the readings give {is_!r:.60}.")


def _differences(claimed: object, true: object, place: str = "") -> Iterator[tuple[str, object, object]]:
    if isinstance(claimed, dict) and isinstance(true, dict):
        for key in true | claimed:
            yield from _differences(claimed.get(key, _ABSENT), true.get(key, _ABSENT), f"{place}.{key}".lstrip("."))
    elif claimed != true:
        yield place, claimed, true


def _read_again(
    entry: Entry, suite: Suite, played: Sequence[PlayedPair], stored: Mapping[int, PairReadings], readers: Readers
) -> Verified:
    verdicts, changed, fresh = sum(len(read.readings) for read in stored.values()), 0, {}
    with progress_bar("Reading again", len(played), "pair") as bar:
        for pair in played:
            fresh[pair.index] = again = pair.read(readers)
            changed += sum(map(_differ, stored[pair.index].readings, again.readings))
            if changed > MOST_VERDICTS_CHANGED * verdicts:
                raise Rejected(
                    f"Edited readings: read again, at least {changed} of {verdicts:,} verdicts differ. "
                    f"Other hardware may change {MOST_VERDICTS_CHANGED:.0%}."
                )
            bar.update()
    points = fmean(_scores(suite, _items(suite, fresh)).scores.values()) - fmean(entry.results.scores.values())
    if abs(points) > MOST_POINTS_CHANGED:
        raise Rejected(
            f"Edited readings: read again, the score moves by {points:+.1f} points. Other hardware may move it by one."
        )
    return Verified(entry, verdicts, changed, points)


def _differ(stored: Reading, fresh: Reading) -> bool:
    one, other = stored.values or {}, fresh.values or {}
    alike = one.keys() == other.keys() and all(abs(one[value] - other[value]) <= _VALUE_TOLERANCE for value in one)
    return not alike or replace(stored, values=None) != replace(fresh, values=None)
