"""Submissions, their verification, and the pages that show them. docs/leaderboard.md describes all three."""
