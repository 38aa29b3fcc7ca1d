"""The versions that decide what can be opened and what can be compared. docs/formats.md says when each changes."""

FORMAT_VERSION = 1
SUITE_VERSION = "1"
SCORER_VERSION = "2"
WORKBENCH_VERSION = "1"
