"""The Python interface."""

from charbench.api.evaluator import Evaluator
from charbench.api.results import Results

__all__ = ["Evaluator", "Results"]
