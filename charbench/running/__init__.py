"""Plays conversations between a system and a partner, into a run folder."""
