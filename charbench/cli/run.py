"""charbench run"""

import json
import math
import sys
from contextlib import redirect_stdout
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from charbench.cli import options
from charbench.cli.results import print_results
from charbench.errors import UsageError

if TYPE_CHECKING:
    from charbench.api.job import Job
    from charbench.conversations.suite import Suite
    from charbench.store.folder import RunFolder

_LIMITS = ("timeout", "retries", "max_calls")


def _prices(context: click.Context, option: click.Parameter, text: str | None) -> tuple[float, float] | None:
    if text is None:
        return None
    try:
        prices = [float(part.strip().lstrip("$")) for part in text.split(",")]
    except ValueError:
        prices = []
    if len(prices) != 2 or not all(0 <= price < math.inf for price in prices):
        raise click.BadParameter("give two prices per million tokens, input then output, as in 2.50,10")
    return prices[0], prices[1]


@click.command()
@click.argument("target", required=False, metavar="[FILE.py:FN | PKG.MODULE:FN]")
@click.option("--method", metavar="NAME", help="One of `charbench methods`, or MEMORY+METHOD. vanilla by default.")
@click.option("--weights", type=options.FOLDER, help="Of a trained method, if not where `methods train` puts them.")
@click.option("--model", metavar="ID", help="The method's model, or the name of the one behind your own system.")
@options.base_url
@options.max_tokens
@options.temperature
@click.option("--engine", metavar="NAME", help="For local models: auto (the default), batched or transformers.")
@options.split
@options.pairs
@options.dimensions
@options.topics
@options.partner_model
@options.partner_base_url
@options.concurrency
@options.ray_address
@click.option("--timeout", type=float, metavar="SECONDS", help="For one call. 300 by default.")
@click.option("--retries", type=int, metavar="N", help="Of a call that failed. 9 by default.")
@click.option("--max-calls", type=int, metavar="N", help="Stop, resumably, after this many calls.")
@click.option("--stateful", is_flag=True, help="On resuming, restart unfinished conversations.")
@click.option("--out", type=options.FOLDER, help="The run folder. By default one under runs/, named by the settings.")
@click.option("--accept-changed-code", is_flag=True, help="Resume in --out although the system's code has changed.")
@click.option("--dry-run", is_flag=True, help="Show the turns, tokens and cost, and call nothing.")
@click.option("--price", callback=_prices, metavar="IN,OUT", help="For --dry-run: prices per million tokens.")
@click.option("--no-score", is_flag=True, help="Only hold the conversations; `charbench score` does the rest.")
@options.as_json
def run(**given: Any) -> None:
    """Run a system and score it. The same command resumes.

    With no arguments: the vanilla method on SmolLM2-360M-Instruct, split smoke.
    """
    from charbench.api.job import Job
    from charbench.retrying import Limits
    from charbench.running.cluster import cluster_at

    if given["price"] and not given["dry_run"]:
        raise UsageError("--price only estimates, and sets no limit (--max-calls does). Use it with --dry-run.")
    if given["accept_changed_code"] and not given["out"]:
        raise UsageError("--accept-changed-code needs --out: the folder of the run to resume.")
    if given["no_score"] and given["as_json"] and not given["dry_run"]:
        raise UsageError("--json prints the scores, which --no-score skips. Use one of the two.")
    suite = options.select_suite(given["split"], given["dimensions"], given["pairs"], given["topics"])

    # Whatever the user's code prints must not mix with the results.
    with redirect_stdout(sys.stderr):
        job = Job(
            suite=suite,
            base_model=given["model"],
            stateful=given["stateful"],
            partner_chat=options.build_partner(given["partner_model"], given["partner_base_url"], given["base_url"]),
            concurrency=given["concurrency"],
            accept_changed_code=given["accept_changed_code"],
            limits=Limits(**{name: given[name] for name in _LIMITS if given[name] is not None}),
            reads_ahead=not given["no_score"],
            **_system(given),
        )
    if given["dry_run"]:
        _print_estimate(suite, given["price"], given["as_json"], has_partner=job.partner_chat is not None)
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


def _system(given: dict[str, Any]) -> dict[str, Any]:
    from charbench.cli.importing import import_system

    sampling = {name: given[name] for name in ("max_tokens", "temperature", "engine")}
    if given["target"] is None:
        where = (given[name] for name in ("model", "base_url", "weights"))
        return {"system": options.build_method(given["method"] or "vanilla", *where, **sampling)}
    for name in ("method", "weights", "base_url", *sampling):
        if given[name] is not None:
            raise UsageError(f"--{name.replace('_', '-')} is for built-in methods. Your own system sets that itself.")
    return vars(import_system(given["target"]))


def _print_estimate(suite: "Suite", prices: tuple[float, float] | None, as_json: bool, has_partner: bool) -> None:
    from charbench.conversations.estimate import ASSUMED_REPLY_TOKENS, estimate

    size = estimate(suite)
    cost = round(size.cost(*prices), 2) if prices else None
    if as_json:
        click.echo(json.dumps({"split": suite.split.name, **asdict(size), "cost": cost}, indent=2))
        return
    click.echo(
        f"Split {suite.split.name}: {2 * len(suite.pairs):,} personas, {size.conversations:,} conversations\n"
        f"Turns: {size.turns:,}\n"
        f"Estimated tokens: {size.input_tokens:,} in, {size.output_tokens:,} out\n"
        f"Estimated cost: {'add --price IN,OUT (per million tokens)' if cost is None else f'{cost:,.2f}'}\n"
        f"This assumes one call a turn with the whole history, replies of {ASSUMED_REPLY_TOKENS} tokens and no caching."
        + (" The partner's own calls come on top." if has_partner else "")
    )
