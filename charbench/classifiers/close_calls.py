"""Reads everything in 8 bits, and again in 16 whatever came so near a threshold that rounding could have decided it."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import torch

from charbench.models.encoders import in_batches

Input = TypeVar("Input")

# In log odds. On dev topics, 8 bits move the margin of one reading in a hundred this far.
CLOSE = 0.3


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
