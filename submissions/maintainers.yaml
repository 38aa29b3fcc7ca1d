# Only maintainers edit this file. docs/leaderboard.md says what each part means.
format_version: 1

# An entry's folder: rescored or reproduced. The rest are self-reported.
marks: {}

# A base model: its other names. Letter case does not count.
aliases:
  HuggingFaceTB/SmolLM2-135M-Instruct: [SmolLM2-135M-Instruct, SmolLM2-135M]
  HuggingFaceTB/SmolLM2-360M-Instruct: [SmolLM2-360M-Instruct, SmolLM2-360M]

# A base model: the folders of its vanilla entries, one for each board.
baselines: {}
