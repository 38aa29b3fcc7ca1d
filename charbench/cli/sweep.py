"""charbench sweep"""

import gc
import json
import sys
from contextlib import redirect_stdout
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from charbench.cli import options, system_flags
from charbench.errors import CharBenchError, RunError, UsageError

if TYPE_CHECKING:
    from charbench.conversations.suite import Suite
    from charbench.scoring.comparison import Difference


@dataclass(frozen=True)
class _Cell:
    model: str
    method: str
    folder: Path
    state: str = "done"  # or skipped, failed or waiting
    reason: str | None = None
    overall: float | None = None
    gain: "Difference | None" = None  # over vanilla on the same model


@dataclass
class _Purse:
    """The calls that all the runs together may still make."""

    left: int | None

    def spend(self, calls: int) -> None:
        if self.left is not None:
            self.left -= calls


@click.command()
@click.option("--methods", required=True, metavar="LIST", help="Names or hybrids, with commas; or `all`.")
@click.option("--models", required=True, metavar="LIST", help="Local models, or with --base-url the endpoint's.")
@options.base_url
@options.max_tokens
@options.temperature
@options.split
@options.pairs
@options.concurrency
@system_flags.max_calls
@click.option("--out", type=options.FOLDER, help="For the run folders, MODEL/METHOD. runs/sweep-SPLIT by default.")
@click.option("--accept-changed-code", is_flag=True, help="Resume runs although their method's code has changed.")
@system_flags.estimating
@options.as_json
def sweep(**given: Any) -> None:
    """Run each method on each model, training what needs it. The same command resumes."""
    from charbench.api.job import Job
    from charbench.methods import Vanilla
    from charbench.methods.weights import file_name
    from charbench.retrying import Limits

    system_flags.refuse_price_as_a_limit(given)
    suite = options.select_suite(given["split"], None, given["pairs"], None)
    out, methods = given["out"] or Path("runs", f"sweep-{suite.split.name}"), _methods(given["methods"])
    models = _listed("--models", given["models"])
    owners: dict[str, str] = {}
    for model in models:  # a wrong setting is refused now, and not once for every cell, or after an hour's training
        chat = options.build_chat(model, given["base_url"], **_sampling(given))
        Job(Vanilla(chat), suite, concurrency=given["concurrency"], limits=Limits(max_calls=given["max_calls"]))
        if (owner := owners.setdefault(file_name(model), model)) != model:
            raise UsageError(
                f"{owner} and {model} would share the folder {out / file_name(model)}. Sweep each with its own --out."
            )
    cells = [_Cell(model, method, out / file_name(model) / file_name(method)) for model in models for method in methods]
    if given["dry_run"]:
        _print_estimate(cells, suite, given)
        return
    purse = _Purse(given["max_calls"])
    with redirect_stdout(sys.stderr):
        for number, cell in enumerate(cells):
            print(f"[{number + 1}/{len(cells)}] {cell.method} on {cell.model}")
            cells[number] = _played(cell, suite, purse, given)
            gc.collect()  # frees the model before the next loads
    cells = [_with_gain(cell, cells) for cell in cells]
    if given["as_json"]:
        click.echo(json.dumps([asdict(cell) for cell in cells], indent=2, default=str))
    else:
        _print_table(cells)
    if failed := sum(cell.state in ("failed", "waiting") for cell in cells):
        raise RunError(f"{failed} of {len(cells)} runs did not finish. The same command resumes them.")


def _listed(flag: str, text: str) -> list[str]:
    if not (names := list(dict.fromkeys(filter(None, map(str.strip, text.split(",")))))):
        raise UsageError(f"{flag} is empty. Give names with commas between them.")
    return names


def _sampling(given: dict[str, Any]) -> dict[str, Any]:
    return {name: given[name] for name in ("max_tokens", "temperature")}


