"""The built-in methods. Each is an ordinary system, made from any `chat(messages)` function."""

from charbench.methods.vanilla import Vanilla

__all__ = ["Vanilla"]

METHODS = {method.name: method for method in (Vanilla,)}
