"""Loads public models, and says what to do when one cannot be had."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from charbench.errors import CharBenchError, UsageError, first_line

NOT_LOCAL = "For a model behind an API, add --base-url."


@contextmanager
def loading(model_id: str, otherwise: str = "") -> Iterator[None]:
    from transformers.utils import logging

    logging.disable_progress_bar()
    try:
        yield
    except CharBenchError:
        raise
    except (OSError, ValueError) as error:
        raise UsageError(
            f"Cannot load the model {model_id!r}: {first_line(error).rstrip('.')}. It must be a folder, or a Hugging "
            f"Face model id that this machine can reach (`hf auth login` opens gated ones). {otherwise}".strip()
        ) from error
    finally:
        logging.enable_progress_bar()


def load_language_model(model_id: str) -> Any:
    from transformers import AutoModelForCausalLM

    device = best_device()
    with loading(model_id, NOT_LOCAL):
        network: Any = AutoModelForCausalLM.from_pretrained(model_id, dtype="float32" if device == "cpu" else "auto")
    return network.to(device).eval()


def best_device() -> str:
    import torch

    accelerator = torch.accelerator.current_accelerator() if torch.accelerator.is_available() else None
    return accelerator.type if accelerator else "cpu"
