"""Runs the built-in vanilla method at two temperatures, and lists where each lost points.

python examples/two_settings.py
charbench compare runs/temperature-0.0 runs/temperature-0.7
"""

from charbench import Evaluator
from charbench.methods import Vanilla
from charbench.models import LocalChat

for temperature in (0.0, 0.7):
    chat = LocalChat("HuggingFaceTB/SmolLM2-135M-Instruct", temperature=temperature)
    results = Evaluator(Vanilla(chat)).run("mini", ["vpref"], pairs=2, out=f"runs/temperature-{temperature}")
    print(results.summary())
    print(results.to_pandas().value_counts("outcome"))
