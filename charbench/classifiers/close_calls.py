"""Reads everything in 8 bits, and again in 16 whatever came so near a threshold that rounding could have decided it."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import torch

from charbench.models.encoders import in_batches

Input = TypeVar("Input")

# In log odds. Chosen on dev topics, where 8 bits move about nine margins in ten by less.
CLOSE = 0.15


def read_with_care(
    reader: Any, inputs: Sequence[Input], characters: Callable[[Input], int], margin: Callable[[torch.Tensor], float]
) -> list[torch.Tensor]:
    rows = in_batches(reader, inputs, characters)
    encoder = reader.network.deberta.encoder
    if getattr(encoder, "is_rough", False):
        close = [index for index, row in enumerate(rows) if margin(row) < CLOSE]
        with encoder.exact():
            for index, row in zip(close, in_batches(reader, [inputs[at] for at in close], characters), strict=True):
                rows[index] = row
    return rows
