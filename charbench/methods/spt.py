"""Selective Prompt Tuning (Huang et al. 2024, arXiv 2406.18187)."""

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from charbench.methods.cue import Cue
from charbench.methods.trained import Trained
from charbench.methods.weights import SOFT_FILE, SOFT_PROMPT_LENGTH
from charbench.models.public import embed
from charbench.types import Reply

if TYPE_CHECKING:
    import torch


def with_soft_prompt(cue: Cue, prompt: int) -> Cue:
    """After the query, so that the history's cache serves whichever prompt is picked."""
    from charbench.models.soft_prompts import soft_text

    return replace(cue, query=cue.query + soft_text(prompt, SOFT_PROMPT_LENGTH))


class SPT(Trained):
    """Four trained soft prompts, of which a trained retriever picks one per turn."""

    name = "spt"
    type = "Memory"

    async def respond(self, cue: Cue) -> Reply:
        picked = int(((await embed([cue.query])) @ self._keys.T).argmax())
        cue.workings.thoughts.append(f"Soft prompt {picked}.")
        return await self.say(with_soft_prompt(cue, picked))

    @cached_property
    def _keys(self) -> "torch.Tensor":
        from safetensors.torch import load_file

        return load_file(self.chat.folder / SOFT_FILE)["keys"]
