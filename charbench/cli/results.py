"""charbench score, report and compare"""

import json
import sys
from contextlib import AbstractContextManager, nullcontext, redirect_stdout
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from charbench.cli import options
from charbench.errors import RunError, UsageError

if TYPE_CHECKING:
    from charbench.scoring.comparison import Difference
    from charbench.store.folder import RunFolder


def print_results(folder: "RunFolder", as_json: bool) -> None:
    from charbench.api import Results
    from charbench.store.records import to_json

    click.echo(to_json(folder.scores()).decode().rstrip() if as_json else Results(folder).summary())
    click.echo(f"See the turns behind it: charbench report {folder.path}", err=True)
    if not folder.scores().complete:
        raise RunError("The run is incomplete, so these scores are not final. The command that began it resumes it.")


def _is_entry(path: Path) -> bool:
    return (path / "entry.json").is_file()


def _opened(path: Path) -> "AbstractContextManager[RunFolder]":
    """A run, or the run inside a leaderboard entry."""
    from charbench.leaderboard.entry import Entry
    from charbench.store.folder import RunFolder

    return Entry.load(path).unpacked() if _is_entry(path) else nullcontext(RunFolder(path))


@click.command()
@click.argument("run", type=options.FOLDER)
@click.option("--reread", is_flag=True, help="Read every reply again, even if its reading is stored.")
@options.ray_address
@options.as_json
def score(run: Path, reread: bool, ray_address: str | None, as_json: bool) -> None:
    """Score the stored transcripts of a run."""
    from charbench.api.results import score, shipped_readers
    from charbench.running.cluster import cluster_at
    from charbench.store.folder import RunFolder

    if _is_entry(run):
        raise UsageError(f"{run} is a leaderboard entry, not a run. To read it again: charbench verify {run}")
    folder = RunFolder(run)
    folder.manifest()  # before the lock, which would create the folder
    with folder.locked(), redirect_stdout(sys.stderr), cluster_at(ray_address) as cluster:
        score(folder, shipped_readers(), reread=reread, cluster=cluster)
    print_results(folder, as_json)


@click.command()
@click.argument("run", type=options.FOLDER)
@click.option("--out", type=options.FILE, help="report.html in the run folder by default, or ENTRY.html here.")
def report(run: Path, out: Path | None) -> None:
    """Write the report of a run, a check or a leaderboard entry as one HTML file."""
    from charbench.report.page import render
    from charbench.workbench import report as check_report
    from charbench.workbench.folder import CheckFolder

    with _opened(run) as folder:
        page = check_report.render(check) if (check := CheckFolder(run)).is_finished else render(folder)
    # An entry with any other file in it fails `verify`.
    out = out or (Path(f"{run.resolve().name}.html") if _is_entry(run) else run / "report.html")
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text(page, encoding="utf-8")
    click.echo(out)


@click.command()
@click.argument("first", type=options.FOLDER)
@click.argument("second", type=options.FOLDER)
@options.as_json
def compare(first: Path, second: Path, as_json: bool) -> None:
    """Show SECOND minus FIRST, twin pair by twin pair, and whether it is more than noise.

    Each is a run or a leaderboard entry.
    """
    from charbench.api.results import compare
    from charbench.types import SCORE_NAMES

    with _opened(first) as one, _opened(second) as other:
        differences = compare(one, other)
    if as_json:
        click.echo(json.dumps({name: asdict(difference) for name, difference in differences.items()}, indent=2))
        return
    pairs = next(iter(differences.values())).pairs
    click.echo(f"A: {first}\nB: {second}\nTwin pairs in common: {pairs}\n")
    click.echo(f"{'':<12}{'A':>6}{'B':>7}{'B - A':>8}  95% interval")
    for name, label in SCORE_NAMES.items():
        if found := differences.get(name):
            click.echo(
                f"{label:<12}{found.first:>6.1f}{found.second:>7.1f}{found.difference:>+8.1f}  {_verdict(found)}"
            )


def _verdict(found: "Difference") -> str:
    if found.interval is None:
        return "none: one twin pair cannot tell a difference from noise"
    span = f"{found.interval[0]:+.1f} to {found.interval[1]:+.1f}"
    better = "B" if found.difference > 0 else "A"
    return f"{span:<18}{f'more than noise: {better} is better' if found.beyond_noise else 'within noise'}"