def _methods(text: str) -> list[str]:
    """Each once, however it is spelled."""
    from charbench.methods import NativeReasoning
    from charbench.methods.catalogue import Blueprint, method_names

    wants_all, names = text.strip().lower() == "all", dict[Blueprint, str]()
    # On a model that does not reason, native-reasoning would pay for vanilla again.
    usual = [name for name in method_names() if name != NativeReasoning.name]
    for name in usual if wants_all else _listed("--methods", text.lower().replace(" ", "")):
        try:
            names.setdefault(Blueprint.named(name), name)
        except UsageError as error:
            if not wants_all:
                raise
            click.echo(f"Warning: {error}", err=True)
    return list(names.values())


def _is_skipped(cell: _Cell, given: dict[str, Any]) -> bool:
    from charbench.methods.catalogue import Blueprint

    return bool(given["base_url"]) and Blueprint.named(cell.method).needs_weights


def _print_estimate(cells: list[_Cell], suite: "Suite", given: dict[str, Any]) -> None:
    from charbench.conversations.estimate import estimate

    runs, split = sum(not _is_skipped(cell, given) for cell in cells), suite.split.name
    system_flags.print_estimate(estimate(suite).times(runs), given, f"Runs of {split}: {runs}", split=split, runs=runs)


def _played(cell: _Cell, suite: "Suite", purse: _Purse, given: dict[str, Any]) -> _Cell:
    from charbench.api.job import Job
    from charbench.faults import describe_exception
    from charbench.methods.catalogue import Blueprint
    from charbench.retrying import Limits
    from charbench.store.folder import RunFolder

    blueprint, folder = Blueprint.named(cell.method), RunFolder(cell.folder)
    if _is_skipped(cell, given):
        return replace(cell, state="skipped", reason="It needs weights, so it runs only on a local model.")
    if purse.left == 0:
        return replace(cell, state="waiting", reason="The runs before it made all the calls that --max-calls allows.")
    try:
        if blueprint.needs_weights:
            _train_if_need_be(blueprint.core.name, cell.model, suite)
        method = options.build_method(cell.method, cell.model, given["base_url"], None, **_sampling(given))
        flags = {name: given[name] for name in ("concurrency", "accept_changed_code")}
        job = Job(
            method, suite, base_model=cell.model, limits=Limits(max_calls=purse.left), on_spent=purse.spend, **flags
        )
        _ = job.manifest  # a model that cannot load leaves no folder behind
        with folder.locked():
            job.play_blocking(folder, "the same command resumes it")
            return replace(cell, overall=job.score(folder).overall)
    except Exception as error:  # such as a model too large to train: the other cells must not wait for the morning
        reason = str(error) if isinstance(error, CharBenchError) else describe_exception(error)
        print(f"Error: {reason}")
        return replace(cell, state="failed", reason=reason)


def _train_if_need_be(method: str, model: str, suite: "Suite") -> None:
    """Weights that are there are used as they are, whatever their size."""
    from charbench.methods.weights import TRAINING_FILE, TunedChat, usual_folder
    from charbench.tuning.training import train

    folder = usual_folder(method, model)
    if (folder / TRAINING_FILE).exists():
        stored = TunedChat(folder).training
        train(method, model, folder, suite.personas, stored.replies, stored.seed)  # adds any missing characters
    else:
        train(method, model, folder, suite.personas)


def _with_gain(cell: _Cell, cells: list[_Cell]) -> _Cell:
    from charbench.api.results import compare
    from charbench.store.folder import RunFolder

    vanilla = next((other for other in cells if (other.model, other.method) == (cell.model, "vanilla")), cell)
    if vanilla is cell or {vanilla.state, cell.state} != {"done"}:
        return cell
    return replace(cell, gain=compare(RunFolder(vanilla.folder), RunFolder(cell.folder))["overall"])


def _print_table(cells: list[_Cell]) -> None:
    width = max(len(cell.method) for cell in cells)
    for model in dict.fromkeys(cell.model for cell in cells):
        click.echo(model)
        for cell in (cell for cell in cells if cell.model == model):
            outcome = f"{cell.overall:5.1f}" if cell.state == "done" else f"{cell.state}: {cell.reason}"
            if gain := cell.gain:
                interval = f" ({gain.interval[0]:+.1f} to {gain.interval[1]:+.1f})" if gain.interval else ""
                outcome += f"  {gain.difference:+.1f}{interval} over vanilla"
            click.echo(f"  {cell.method:<{width}}  {outcome}")
