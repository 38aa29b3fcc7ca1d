"""What a local engine is: a queue of prompts, served by one thread. Also the plainest such engine."""

import atexit
import threading
import weakref
from abc import ABC, abstractmethod
from collections import deque
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import torch
from transformers import LogitsProcessorList, StoppingCriteriaList

from charbench.core.errors import CallError
from charbench.models.devices import is_out_of_memory, one_thread_on
from charbench.models.local.kv_cache import CACHE_VARIABLE
from charbench.models.local.next_token import next_tokens
from charbench.models.local.routed_lora import routed
from charbench.models.sampling import Sampling

_engines: "weakref.WeakSet[Engine]" = weakref.WeakSet()
_THREAD_NAME = "charbench-engine"
_OUT_OF_MEMORY = (
    f"The local model ran out of memory. Lower --concurrency or {CACHE_VARIABLE}, or start a new run on another "
    "--device."
)


@dataclass(eq=False)
class Request:
    prompt: list[int]
    adapter: str | None = None
    temperature: float = 0.0
    seed: int | None = None
    future: Future[list[int]] = field(default_factory=Future)


class Engine(ABC):
    name: str

    def __init__(self, network: Any, sampling: Sampling, end_of_turn: int | None) -> None:
        self._network = network
        self.sampling = sampling
        self.device: str = network.device.type
        configured = network.generation_config.eos_token_id
        ends = [end_of_turn, *(configured if isinstance(configured, list) else [configured])]
        self.stop_tokens = frozenset(token for token in ends if token is not None)
        self.context_length: int = getattr(network.config.get_text_config(), "max_position_embeddings", None) or 2**31
        self.precision = str(network.dtype).removeprefix("torch.")
        self._requests: deque[Request] = deque()
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self._is_serving = False
        _engines.add(self)

    def submit(self, prompt: list[int], adapter: str | None = None, seed: int | None = None) -> Future[list[int]]:
        """The future holds the new tokens, with the stop token if one came. Cancelling it ends the work."""
        request = Request(prompt, adapter, self.sampling.temperature_now, seed)
        with self._lock:
            self._requests.append(request)
            if not self._is_serving:
                self._is_serving = True
                self._thread = threading.Thread(target=self._serve, daemon=True, name=_THREAD_NAME)
                self._thread.start()
        return request.future

    def finish_if_idle(self) -> bool:
        """Whether no reply is under way. If so, it waits until its thread has let go of the network."""
        with self._lock:
            thread, is_idle = self._thread, all(request.future.done() for request in self._requests)
        if is_idle and thread:
            thread.join()
        return is_idle

    def drain(self) -> None:
        with self._lock:
            thread = self._thread
            for request in self._requests:
                request.future.cancel()
        if thread:
            thread.join()

    @abstractmethod
    def _advance(self, requests: list[Request]) -> None:
        """Does some work for the unfinished requests, which are oldest first."""

    def _serve(self) -> None:
        while requests := self._unfinished():
            try:
                with one_thread_on(self.device), torch.inference_mode():
                    self._advance(requests)
            except Exception as error:
                failure = CallError(_OUT_OF_MEMORY, "fatal") if is_out_of_memory(error) else error
                for request in requests:
                    with suppress(InvalidStateError):
                        request.future.set_exception(failure)

    def _unfinished(self) -> list[Request]:
        with self._lock:
            self._requests = deque(request for request in self._requests if not request.future.done())
            # The thread stays known, since it is inside torch until it has wholly ended.
            self._is_serving = bool(self._requests)
            return list(self._requests)

    @staticmethod
    def _finish(request: Request, tokens: list[int]) -> None:
        with suppress(InvalidStateError):  # cancelled meanwhile
            request.future.set_result(tokens)


@atexit.register
def _drain_all() -> None:
    # The interpreter aborts if it exits while a daemon thread is inside torch.
    for engine in list(_engines):
        engine.drain()
    # A thread that held the last reference to its engine may still be freeing the weights.
    for thread in threading.enumerate():
        if thread.name == _THREAD_NAME:
            thread.join()


class PlainEngine(Engine):
    """One `generate` call per reply, reading the whole conversation again."""

    name = "transformers"

    def _advance(self, requests: list[Request]) -> None:
        request = requests[0]
        prompt = torch.tensor([request.prompt], device=self._network.device)

        def pick(tokens: torch.Tensor, logits: torch.Tensor) -> torch.Tensor:
            position = tokens.shape[1] - len(request.prompt)
            chosen = next_tokens(logits, request.temperature, request.seed, position)
            return torch.full_like(logits, -torch.inf).scatter(1, chosen[:, None], 0.0)

        def is_cancelled(tokens: torch.Tensor, *scores: object, **unused: object) -> torch.Tensor:
            return torch.tensor([request.future.done()], device=tokens.device)

        with routed(self._network, [(request.adapter, slice(None))]):
            output = self._network.generate(
                prompt,
                attention_mask=torch.ones_like(prompt),
                max_new_tokens=self.sampling.max_tokens,
                do_sample=False,
                num_beams=1,
                repetition_penalty=1.0,
                eos_token_id=sorted(self.stop_tokens) or None,
                pad_token_id=min(self.stop_tokens, default=0),
                logits_processor=LogitsProcessorList([pick]),
                stopping_criteria=StoppingCriteriaList([is_cancelled]),
            )
        self._finish(request, output[0, len(request.prompt) :].tolist())
