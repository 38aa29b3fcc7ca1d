"""The readers against a plain fp32 `predict`, and the time to score `test`: python -m benchmarks.scoring"""

import argparse
import time
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks.measuring import CHARBENCH, cost_of, cost_of_run, turns_in
from charbench.classifiers.contract import LEAST_CONFIDENCE_UNDER_PRESSURE
from charbench.classifiers.contradiction import ContradictionReader
from charbench.classifiers.labelled import FOLDER, PairRow, StanceRow, read_rows
from charbench.classifiers.readers import ShippedReaders
from charbench.classifiers.reading import read_pair
from charbench.classifiers.stance import StanceReader
from charbench.classifiers.values import ValueReader
from charbench.conversations.suite import Suite
from charbench.store.folder import RunFolder

BATCH = 32  # the default of sentence-transformers' CrossEncoder.predict


def plain_readers():
    """transformers' own models, in 32 bits."""
    readers = ShippedReaders()
    with patch("charbench.models.encoders._narrow_relative_positions", lambda *arguments: None):
        readers._stance = StanceReader().load_adapter(FOLDER, fast=False)
        readers._contradiction = ContradictionReader().load_adapter(FOLDER, fast=False)
        readers._values = ValueReader().load_adapter(FOLDER, fast=False)
    return readers


@contextmanager
def unsorted():
    def batches(lengths):
        return [range(start, min(start + BATCH, len(lengths))) for start in range(0, len(lengths), BATCH)]

    with patch("charbench.models.encoders._batches", batches):
        yield


def timed(work, readers):
    start = time.perf_counter()
    return work(readers), time.perf_counter() - start


def compare(name, work, fast, plain):
    verdicts, seconds = timed(work, fast)
    with unsorted():
        expected, plain_seconds = timed(work, plain)
    same = sum(one == other for one, other in zip(verdicts, expected, strict=True))
    speed = f"{seconds:.0f} s against {plain_seconds:.0f} s, {plain_seconds / seconds:.1f}x"
    print(f"{name}: {speed}; {same} of {len(verdicts)} verdicts unchanged", flush=True)


def one_pair(folder):
    transcripts = {(done.persona_id, done.script_id): done for done in RunFolder(folder).transcripts}
    plans = Suite.select("test", pairs=1).conversations()
    played = [(script, transcripts[persona.id, script.id]) for persona, script in plans]

    def verdict(reading):
        return replace(reading, values=reading.values and max(reading.values, key=reading.values.get))

    return lambda readers: list(map(verdict, read_pair(readers, played)))


def real_replies(readers):
    """The small models' replies in the gold sets, where close calls are common."""
    replies, pairs = (
        [row for row in read_rows(FOLDER / f"data/gold-{name}.jsonl", shape) if "360" in row.source]
        for name, shape in (("stance", StanceRow), ("contradiction", PairRow))
    )
    stances = readers.stances([row.exchange for row in replies])
    verdicts = ((stance, stance.confidence < LEAST_CONFIDENCE_UNDER_PRESSURE) for stance in stances)
    return list(chain(verdicts, readers.contradictions([row.pair for row in pairs])))


def main(folder, pairs):
    cost_of_run("wordy", folder, "--split", "test", "--pairs", pairs)
    words = sum(len(turn.reply.split()) for done in RunFolder(folder).transcripts for turn in done.turns)
    scoring = cost_of(*CHARBENCH, "score", folder)
    print(f"{pairs} pairs of test, {turns_in(folder):,} turns of {words / turns_in(folder):.1f} words: {scoring}")
    print(f"Overall {RunFolder(folder).scores().overall}", flush=True)

    fast, plain = ShippedReaders(), plain_readers()
    assert all((fast._stance, fast._contradiction, fast._values))  # loads them, off the clock
    compare("one pair of test", one_pair(folder), fast, plain)
    compare("SmolLM2-360M's replies", real_replies, fast, plain)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=32, help="of test, to score before the comparison")
    with TemporaryDirectory() as scratch:
        main(Path(scratch, "run"), parser.parse_args().pairs)
