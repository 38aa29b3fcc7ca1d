"""What a user sees while a run talks."""

import sys
import time
from collections.abc import Callable
from typing import NoReturn

from tqdm import tqdm

from charbench.errors import CallError
from charbench.progress import skip_ahead
from charbench.running.driver import Observer
from charbench.store.recorder import Draft
from charbench.types import Turn

_SECONDS_BETWEEN_NOTICES = 60


class Display(Observer):
    def __init__(self, bar: "tqdm[NoReturn]") -> None:
        self.on_leaving: list[Callable[[Draft], object]] = []
        self.retries = self.turns = 0
        self.bar = bar
        self._noticed: dict[str, float] = {}

    def resumed(self, turns: int) -> None:
        skip_ahead(self.bar, turns)

    def spoke(self, turn: Turn) -> None:
        self.turns += 1
        self.bar.update()
        if turn.prompt_cut:
            self._notice(
                "cut",
                "Warning: the endpoint has silently truncated a prompt, so the model did not see the whole "
                "conversation. Raise its context length (for Ollama, OLLAMA_CONTEXT_LENGTH), and start a new run.",
            )

    def retrying(self, error: CallError) -> None:
        self.retries += 1
        self.bar.set_postfix(retries=self.retries, refresh=False)
        self._notice(error.fault, f"{'Slowing down' if error.fault == 'rate limit' else 'Trying again'}: {error}")

    def left(self, draft: Draft) -> None:
        for listener in self.on_leaving:
            listener(draft)

    def _notice(self, kind: str, message: str) -> None:
        now = time.monotonic()
        if kind not in self._noticed or now - self._noticed[kind] > _SECONDS_BETWEEN_NOTICES:
            self._noticed[kind] = now
            self.bar.write(message, file=sys.stderr)
