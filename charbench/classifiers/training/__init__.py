"""Fine-tunes the readers."""
