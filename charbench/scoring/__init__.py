"""Scores, as pure functions of scripts and readings: no model, no I/O."""
