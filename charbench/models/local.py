"""A transformers model in this process, as a chat function."""

import asyncio
from dataclasses import asdict
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from charbench.calling import on_own_thread
from charbench.errors import CallError, UsageError, one_of
from charbench.hashing import digest
from charbench.models.chat_template import ChatTemplate
from charbench.models.hub import NOT_LOCAL, load_language_model, loading
from charbench.models.sampling import Sampling
from charbench.models.thinking import OPENING, out_of_tokens, split_thinking
from charbench.types import Message, Reply, Settings

if TYPE_CHECKING:
    from charbench.models.engine import Engine

DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
# The longest conversation, with every reply this long, still fits in the default model's 8,192 tokens.
DEFAULT_MAX_TOKENS = 64
ENGINES = ("auto", "batched", "transformers")


class LocalChat:
    """`engine="batched"` shares each step between conversations and keeps their key-value caches.

    `engine="transformers"` is a plain `generate` call, for any causal model. "auto" takes the first where it fits.
    """

    queues_its_calls = True

    def __init__(
        self,
        model: str = DEFAULT_MODEL,
        *,
        max_tokens: int = DEFAULT_MAX_TOKENS,
        temperature: float = 0.0,
        engine: str = "auto",
    ) -> None:
        self.model = model
        self._sampling = Sampling(max_tokens, float(temperature))
        self._engine_name = one_of("engine", engine, ENGINES)

    @property
    def settings(self) -> Settings:
        """Loads the model, since the engine and precision depend on it."""
        engine, folder = self._engine, Path(self.model)
        settings = {"model": self.model, **asdict(self._sampling), "engine": engine.name, "precision": engine.precision}
        if folder.is_dir():  # a folder that was trained further keeps its name
            files = sorted((file.name, file.stat().st_mtime_ns) for file in folder.iterdir() if file.is_file())
            settings["model files"] = digest(files)
        return settings

    async def __call__(self, messages: list[Message]) -> Reply:
        return await self.reply(messages, adapter=None)

    async def reply(self, messages: list[Message], adapter: str | None) -> Reply:
        engine, tokenizer, prompt = self._engine, self._template.tokenizer, self._template.prompt(messages)
        if len(prompt) + self._sampling.max_tokens > engine.context_length:
            raise CallError(
                f"The conversation ({len(prompt)} tokens) and its next reply no longer fit in the context of "
                f"{self.model} ({engine.context_length}). Start a new run with a lower --max-tokens, or another model.",
                "refused",
            )
        tokens = await asyncio.wrap_future(engine.submit(prompt, adapter))
        text, thinking = split_thinking(
            tokenizer.decode(tokens, skip_special_tokens=True),
            begins_in_thought=tokenizer.decode(prompt[-8:]).rstrip().endswith(OPENING),
        )
        stop_reason = "stop" if tokens[-1] in engine.stop_tokens else "length"
        if thinking is not None and not text and stop_reason == "length":
            raise CallError(f"{self.model} {out_of_tokens(self._sampling.max_tokens)}", "refused")
        return Reply(text, thinking, len(prompt), len(tokens), stop_reason)

    def __repr__(self) -> str:
        return f"LocalChat({self.model!r}, {self._sampling}, engine={self._engine_name!r})"

    def __getstate__(self) -> dict[str, Any]:
        """Another process loads the model itself."""
        return {name: part for name, part in vars(self).items() if name not in ("_engine", "_template")}

    @cached_property
    def _template(self) -> ChatTemplate:
        return ChatTemplate(self.model)

    @cached_property
    def _engine(self) -> "Engine":
        from transformers import AutoConfig

        with loading(self.model, NOT_LOCAL):
            config = AutoConfig.from_pretrained(self.model)
        # A thread that has used torch keeps OpenMP workers for life, and idle ones slow every step of the engine.
        return on_own_thread(partial(self._load_engine, config, self._template.tokenizer.eos_token_id))

    def _load_engine(self, config: Any, end_of_turn: int | None) -> "Engine":
        from charbench.models.batched import BatchedEngine
        from charbench.models.engine import PlainEngine
        from charbench.models.int8_weights import quantise_linear_layers

        batchable = BatchedEngine.supports(config)
        if self._engine_name == "batched" and not batchable:
            raise UsageError(f"The batched engine cannot run {config.model_type} models. Use --engine transformers.")
        network = self._load_network()
        if not batchable or self._engine_name == "transformers":
            return PlainEngine(network, self._sampling, end_of_turn)
        engine = BatchedEngine(network, self._sampling, end_of_turn)
        if quantise_linear_layers(network):
            engine.precision = "int8"
        return engine

    def _load_network(self) -> Any:
        return load_language_model(self.model)
