"""Gradient checkpointing. transformers' own switch works only in training mode, which would turn on dropout too."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from torch import nn
from torch.utils.checkpoint import checkpoint
from transformers.modeling_layers import GradientCheckpointingLayer


@contextmanager
def recomputing(network: nn.Module) -> Iterator[None]:
    """A pass inside keeps only each layer's input, and the backward pass works out the rest. It must use no cache."""
    layers = [layer for layer in network.modules() if isinstance(layer, GradientCheckpointingLayer)]
    for layer in layers:
        layer.forward = partial(checkpoint, layer.forward, use_reentrant=False)
    try:
        yield
    finally:
        for layer in layers:
            del layer.forward
