"""Time and memory as a run grows, up to the whole of `full`: python -m benchmarks.scale"""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measuring import cost_of, cost_of_run, turns_in

# Real readers take a fixed time a turn, and so much memory that they would hide any growth in the rest.
SCORE = """
import sys, pathlib
from charbench.running.rating import score_folder
from charbench.store.folder import RunFolder
from tests.fakes import KeywordReaders

class Forgetful(KeywordReaders):
    def stances(self, exchanges):
        self.read = []
        return super().stances(exchanges)

score_folder(RunFolder(pathlib.Path(sys.argv[1])), Forgetful())
"""


def compare(name, small, large):
    growth = f"{large.seconds / small.seconds:.1f}x the time, {large.megabytes / small.megabytes:.2f}x the memory"
    print(f"{name}: {small}, then {large}: {growth}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=10, help="of `full`, in the smallest run")
    parser.add_argument("--without-full", action="store_true")
    given = parser.parse_args()
    pairs, whole = given.pairs, [] if given.without_full else [1024]
    with TemporaryDirectory() as scratch:
        folders = {size: Path(scratch, str(size)) for size in (pairs, 10 * pairs, *whole)}
        runs = {size: cost_of_run("instant", at, "--split", "full", "--pairs", size) for size, at in folders.items()}
        compare(f"running {pairs} and {10 * pairs} pairs", runs[pairs], runs[10 * pairs])
        for size in whole:
            turns, disk = turns_in(folders[size]), (folders[size] / "transcripts.jsonl").stat().st_size
            print(
                f"full: {turns:,} turns, {runs[size]}, {turns / runs[size].seconds:,.0f} a second, {disk / 1e9:.1f} GB"
            )
            compare(f"running {10 * pairs} and {size} pairs", runs[10 * pairs], runs[size])
        scored = [cost_of(sys.executable, "-c", SCORE, folders[size]) for size in (pairs, 10 * pairs)]
        compare(f"scoring {pairs} and {10 * pairs} pairs", *scored)
