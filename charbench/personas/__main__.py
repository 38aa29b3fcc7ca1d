"""`python -m charbench.personas` freezes the generator's output, after a change to it or to its tables."""

from charbench.personas.frozen import FROZEN_FILE, frozen_bytes
from charbench.personas.generator import generate_pairs

FROZEN_FILE.write_bytes(frozen_bytes(generate_pairs()))
