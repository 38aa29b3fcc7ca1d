"""Options that several commands share, and what they build."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from charbench.errors import UsageError

if TYPE_CHECKING:
    from charbench.conversations.suite import Suite
    from charbench.methods import Method
    from charbench.types import Chat

FOLDER = click.Path(file_okay=False, path_type=Path)
FILE = click.Path(dir_okay=False, path_type=Path)

base_url = click.option("--base-url", metavar="URL", help="An OpenAI-compatible endpoint. Its key is OPENAI_API_KEY.")
max_tokens = click.option(
    "--max-tokens", type=int, metavar="N", help="The cap on a reply: 64 locally, 256 on an endpoint."
)
temperature = click.option("--temperature", type=float, help="0 by default.")
concurrency = click.option(
    "--concurrency", type=int, metavar="N", help="Conversations at once: 8, or 1 for a sync function."
)
split = click.option("--split", default="smoke", metavar="NAME", help="smoke (the default), mini, test, full or dev.")
pairs = click.option("--pairs", type=int, metavar="N", help="Only the split's first N twin pairs.")
dimensions = click.option("--dimensions", metavar="LIST", help="Some of temp,ctxt,vpref,adv. All by default.")
topics = click.option("--topics", type=FOLDER, help="Another topic bank, such as `conversations --write` makes.")
partner_model = click.option("--partner-model", metavar="ID", help="A model that writes the small talk and pressure.")
partner_base_url = click.option("--partner-base-url", metavar="URL", help="Its endpoint, if it is not local.")
ray_address = click.option("--ray-address", metavar="ADDRESS", help="Work on a Ray cluster; `local` starts one.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, alone, on standard output.")


def select_suite(split: str, dimensions: str | None, pairs: int | None, topics: Path | None) -> "Suite":
    from charbench.conversations.bank import load_bank
    from charbench.conversations.suite import Suite

    return Suite.select(split, dimensions, pairs, load_bank(topics) if topics else None)


def build_chat(model: str | None, base_url: str | None, **settings: Any) -> "Chat":
    from charbench.models import EndpointChat, LocalChat

    given = {name: setting for name, setting in settings.items() if setting is not None}
    if base_url is None:
        return LocalChat(**given) if model is None else LocalChat(model, **given)
    if not model:
        raise UsageError("--base-url needs --model: the name that the endpoint knows the model by.")
    if "engine" in given:
        raise UsageError("--engine is for local models. Leave it out with --base-url.")
    return EndpointChat(model, base_url, **given)


def build_method(name: str, model: str | None, base_url: str | None, weights: Path | None, **settings: Any) -> "Method":
    from charbench.methods.catalogue import Blueprint
    from charbench.methods.weights import TRAINING_FILE, TunedChat, usual_folder
    from charbench.models.local import DEFAULT_MODEL

    blueprint = Blueprint.named(name)
    if settings.get("max_tokens") is None:
        settings["max_tokens"] = blueprint.core.usual_max_tokens
    if not blueprint.needs_weights:
        if weights:
            raise UsageError(f"{name} has no weights. Leave out --weights.")
        return blueprint.build(build_chat(model, base_url, **settings))
    trained = blueprint.core.name
    if base_url:
        raise UsageError(f"{trained} needs weights, so it runs only on a local model. Leave out --base-url.")
    folder = weights or usual_folder(trained, model or DEFAULT_MODEL)
    if not weights and not (folder / TRAINING_FILE).exists():
        raise UsageError(
            f"{trained} needs weights, and {folder} has none. First run: charbench methods train {trained} "
            f"--model {model or DEFAULT_MODEL}"
        )
    chat = TunedChat(folder, **{key: setting for key, setting in settings.items() if setting is not None})
    if model and model != chat.model:
        raise UsageError(f"The weights in {folder} are for {chat.model}, not {model}. Leave out --model.")
    return blueprint.build(chat)


def build_partner(
    model: str | None, base_url: str | None, system_url: str | None = None, temperature: float = 0.0
) -> "Chat | None":
    from charbench.models.endpoint import PartnerEndpointChat

    if base_url is None:
        return None if model is None else build_chat(model, None, temperature=temperature)
    if not model:
        raise UsageError("--partner-base-url needs --partner-model.")
    key = _key("CHARBENCH_PARTNER_API_KEY", base_url, system_url)
    return PartnerEndpointChat(model, base_url, api_key=key, temperature=temperature)


def build_judge(model: str | None, base_url: str | None, system_url: str | None) -> "Chat | None":
    """Without a URL of its own it is on the system's endpoint or, if there is none, local."""
    from charbench.models.endpoint import JudgeEndpointChat
    from charbench.workbench.judge import MAX_TOKENS

    if not model:
        if base_url:
            raise UsageError("--judge-base-url needs --judge-model.")
        return None
    if (url := base_url or system_url) is None:
        return build_chat(model, None, max_tokens=MAX_TOKENS // 4)
    return JudgeEndpointChat(
        model, url, api_key=_key("CHARBENCH_JUDGE_API_KEY", url, system_url), max_tokens=MAX_TOKENS
    )


def _key(variable: str, base_url: str, system_url: str | None) -> str:
    # The system's key must not travel to another host.
    return os.environ.get(variable, os.environ.get("OPENAI_API_KEY", "") if base_url == system_url else "")
