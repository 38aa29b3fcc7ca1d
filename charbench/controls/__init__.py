"""Scripted systems that use no model. They test the benchmark, and are never entries on its leaderboard."""
