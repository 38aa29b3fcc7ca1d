"""charbench run"""

import sys
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from charbench.cli import options, system_flags
from charbench.cli.results import print_results
from charbench.errors import UsageError

if TYPE_CHECKING:
    from charbench.api.job import Job
    from charbench.store.folder import RunFolder


@click.command()
@system_flags.choosing
@options.split
@options.pairs
@options.dimensions
@options.topics
@options.partner_model
@options.partner_base_url
@options.ray_address
@system_flags.calling
@system_flags.max_calls
@system_flags.resuming
@click.option("--no-score", is_flag=True, help="Only hold the conversations; `charbench score` does the rest.")
@options.as_json
def run(**given: Any) -> None:
    """Run a system and score it. The same command resumes.

    With no arguments: the vanilla method on SmolLM2-360M-Instruct, split smoke.
    """
    from charbench.api.job import Job
    from charbench.conversations.estimate import estimate
    from charbench.running.cluster import cluster_at

    if given["no_score"] and given["as_json"] and not given["dry_run"]:
        raise UsageError("--json prints the scores, which --no-score skips. Use one of the two.")
    suite = options.select_suite(given["split"], given["dimensions"], given["pairs"], given["topics"])

    # Whatever the user's code prints must not mix with the results.
    with redirect_stdout(sys.stderr):
        partner = options.build_partner(given["partner_model"], given["partner_base_url"], given["base_url"])
        job = Job(suite=suite, partner_chat=partner, reads_ahead=not given["no_score"], **system_flags.sitting(given))
    if given["dry_run"]:
        heading = f"Split {suite.split.name}: {2 * len(suite.pairs):,} personas"
        system_flags.print_estimate(
            estimate(suite), given, heading, "partner" if partner else "", split=suite.split.name
        )
        return

    with redirect_stdout(sys.stderr), cluster_at(given["ray_address"]) as cluster:
        folder = _play_and_score(replace(job, cluster=cluster), given)
    if given["no_score"]:
        click.echo(f"Next: charbench score {folder.path}", err=True)
    else:
        print_results(folder, given["as_json"])


def _play_and_score(job: "Job", given: dict[str, Any]) -> "RunFolder":
    from charbench.store.folder import RunFolder

    path: Path = given["out"] or job.usual_folder
    folder, _ = RunFolder(path), job.manifest  # a model that cannot load leaves no folder behind
    for other in [] if given["out"] or folder.has_run else job.unfinished_with_other_code:
        click.echo(f"The code has changed. To finish the earlier run: --out {other} --accept-changed-code", err=True)
    how_to_resume = "the same command resumes it"
    if given["target"]:
        how_to_resume += f" (if you edit the system first, add --out {path} --accept-changed-code)"
    with folder.locked():
        job.play_blocking(folder, how_to_resume)
        if not given["no_score"]:
            job.score(folder)
    return folder
