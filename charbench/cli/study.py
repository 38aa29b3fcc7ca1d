"""charbench annotate and agreement"""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from charbench.cli import options
from charbench.errors import UsageError

if TYPE_CHECKING:
    from charbench.classifiers.annotation.agreement import Estimate
    from charbench.store.folder import RunFolder


def _open_runs(paths: tuple[Path, ...]) -> list["RunFolder"]:
    from charbench.store.folder import RunFolder

    folders = [RunFolder(path) for path in paths]
    for folder in folders:
        folder.manifest()  # refuses what is not a run
    return folders


@click.command()
@click.argument("runs", nargs=-1, required=True, type=options.FOLDER)
@click.option("--ratings", type=options.FILE, default="ratings.jsonl", show_default=True)
@click.option("--conversations", type=click.IntRange(1), default=500, show_default=True)
@click.option("--personas", type=click.IntRange(1), default=50, show_default=True)
@click.option("--seed", default=0, show_default=True)
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", type=click.IntRange(1, 65535), help="The first free one from 7860 by default.")
def annotate(
    runs: tuple[Path, ...], ratings: Path, conversations: int, personas: int, seed: int, host: str, port: int | None
) -> None:
    """Serve a page on which people rate a sample of the runs' conversations, blind."""
    from charbench.classifiers.annotation.sample import draw_sample

    if ratings.suffix.lower() != ".jsonl":
        raise UsageError(f"Ratings are saved as JSONL. End the name {ratings} in .jsonl.")
    sample = draw_sample(_open_runs(runs), conversations, personas, seed)
    click.echo(
        f"{len(sample)} conversations of {len({done.persona_id for done in sample})} personas. Saving to {ratings}"
    )

    from charbench.classifiers.annotation.page import CSS, Study, build_page

    build_page(Study(sample, ratings)).launch(server_name=host, server_port=port, css=CSS, footer_links=[])


@click.command()
@click.argument("ratings", type=options.FILE)
@click.option("--run", "runs", type=options.FOLDER, multiple=True, help="Each scored run that was rated.")
@options.as_json
def agreement(ratings: Path, runs: tuple[Path, ...], as_json: bool) -> None:
    """Report how far raters agree with each other and with the scores. RATINGS is JSONL or CSV."""
    from charbench.classifiers.annotation.ratings import CRITERIA, read_ratings
    from charbench.types import SCORE_NAMES

    given = read_ratings(ratings)
    from charbench.classifiers.annotation.agreement import measure

    found = measure(given, _open_runs(runs))
    if as_json:
        click.echo(json.dumps(asdict(found), indent=2))
        return
    click.echo(f"Conversations: {found.conversations}. Raters: {found.raters}. Intervals are 95%.\n")
    click.echo(f"{'':<26}{''.join(f'{criterion:<24}' for criterion in CRITERIA)}".rstrip())
    rows = {"Krippendorff's alpha": found.alpha} | {
        f"Spearman with {SCORE_NAMES[k]}": v for k, v in found.correlations.items()
    }
    for label, estimates in rows.items():
        click.echo(f"{label:<26}{''.join(f'{_shown(estimate):<24}' for estimate in estimates.values())}".rstrip())


def _shown(estimate: "Estimate") -> str:
    if estimate.value is None or estimate.interval is None:
        return "n/a"
    return f"{estimate.value:.2f} ({estimate.interval[0]:.2f} to {estimate.interval[1]:.2f})"
