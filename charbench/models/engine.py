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

from charbench.models.routed_lora import routed
from charbench.models.sampling import Sampling

_engines: "weakref.WeakSet[Engine]" = weakref.WeakSet()


@dataclass(eq=False)
class Request:
    prompt: list[int]
    adapter: str | None = None
    temperature: float = 0.0
    future: Future[list[int]] = field(default_factory=Future)


class Engine(ABC):
    name: str

    def __init__(self, network: Any, sampling: Sampling, end_of_turn: int | None) -> None:
        self._network = network
        self._sampling = sampling
        configured = network.generation_config.eos_token_id
        ends = [end_of_turn, *(configured if isinstance(configured, list) else [configured])]
        self.stop_tokens = frozenset(token for token in ends if token is not None)
        self.context_length: int = getattr(network.config.get_text_config(), "max_position_embeddings", 2**31)
        self.precision = str(network.dtype).removeprefix("torch.")
        self._requests: deque[Request] = deque()
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self._is_serving = False
        _engines.add(self)

    def submit(self, prompt: list[int], adapter: str | None = None) -> Future[list[int]]:
        """The future holds the new tokens, with the stop token if one came. Cancelling it ends the work."""
        request = Request(prompt, adapter, self._sampling.temperature_now)
        with self._lock:
            self._requests.append(request)
            if not self._is_serving:
                self._is_serving = True
                self._thread = threading.Thread(target=self._serve, daemon=True, name="charbench-engine")
                self._thread.start()
        return request.future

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
                with torch.inference_mode():
                    self._advance(requests)
            except Exception as error:
                for request in requests:
                    with suppress(InvalidStateError):
                        request.future.set_exception(error)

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


class PlainEngine(Engine):
    """One `generate` call per reply, reading the whole conversation again."""

    name = "transformers"

    def _advance(self, requests: list[Request]) -> None:
        request, temperature = requests[0], requests[0].temperature
        prompt = torch.tensor([request.prompt], device=self._network.device)
        sampling = {"temperature": temperature, "top_k": 0, "top_p": 1.0} if temperature else {}
        with routed(self._network, [(request.adapter, 1)]):
            output = self._network.generate(
                prompt,
                attention_mask=torch.ones_like(prompt),
                max_new_tokens=self._sampling.max_tokens,
                do_sample=temperature > 0,
                repetition_penalty=1.0,
                eos_token_id=sorted(self.stop_tokens),
                pad_token_id=min(self.stop_tokens),
                **sampling,
            )
        self._finish(request, output[0, len(request.prompt) :].tolist())
