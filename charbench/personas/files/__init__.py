"""Reads and writes users' own persona files. docs/persona-files.md describes the formats."""

from charbench.personas.files.loading import characters_from, load_characters, load_probes
from charbench.personas.files.saving import check_suffix, save_characters

__all__ = ["characters_from", "check_suffix", "load_characters", "load_probes", "save_characters"]
