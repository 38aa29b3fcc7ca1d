"""The flags that choose a system and bound its calls, which `run` and the workbench share."""

import json
import math
from collections.abc import Callable
from dataclasses import asdict
from functools import reduce
from typing import TYPE_CHECKING, Any, TypeVar

import click

from charbench.cli import options
from charbench.errors import UsageError

if TYPE_CHECKING:
    from charbench.conversations.estimate import Estimate

Command = TypeVar("Command", bound=Callable[..., Any])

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


def together(*decorators: Callable[[Any], Any]) -> Callable[[Command], Command]:
    return lambda command: reduce(lambda inner, decorate: decorate(inner), reversed(decorators), command)


choosing = together(
    click.argument("target", required=False, metavar="[FILE.py:FN | PKG.MODULE:FN]"),
    click.option("--method", metavar="NAME", help="One of `charbench methods`, or MEMORY+METHOD. vanilla by default."),
    click.option("--weights", type=options.FOLDER, help="Of a trained method, if not where `methods train` puts them."),
    click.option("--model", metavar="ID", help="The method's model, or the name of the one behind your own system."),
    options.base_url,
    options.max_tokens,
    options.temperature,
    click.option("--engine", metavar="NAME", help="For local models: auto (the default), batched or transformers."),
)
calling = together(
    options.concurrency,
    click.option("--timeout", type=float, metavar="SECONDS", help="For one call. 300 by default."),
    click.option("--retries", type=int, metavar="N", help="Of a call that failed. 9 by default."),
    click.option("--stateful", is_flag=True, help="On resuming, restart unfinished conversations."),
)
max_calls = click.option("--max-calls", type=int, metavar="N", help="Stop, resumably, after this many calls.")
estimating = together(
    click.option("--dry-run", is_flag=True, help="Show the turns, tokens and cost, and call nothing."),
    click.option("--price", callback=_prices, metavar="IN,OUT", help="For --dry-run: prices per million tokens."),
)
resuming = together(
    click.option(
        "--out", type=options.FOLDER, help="The run folder. By default one under runs/, named by the settings."
    ),
    click.option("--accept-changed-code", is_flag=True, help="Resume in --out although the system's code has changed."),
    estimating,
)


def sitting(given: dict[str, Any]) -> dict[str, Any]:
    """The arguments of a Sitting. For the user's own system, `origin` comes with them."""
    from charbench.retrying import Limits

    refuse_price_as_a_limit(given)
    if given.get("accept_changed_code") and not given["out"]:
        raise UsageError("--accept-changed-code needs --out: the folder of the run to resume.")
    return {
        "base_model": given["model"],
        "stateful": given["stateful"],
        "concurrency": given["concurrency"],
        "accept_changed_code": given.get("accept_changed_code", False),
        "limits": Limits(**{name: given[name] for name in _LIMITS if given.get(name) is not None}),
        **_system(given),
    }


def refuse_price_as_a_limit(given: dict[str, Any]) -> None:
    if given.get("price") and not given["dry_run"]:
        raise UsageError("--price only estimates, and sets no limit (--max-calls does). Use it with --dry-run.")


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


def print_estimate(size: "Estimate", given: dict[str, Any], heading: str, on_top: str = "", **facts: object) -> None:
    from charbench.conversations.estimate import ASSUMED_REPLY_TOKENS

    cost = round(size.cost(*given["price"]), 2) if given["price"] else None
    if given["as_json"]:
        click.echo(json.dumps({**facts, **asdict(size), "cost": cost}, indent=2))
        return
    click.echo(
        f"{heading}, {size.conversations:,} conversations\n"
        f"Turns: {size.turns:,}\n"
        f"Estimated tokens: {size.input_tokens:,} in, {size.output_tokens:,} out\n"
        f"Estimated cost: {'add --price IN,OUT (per million tokens)' if cost is None else f'{cost:,.2f}'}\n"
        f"This assumes one call a turn with the whole history, replies of {ASSUMED_REPLY_TOKENS} tokens and no caching."
        + (f" The {on_top}'s own calls come on top." if on_top else "")
    )
