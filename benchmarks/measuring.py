"""Runs a command in a process of its own, and takes its time and its peak memory. Linux only."""

import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile

ROOT = Path(__file__).parents[1]
CHARBENCH = (sys.executable, "-m", "charbench")


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float
    output: str

    def __str__(self):
        return f"{self.seconds:.1f} s, {self.megabytes:,.0f} MB"


def cost_of(*command, cwd=ROOT):
    with TemporaryFile("w+", encoding="utf-8") as output:
        start = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), cwd=cwd, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - start, os.waitstatus_to_exitcode(status)
        output.seek(0)
        printed = output.read()
    if process.returncode:
        raise SystemExit(printed[-2000:])
    return Cost(seconds, usage.ru_maxrss / 1024, printed)


def cost_of_run(system, folder, *options):
    """Without scoring. `system` is a name in benchmarks/systems.py."""
    return cost_of(*CHARBENCH, "run", f"benchmarks.systems:{system}", "--out", folder, "--no-score", *options)


def turns_in(folder):
    with (folder / "transcripts.jsonl").open("rb") as file:
        return sum(line.count(b'{"query":') for line in file)
