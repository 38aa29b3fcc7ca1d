"""The 2,048 personas: their generator, its validation, and the frozen set."""

from charbench.personas.export import to_dataset
from charbench.personas.frozen import load_personas

__all__ = ["load_personas", "to_dataset"]
