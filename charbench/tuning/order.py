"""What a recipe is asked for."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from charbench.methods.weights import TRAINING_FILE, Training
from charbench.store.records import replace_file, to_json
from charbench.types import Persona
from charbench.versions import FORMAT_VERSION

CHECKPOINT_FILE = "checkpoint"


@dataclass(frozen=True)
class Order:
    method: str
    model: str
    folder: Path
    replies: int
    seed: int
    characters: tuple[Persona, ...] = ()

    def finish(
        self, kind: Literal["lora", "soft prompts", "lora per character"], losses: dict[str, tuple[float, float]]
    ) -> Training:
        training = Training(FORMAT_VERSION, self.method, self.model, kind, self.replies or None, self.seed, losses)
        replace_file(self.folder / TRAINING_FILE, [to_json(training)])
        (self.folder / CHECKPOINT_FILE).unlink(missing_ok=True)
        return training
